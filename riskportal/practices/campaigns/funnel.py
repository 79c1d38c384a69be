"""How many patients reached each step of a campaign, by age, sex and ethnic group.

Sex and ethnic group are the record's. Taking them from answers too would move those who answer out
of "Not known", and so flatter every other group.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db import transaction
from django.db.models import Case, Count, Func, IntegerField, Q, QuerySet, Value, When
from django.db.models.fields.json import KT
from django.db.models.functions import TruncDate

from questionnaires.bank import about
from riskportal.practices.campaigns import selections
from riskportal.practices.campaigns.models import Campaign, Finding, Participant

Cell = Mapping[str, Any]
Counts = dict[str, Counter[str]]
"""By group, and then by step."""
Funnel = dict[str, Any]

STEPS = {
    "listed": Q(),
    "invited": Q(invited_at__isnull=False),
    "answered": Q(answered_at__isnull=False),
    "tested": Q(tested_on__isnull=False),
    "found": Q(finding__in=(Finding.HIGH_RISK, Finding.DIABETES_RANGE)),
    "referred": Q(referred_at__isnull=False),
}
EVERYONE, NOT_KNOWN = "Everyone", "Not known"
_AGES = {0: "Under 40", 40: "40 to 49", 50: "50 to 59", 60: "60 to 69", 70: "70 or over"}
_BREAKDOWNS: dict[str, tuple[str, Mapping[Any, object]]] = {
    "Age": ("age_from", _AGES),
    "Sex": ("sex", about.SEX.options),
    "Ethnic group": ("ethnicity", about.ETHNICITY.options),
}


def count(participants: QuerySet[Participant], **also_by: Any) -> list[Cell]:
    """One query, with a cell for each combination of groups. A patient counts once in a cell."""
    age = Func(
        TruncDate("listed_at"),
        "patient__date_of_birth",
        template="date_part('year', age(%(expressions)s))",
        output_field=IntegerField(),
    )
    bands = (When(age__gte=lowest, then=Value(lowest)) for lowest in reversed(_AGES))
    cells = participants.alias(age=age).values(
        age_from=Case(*bands, default=Value(0)),
        sex=KT("record__sex"),
        ethnicity=KT("record__ethnicity"),
        **also_by,
    )
    steps = {name: Count("patient", distinct=True, filter=has) for name, has in STEPS.items()}
    return list(cells.annotate(**steps))


def total(cells: Iterable[Cell]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for cell in cells:
        counts.update({step: cell[step] for step in STEPS})
    return counts


def breakdowns(cells: Sequence[Cell]) -> dict[str, Counts]:
    """Every group has a row, even an empty one. "Not known" has one only if it is needed."""
    found = {}
    for title, (key, labels) in _BREAKDOWNS.items():
        found[title] = {
            str(label): total(cell for cell in cells if cell[key] == code)
            for code, label in labels.items()
        }
        if unknown := total(cell for cell in cells if cell[key] not in labels):
            found[title][NOT_KNOWN] = unknown
    return found


def row(
    label: str, exact: Counter[str], shown: Mapping[str, int | None] | None = None
) -> dict[str, Any]:
    """The ratio is of the exact counts, and is given only if both of them are shown."""
    counts = {step: (exact if shown is None else shown)[step] for step in STEPS}
    has_ratio = counts["tested"] and counts["found"]
    ratio = round(exact["tested"] / exact["found"], 1) if has_ratio else None
    return {"label": label, **counts, "tests_per_case": ratio}


def _exactly(cells: Sequence[Cell]) -> Funnel:
    return {
        "everyone": row(EVERYONE, total(cells)),
        "breakdowns": [
            {"title": title, "rows": [row(*each) for each in groups.items()]}
            for title, groups in breakdowns(cells).items()
        ],
    }


def of_campaign(campaign: Campaign) -> Funnel:
    """Kept with the sizes of the campaign's lists, and so counted once after each change."""
    kept = campaign.counts or {}
    if "funnel" not in kept:
        with transaction.atomic():
            campaign.lock()
            funnel = _exactly(count(campaign.participants.all()))
            campaign.counts = kept = {**selections.counts(campaign), "funnel": funnel}
            campaign.save(update_fields=["counts"])
    return dict(kept["funnel"])
