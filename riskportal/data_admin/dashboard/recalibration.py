"""A new recalibration, and how it does on people held out, in figures that are safe to show."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from itertools import pairwise
from typing import Any
from uuid import UUID

import numpy as np
from numpy.typing import NDArray

from questionnaires.models import SiteAdjustment
from riskportal.data_admin.dashboard import cohort
from riskportal.data_admin.dashboard.disclosure_control import shown, suppressed
from scoring.advice import Level
from scoring.fitted.adjustment import AS_FITTED, UNCHANGED, Recalibration, adjusted
from scoring.fitted.models import UNDIAGNOSED_DIABETES, blood_test_threshold
from scoring.fitted.recalibrating import Sample, shows_the_slope, verification_weights
from scoring.kinds import Floats, Mask
from scoring.people import People

_EDGES = (0.01, 0.05, 0.1)
_EVERYONE, _THIRDS = "Everyone held out", ("Lowest third", "Middle third", "Highest third")


def is_held_out(patient: UUID) -> bool:
    """Half of all patients, for good: their ids are random, and nobody chooses one."""
    return patient.int % 2 == 1


def _predictions(rows: list[dict[str, Any]]) -> dict[str, Floats]:
    """From what was known at the check. A stored figure may be an earlier model's."""
    risks = {model.name: np.full(len(rows), np.nan) for model in cohort.OUTCOMES}
    days = defaultdict(list)
    for place, row in enumerate(rows):
        days[row["checked_on"]].append(place)
    for day, places in days.items():
        people = People.of(*(rows[place]["sent_result__inputs"] for place in places), as_of=day)
        for model in cohort.OUTCOMES:
            risks[model.name][places] = model.score(people).value
    return risks


def _coverage(
    edges: list[float], band: NDArray[np.intp], tested: Mask, used: Mask
) -> list[dict[str, Any]]:
    rows = []
    for place, (low, top) in enumerate(pairwise((0, *edges, 1))):
        own = band == place
        may_show = shown(int((own & tested).sum())) and shown(int((own & ~tested).sum()))
        rows.append(
            {
                "label": f"{100 * low:.3g}% to {100 * top:.3g}%",
                "tested": 5 * round(20 * float(tested[own].mean())) if may_show else None,
                "is_used": bool(used[own].any()),
            }
        )
    return rows


def _thirds(held_out: Sample, before: Recalibration, after: Recalibration) -> list[dict[str, Any]]:
    third = np.searchsorted(np.quantile(held_out.risk, [1 / 3, 2 / 3]), held_out.risk)
    groups = {_EVERYONE: held_out} | {
        label: held_out.take(third == place) for place, label in enumerate(_THIRDS)
    }
    kinds = (True, False)
    safe = suppressed(
        {
            (label, kind): int((group.has_outcome == kind).sum())
            for label, group in groups.items()
            for kind in kinds
        },
        sums=[((_EVERYONE, kind), [(label, kind) for label in _THIRDS]) for kind in kinds],
    )
    return [
        {
            "label": label,
            "before": round(100 * group.mean(before.risks(group.risk))),
            "after": round(100 * group.mean(after.risks(group.risk))),
            "observed": round(100 * group.mean(group.has_outcome))
            if all(safe[label, kind] for kind in kinds)
            else None,
        }
        for label, group in groups.items()
        if shown(len(group.risk))
    ]


def _judged(
    sample: Sample, held: Mask, rivals: Iterable[Recalibration], with_slope: bool
) -> dict[str, Any]:
    cases = int(sample.has_outcome.sum())
    counts = suppressed({"cases": cases, "others": len(sample.risk) - cases})
    line = sample.take(~held).fit(with_slope=with_slope) if sample.is_enough else None
    found = {**counts, "is_enough": sample.is_enough}
    if line is None:
        return found
    held_out = sample.take(held)
    comparisons = [
        {
            "before": asdict(before),
            "gain": {name: round(value, 3) for name, value in asdict(gain).items()},
            "is_better": gain.is_clear,
            "bands": _thirds(held_out, before, line),
        }
        for before in dict.fromkeys([*rivals, line])
        for gain in [held_out.gain(before, line)]
    ]
    return found | {
        "line": asdict(line),
        "held_out": shown(len(held_out.risk)),
        "comparisons": comparisons,
    }


@adjusted(AS_FITTED)
def evidence() -> dict[str, Any] | None:
    """Against every line that could be in force, so that a change needs no recount.

    A recount on demand would show what one new person's result did to the figures.
    """
    fields = ("patient", "checked_on", "column", "hba1c")
    found = cohort.one_a_patient(cohort.checks())
    rows = list(found.values(*fields, "sent_result__inputs", "sent_result__level"))
    risks = _predictions(rows)
    has_figure = ~np.isnan(risks[UNDIAGNOSED_DIABETES.name])
    rows = [row for row, is_kept in zip(rows, has_figure, strict=True) if is_kept]
    risks = {name: each[has_figure] for name, each in risks.items()}
    tested = np.array([row["column"] is not None for row in rows], bool)
    if not shown(int(tested.sum())):
        return None

    edges = sorted({*_EDGES, blood_test_threshold()})
    band = np.searchsorted(edges, risks[UNDIAGNOSED_DIABETES.name], side="right")
    advised = np.array([row["sent_result__level"] >= Level.BLOOD_TEST for row in rows])
    weight = verification_weights(band, advised, tested)
    used, held = weight > 0, np.array([is_held_out(row["patient"]) for row in rows])
    earlier = [each.adjustment for each in SiteAdjustment.objects.standing()]
    results = cohort.measured(rows)
    return {
        "coverage": _coverage(edges, band, tested, used),
        "models": {
            model.name: _judged(
                Sample(risks[model.name], limit.reached(results), weight).take(used),
                held[used],
                [UNCHANGED, *(each.of(model.name) for each in earlier)],
                shows_the_slope(weight),
            )
            for model, limit in cohort.OUTCOMES.items()
        },
    }
