"""Every practice's campaigns, by the quarter in which patients were listed.

No figure spans quarters, since a hidden count could be worked out from it and the other quarters.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import Case, F, QuerySet, When
from django.db.models.functions import ExtractQuarter, ExtractYear, Greatest

from riskportal.data_admin.dashboard.disclosure_control import shown, suppressed
from riskportal.data_admin.dashboard.participation import Figures
from riskportal.practices.campaigns import funnel
from riskportal.practices.campaigns.funnel import Cell, Counts, Funnel
from riskportal.practices.campaigns.models import Participant


def participants() -> QuerySet[Participant]:
    """With when each last took a step. A test has only the day of its sample."""
    tested_at = Case(When(tested_on__isnull=False, then="refreshed_at"))
    return Participant.objects.alias(
        moved_at=Greatest("listed_at", "invited_at", "answered_at", tested_at, "referred_at")
    )


def _protected(groups: Counts) -> list[dict[str, Any]]:
    # If nearly all who were tested were found, knowing that someone was tested gives their result.
    telling = [label for label, n in groups.items() if not shown(n["tested"] - n["found"])]
    columns = {
        step: suppressed(
            {label: counts[step] for label, counts in groups.items()},
            also=telling if step == "found" else (),
        )
        for step in funnel.STEPS
    }
    return [
        funnel.row(label, counts, {step: column[label] for step, column in columns.items()})
        for label, counts in groups.items()
    ]


def _by_practice(cells: Sequence[Cell]) -> Counts:
    """Practices that share a name are told apart by their address on the site."""
    practices: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for cell in cells:
        practices[cell["name"], cell["slug"]].update(funnel.total([cell]))
    uses = Counter(name for name, _ in practices)
    return {
        name if uses[name] == 1 else f"{name} ({slug})": practices[name, slug]
        for name, slug in sorted(practices)
    }


def _quarter(label: str, cells: Sequence[Cell]) -> Funnel:
    (everyone,) = _protected({funnel.EVERYONE: funnel.total(cells)})
    breakdowns = funnel.breakdowns(cells) | {"Practice": _by_practice(cells)}
    return {
        "quarter": label,
        "everyone": everyone,
        "breakdowns": [
            {"title": title, "rows": _protected(groups)} for title, groups in breakdowns.items()
        ],
    }


def by_quarter() -> Figures:
    """The newest first, leaving out any in which few were listed."""
    quarters = defaultdict(list)
    for cell in funnel.count(
        Participant.objects.all(),
        year=ExtractYear("listed_at"),
        quarter=ExtractQuarter("listed_at"),
        name=F("campaign__practice__name"),
        slug=F("campaign__practice__slug"),
    ):
        quarters[f"{cell['year']}-Q{cell['quarter']}"].append(cell)
    funnels = (_quarter(label, quarters[label]) for label in sorted(quarters, reverse=True))
    large = [each for each in funnels if each["everyone"]["listed"]]
    return {"quarters": large} if large else None
