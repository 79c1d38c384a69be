"""What every study is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from scoring.lab.cohort import CohortFile
from scoring.lab.studies.document import Report, Section

Data = TypeVar("Data")
Findings = TypeVar("Findings")

NHANES_CREDIT = (
    "Data: the US National Health and Nutrition Examination Survey (NHANES), collected and "
    "labelled by the National Center for Health Statistics, CDC. No survey weights are applied, "
    "so the figures describe the participants and not the US population."
)


@dataclass(frozen=True)
class Options:
    seed: int = 0
    quick: bool = False
    """Fewer repeats, folds and trees: enough to see that a cohort works."""

    @property
    def folds(self) -> int:
        return 3 if self.quick else 10


@dataclass(frozen=True, kw_only=True)
class Study(Generic[Data, Findings]):
    title: str
    citation: str
    from_nhanes: Callable[[Path], Data]
    from_file: Callable[[CohortFile], Data]
    analyse: Callable[[Data, Options], Findings]
    describe: Callable[[Findings], list[Section]]
    """The first section is the summary."""
    method_differs: tuple[str, ...]
    nhanes_differs: tuple[str, ...]

    def on_nhanes(self, folder: Path, options: Options) -> Report:
        return self._report(self.from_nhanes(folder), options, NHANES_CREDIT, self.nhanes_differs)

    def on_file(self, file: CohortFile, options: Options) -> Report:
        differs = (
            "The people and their outcomes are the file's, so the paper's figures are a point of "
            "comparison and not a target."
        )
        return self._report(self.from_file(file), options, f"Data: {file.path.name}.", (differs,))

    def _report(
        self, data: Data, options: Options, source: str, differs: tuple[str, ...]
    ) -> Report:
        summary, *results = self.describe(self.analyse(data, options))
        differences = Section(
            "Where this differs from the paper", [[*differs, *self.method_differs]]
        )
        run = f"Seed {options.seed}." + (" A quick run, with fewer repeats." * options.quick)
        return Report(
            self.title, self.citation, f"{source} {run}", [summary, differences, *results]
        )
