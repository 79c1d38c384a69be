"""What happens at practices: how soon results are reviewed, and what blood tests then show."""

from collections import defaultdict
from datetime import timedelta
from itertools import pairwise
from typing import Any

import numpy as np
from django.db.models import F, Min, QuerySet
from django.utils import timezone

from riskportal.data_admin.dashboard import cohort
from riskportal.data_admin.dashboard.disclosure_control import percent, shown, suppressed
from riskportal.data_admin.dashboard.participation import Figures
from riskportal.practices.models import Decision, Practice, Review
from scoring.apps import guideline_in_force, in_local_terms
from scoring.fitted.models import RAISED_BLOOD_SUGAR, UNDIAGNOSED_DIABETES
from scoring.kinds import Floats, Mask

_DAY, _YEAR = timedelta(days=1), timedelta(days=365)
_EVERYONE = "Everyone tested"
_EDGES = {RAISED_BLOOD_SUGAR: (0.1, 0.2, 0.3), UNDIAGNOSED_DIABETES: (0.05, 0.1, 0.2)}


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
    """The figures that people were given, whichever version gave them."""
    given = {model.name: F(f"sent_result__figures__{model.name}__value") for model in _EDGES}
    found = cohort.one_a_patient(cohort.tested()).values("column", "hba1c", **given)
    rows = [row for row in found if None not in row.values()]
    if not shown(len(rows)):
        return None
    measured = cohort.measured(rows)
    units = guideline_in_force().cut_offs.stated_in
    return {
        "outcomes": [
            {
                "title": in_local_terms(f"{model.title}: HbA1c of {limit.stated(units)} or more"),
                "bands": _bands(
                    np.array([row[model.name] for row in rows]),
                    limit.reached(measured),
                    _EDGES[model],
                ),
            }
            for model, limit in cohort.OUTCOMES.items()
        ]
    }
