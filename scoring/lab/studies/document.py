"""A report as one HTML file that needs nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isnan

from jinja2 import Environment, PackageLoader, StrictUndefined

from scoring.lab.metrics.interval import Interval

NO_FIGURE = "–"


@dataclass(frozen=True)
class Beside:
    """A cell with our figure and, where its text gives one, the paper's."""

    ours: str
    paper: str | None


Cells = list[list[str | Beside]]


@dataclass(frozen=True)
class Table:
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str | Beside]]
    """The first cell of each row names it."""


@dataclass(frozen=True)
class Plot:
    caption: str
    description: str
    """What it shows, for someone who cannot see it."""
    svg_base64: str


Block = str | list[str] | Table | Plot
"""A paragraph, a bulleted list, a table or a plot."""


@dataclass(frozen=True)
class Section:
    heading: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Report:
    title: str
    citation: str
    provenance: str
    sections: Sequence[Section]

    def html(self) -> str:
        templates = Environment(
            loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined
        )
        return templates.get_template("report.html.jinja").render(report=self)


def shown(figure: float | Interval, spec: str = ".3f") -> str:
    if isnan(figure.value if isinstance(figure, Interval) else figure):
        return NO_FIGURE
    # A line may break before an interval's brackets, and not inside them.
    return format(figure, f"z{spec}").replace("-", "−").replace(" to ", "\u00a0to\u00a0")


def beside(ours: float | Interval, paper: float | str | None, spec: str = ".3f") -> Beside:
    """Pass the paper's figure as text if it was printed to another precision."""
    theirs = paper if paper is None or isinstance(paper, str) else shown(paper, spec)
    return Beside(shown(ours, spec), theirs)


def p_value(value: float) -> str:
    return "<0.001" if value < 0.001 else shown(value)
