"""A guideline: its cut-offs, rules and guidance, checked when it is built."""

import hashlib
import inspect
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from scoring import (
    conflicts,
    cut_offs,
    derived,
    inputs,
    months,
    people,
    populations,
    recency,
    survey,
)
from scoring.advice.country import Country
from scoring.advice.cut_offs import CutOffs
from scoring.advice.fingerprint import fingerprint
from scoring.advice.pathway import Purpose
from scoring.advice.rule import Guidance, Predicate, Rule
from scoring.catalogue import MODELS
from scoring.kinds import Input
from scoring.model import Model, Status
from scoring.published import at_diagnosis, egfr

_FROM_THE_SERVICE = {"emergency_number": "", "urgent_number": ""}
_READ_BY_RULES = (
    at_diagnosis,
    conflicts,
    cut_offs,
    derived,
    egfr,
    months,
    people,
    populations,
    recency,
    survey,
)


class LeftOut(NamedTuple):
    """Guidance that is known of and not applied."""

    rule: str
    source: str
    why: str


@dataclass(frozen=True, kw_only=True)
class Options:
    """What an operator may choose. A guideline may have no use for some of it."""

    test_moderate_scores: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Guideline:
    """Any text may hold a cut-off as `%(raised_hba1c)s`: see `CutOffs.terms`."""

    name: str
    title: str
    country: Country = field(repr=False)
    wording: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Our sentences in the country's own English, where that differs."""
    cut_offs: CutOffs
    rules: tuple[Rule, ...] = field(repr=False)
    """In order of precedence, from the most urgent level down."""
    guidance: tuple[Guidance, ...] = field(repr=False)
    """In the order that it is shown."""
    score: Model = field(repr=False)
    """The point score that its rules read on every instrument."""
    left_out: tuple[LeftOut, ...] = field(default=(), repr=False)
    options: Options = Options()
    worst_answers: Mapping[Input, float] = field(default_factory=dict)
    """The risk answers that could bring in a floor rule, which are asked while they still could."""
    worth_asking: Predicate = field(default=lambda case: case.nobody, repr=False)
    """Whom a campaign asks even at a low modelled risk, since one answer could call for a test."""

    def __post_init__(self) -> None:
        if fault := next(self._faults(), None):
            raise ValueError(f"The {self.name} guideline: {fault}")

    def _faults(self) -> Iterator[str]:
        rows: tuple[Rule | Guidance, ...] = (*self.rules, *self.guidance)
        names = Counter(row.name for row in rows)
        yield from (f"{name} is declared twice" for name, count in names.items() if count > 1)
        for earlier, later in zip(self.rules, self.rules[1:], strict=False):
            if later.level > earlier.level:
                yield f"{later.name} is more urgent than {earlier.name}, so it must come first"
        terms = {**self.terms, **_FROM_THE_SERVICE}
        for row in rows:
            for text in row.texts:
                try:
                    self.reworded(text) % terms
                except KeyError as error:
                    yield f"{row.name} names the cut-off {error}, which is not declared"
                except (TypeError, ValueError):
                    yield f"{row.name} has a per cent sign that is not written %%"

    def reworded(self, sentence: str) -> str:
        return self.wording.get(sentence, sentence)

    @cached_property
    def terms(self) -> Mapping[str, str]:
        """To fill into a patient's text once it has been translated."""
        return self.cut_offs.terms()

    @cached_property
    def stated_rules(self) -> tuple[Rule, ...]:
        """The rules, with the cut-offs filled into the text that is for staff."""
        return tuple(
            replace(
                rule,
                criterion=self.reworded(rule.criterion) % self.terms,
                note=self.reworded(rule.note) % self.terms,
            )
            for rule in self.rules
        )

    @cached_property
    def rules_by_purpose(self) -> Mapping[Purpose, list[Rule]]:
        return {each: [r for r in self.stated_rules if each in r.purposes] for each in Purpose}

    @cached_property
    def version(self) -> str:
        """What results and approvals name. It changes with any value, wording or test.

        A test is code, so the code counts: the engine's, the inputs', that of each folder that
        holds a rule, and that of the modules through which rules read people.
        """
        tests = [row.applies for row in self.rules] + [row.applies for row in self.guidance]
        folders = {Path(__file__).parent, *(Path(inspect.getfile(test)).parent for test in tests)}
        folders.add(Path(inspect.getfile(inputs)).parent)
        files = [file for folder in folders for file in folder.glob("*.py")]
        files += [Path(inspect.getfile(module)) for module in _READ_BY_RULES]
        content = (
            (self.cut_offs, self.options, self.worst_answers, self.rules, self.guidance),
            [test.__qualname__ for test in tests],
            [self.reworded(text) for rule in self.rules for text in rule.texts],
            [self.reworded(text) for item in self.guidance for text in item.texts],
            # A fitted model and its threshold are approved beside this version.
            [
                (model.name, model.version, model.test_from, model.mention_from)
                for model in MODELS.values()
                if model.for_patients and model.status is not Status.FITTED
            ],
            survey.summaries()["waist"],
            sorted(map(fingerprint, files)),
        )
        return f"{self.name}-{hashlib.sha256(repr(content).encode()).hexdigest()[:8]}"
