"""What happens at practices: how soon results are reviewed, and what blood tests then show."""

from collections import defaultdict
from datetime import timedelta
from itertools import pairwise
from typing import Any

import numpy as np
from django.db.models import Min, QuerySet
from django.utils import timezone

from riskportal.data_admin.dashboard.disclosure_control import percent, shown, suppressed
from riskportal.data_admin.dashboard.participation import Figures
from riskportal.practices.models import Decision, Practice, Review
from scoring import inputs
from scoring.fitted.models import RAISED_BLOOD_SUGAR, UNDIAGNOSED_DIABETES
from scoring.kinds import Floats, Mask
from scoring.people import People

_DAY, _YEAR = timedelta(days=1), timedelta(days=365)
_EVERYONE = "Everyone tested"
_OUTCOMES = (
    (RAISED_BLOOD_SUGAR, {"mmol_mol": 42, "percent": 6.0}, (0.1, 0.2, 0.3)),
    (UNDIAGNOSED_DIABETES, {"mmol_mol": 48, "percent": 6.5}, (0.05, 0.1, 0.2)),
)


def reviewed() -> QuerySet[Review]:
    made_up = Decision.objects.filter(action=Decision.Action.SET_ASIDE).values("review")
    recent = Review.objects.filter(sent_at__gte=timezone.now() - _YEAR).exclude(id__in=made_up)
    return recent.annotate(first_at=Min("decisions__decided_at")).filter(first_at__isnull=False)


def review_times() -> Figures:
    """Of each patient's latest result, so that one person cannot make up a count."""
    found = reviewed().order_by("sent_at").values_list("patient", "practice", "sent_at", "first_at")  # type: ignore[misc]
    days = defaultdict(list)
    for _, practice, sent_at, first_at in {row[0]: row for row in found}.values():
        days[practice].append((first_at - sent_at) / _DAY)
    rows = []
    for practice in Practice.objects.all():
        waits = days[practice.id]
        row = {"id": str(practice.id), "label": practice.name, "promised": practice.review_days}
        if count := shown(len(waits)):
            median, most = np.percentile(waits, [50, 90]).round(1).tolist()
            row |= {"reviewed": count, "median": median, "nine_in_ten": most}
        rows.append(row)
    return {"practices": rows} if any("median" in row for row in rows) else None


def tested() -> QuerySet[Review]:
    """Sent with a prediction and no HbA1c, which a clinician has since added."""
    return Review.objects.filter(
        sent_result__figures__has_key=RAISED_BLOOD_SUGAR.name,
        result__inputs__has_any_keys=inputs.HBA1C.columns,
    ).exclude(sent_result__inputs__has_any_keys=inputs.HBA1C.columns)


def _bands(predicted: Floats, high: Mask, edges: tuple[float, ...]) -> list[dict[str, Any]]:
    """A share is observed only where those above the limit and those below may both be shown."""
    band = np.searchsorted(edges, predicted, side="right")
    bands = {
        f"{low:.0%} to {top:.0%}": band == place
        for place, (low, top) in enumerate(pairwise((0, *edges, 1)))
    }
    groups = {_EVERYONE: np.ones_like(high), **bands}
    kinds = {"tested": np.ones_like(high), "high": high, "low": ~high}
    counts = {
        (label, kind): int((own & has).sum())
        for label, own in groups.items()
        for kind, has in kinds.items()
    }
    safe = suppressed(
        counts,
        sums=[
            *(((label, "tested"), [(label, "high"), (label, "low")]) for label in groups),
            *(((_EVERYONE, kind), [(label, kind) for label in bands]) for kind in kinds),
        ],
    )
    return [
        {
            "label": label,
            "tested": safe[label, "tested"],
            "predicted": round(100 * float(predicted[own].mean()))
            if safe[label, "tested"]
            else None,
            "observed": percent(counts[label, "high"], counts[label, "tested"])
            if all(safe[label, kind] for kind in kinds)
            else None,
        }
        for label, own in groups.items()
    ]


def calibration() -> Figures:
    columns = inputs.HBA1C.columns
    latest = tested().order_by("patient", "-sent_at").distinct("patient")
    rows = list(
        latest.values_list(
            *(f"sent_result__figures__{model.name}__value" for model, _, _ in _OUTCOMES),
            *(f"result__inputs__{column}" for column in columns),
        )
    )
    table = np.array(rows, dtype=float).reshape(-1, len(_OUTCOMES) + len(columns))
    table = table[~np.isnan(table[:, : len(_OUTCOMES)]).any(axis=1)]
    if not shown(len(table)):
        return None
    measured = People(dict(zip(columns, table[:, len(_OUTCOMES) :].T, strict=True)), len(table))
    return {
        "outcomes": [
            {
                "title": f"{model.title}: HbA1c of {limits['mmol_mol']} mmol/mol or more",
                "bands": _bands(table[:, place], measured.at_least(inputs.HBA1C, **limits), edges),
            }
            for place, (model, limits, edges) in enumerate(_OUTCOMES)
        ]
    }
