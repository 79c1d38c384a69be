"""The two kinds of plot in a report. Series differ in shape or dash as well as in colour."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from math import ceil
from typing import Literal, Self

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from scoring.lab.metrics.calibration import RiskGroup
from scoring.lab.metrics.interval import Interval
from scoring.lab.metrics.thresholds import Roc
from scoring.lab.studies.document import Plot

_COLOURS = ("#14607a", "#c25e00", "#3d8b4f", "#8a4f9e", "#5c6670", "#b3324b")
_MARKERS = "oDs^vP"
_DASHES = ("-", "--", "-.", ":", "-", "--")
_WIDTH_INCHES = 10
_style = mpl.rc_context(
    {
        "axes.grid": True,
        "axes.axisbelow": True,
        "axes.spines.right": False,
        "axes.spines.top": False,
        "axes.titlesize": 11,
        "figure.constrained_layout.h_pad": 0.1,
        "figure.constrained_layout.w_pad": 0.1,
        "grid.color": "#e6eaee",
        "legend.columnspacing": 1.0,
        "legend.frameon": False,
        "legend.handletextpad": 0.3,
        "svg.hashsalt": "riskportal",  # the same run gives the same bytes
    }
)


@dataclass(frozen=True)
class Series:
    label: str
    x: ArrayLike
    y: ArrayLike
    kind: Literal["line", "points", "cloud"] = "line"
    limits: tuple[ArrayLike, ArrayLike] | None = None

    @classmethod
    def of_intervals(
        cls, label: str, x: ArrayLike, y: Sequence[Interval], kind: Literal["line", "points"]
    ) -> Self:
        value, low, high = np.array([(each.value, each.low, each.high) for each in y]).T
        return cls(label, x, value, kind, (low, high))

    @classmethod
    def of_calibration(cls, label: str, groups: Sequence[RiskGroup]) -> Self:
        predicted = [group.predicted for group in groups]
        return cls.of_intervals(label, predicted, [group.observed for group in groups], "points")

    @classmethod
    def of_roc(cls, label: str, curve: Roc) -> Self:
        return cls(label, curve.false_positive_rate, curve.sensitivity)


@dataclass(frozen=True)
class Panel:
    title: str
    x_label: str
    y_label: str
    series: Sequence[Series]
    per_cent: Literal["", "x", "y", "xy"] = ""
    diagonal: bool = False


Dots = Mapping[str, Mapping[str, Interval | float]]
"""For each series, a figure for some or all of the rows."""


def _finish(figure: Figure, caption: str, description: str) -> Plot:
    legend = {
        label: handle
        for axes in figure.axes
        for handle, label in zip(*axes.get_legend_handles_labels(), strict=True)
    }
    if len(legend) > 1:
        figure.legend(legend.values(), legend.keys(), loc="outside lower center", ncols=6)
    svg = BytesIO()
    figure.savefig(svg, format="svg", dpi=150, metadata={"Date": None})
    return Plot(caption, description, b64encode(svg.getvalue()).decode())


def _draw(axes: Axes, series: Series, look: int) -> None:
    colour, x, y = _COLOURS[look], np.asarray(series.x), np.asarray(series.y)
    if series.kind == "cloud":
        axes.axhline(0, color="#5c6670", linewidth=0.8)
        axes.scatter(x, y, s=7, alpha=0.4, color=colour, linewidths=0, rasterized=True)
    elif series.kind == "points":
        axes.plot(x, y, _MARKERS[look], color=colour, markersize=5, label=series.label)
        if series.limits:
            axes.vlines(x, *series.limits, color=colour, linewidth=1)
    else:
        axes.plot(x, y, linestyle=_DASHES[look], color=colour, label=series.label)
        if series.limits:
            axes.fill_between(x, *series.limits, color=colour, alpha=0.15, linewidth=0)


@_style
def panel_plot(caption: str, description: str, panels: Sequence[Panel], columns: int = 2) -> Plot:
    columns = min(columns, len(panels))
    rows = ceil(len(panels) / columns)
    figure = Figure((_WIDTH_INCHES, rows * min(3.6, 8 / columns) + 0.5), layout="constrained")
    labels = list(dict.fromkeys(series.label for panel in panels for series in panel.series))
    first_with: dict[str, Axes] = {}
    for position, panel in enumerate(panels, start=1):
        # Panels of one quantity share a scale, or a weak effect would look like a strong one.
        axes = figure.add_subplot(rows, columns, position, sharey=first_with.get(panel.y_label))
        first_with.setdefault(panel.y_label, axes)
        axes.set(title=panel.title, xlabel=panel.x_label, ylabel=panel.y_label)
        for series in panel.series:
            _draw(axes, series, labels.index(series.label))
        if panel.diagonal:
            axes.axline((0, 0), slope=1, color="#5c6670", linewidth=0.8, zorder=1)
        for name in panel.per_cent:
            getattr(axes, f"{name}axis").set_major_formatter(lambda x, _: f"{100 * x:zg}%")
    return _finish(figure, caption, description)


@_style
def dot_plot(
    caption: str,
    description: str,
    panels: Mapping[str, Dots],
    x_label: str,
    reference: float | None = None,
) -> Plot:
    """Figures and their intervals, in rows and on a scale that the panels share."""
    every = [series for dots in panels.values() for series in dots.items()]
    labels = list(dict.fromkeys(label for label, _ in every))
    rows = list(dict.fromkeys(row for _, figures in every for row in figures))
    height = len(rows) * (0.15 + 0.09 * len(labels)) + 1.3
    figure = Figure((_WIDTH_INCHES, height), layout="constrained")
    grid = figure.subplots(1, len(panels), sharex=True, sharey=True, squeeze=False)
    for axes, (title, dots) in zip(grid[0], panels.items(), strict=True):
        for label, figures in dots.items():
            look = labels.index(label)
            shift = (look - (len(labels) - 1) / 2) * 0.7 / len(labels)
            for row, dot in figures.items():
                y, colour = rows.index(row) + shift, _COLOURS[look]
                if isinstance(dot, Interval):
                    axes.hlines(y, dot.low, dot.high, color=colour, linewidth=1.2)
                x = dot.value if isinstance(dot, Interval) else dot
                axes.plot(x, y, _MARKERS[look], color=colour, markersize=5, label=label)
        if reference is not None:
            axes.axvline(reference, color="#5c6670", linewidth=0.8)
        axes.set(title=title, xlabel=x_label, ylim=(len(rows) - 0.5, -0.5))
        axes.set_yticks(range(len(rows)), rows)
    return _finish(figure, caption, description)
