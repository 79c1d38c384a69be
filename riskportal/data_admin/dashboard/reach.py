"""Who has completed a check and what they were told, for each quarter and practice.

A person counts once, by their latest check. Every view that the filters offer is hidden in one
go, so that taking views from a wider one leaves no small count.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import product
from typing import Any, NamedTuple

from django.db.models import Count, DateField, OuterRef, QuerySet, Subquery, UUIDField, Window
from django.db.models.functions import Coalesce, RowNumber, TruncMonth
from django.utils import timezone
from django.utils.dateformat import format as format_date

from questionnaires.bank import about
from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.models import Submission
from riskportal.data_admin.dashboard.disclosure_control import percent, suppressed
from riskportal.data_admin.dashboard.participation import Figures, visits
from riskportal.practices.models import Practice, Review
from scoring.advice import Level

ALL = ""
_NO_PRACTICE, _NOT_GIVEN = "none", "Not given"
_MONTHS_CHARTED = 12
_AGE_EDGES = (40, 50, 60, 70)
_AGES = ("Under 40", "40 to 49", "50 to 59", "60 to 69", "70 or over")
_LEVELS = {
    Level.SELF_CARE: "Self-care",
    Level.BLOOD_TEST: "Blood test",
    Level.SEE_GP: "See a doctor",
    Level.SAME_DAY: "Same day",
    Level.EMERGENCY: "Emergency",
}


class Cell(NamedTuple):
    period: str
    practice: str
    breakdown: str = ALL
    group: str = ALL


def _of_latest_review(field: str) -> Subquery:
    sent = Review.objects.filter(sent_result__submission__person=OuterRef("person"))
    return Subquery(sent.order_by("-sent_at").values(field)[:1])


def completions() -> QuerySet[Any]:
    """Checks share a `who` if they have one return code, or are one patient's at a practice."""
    completed = visits().exclude(submitted_at=None)
    who = Coalesce(_of_latest_review("patient"), "person", output_field=UUIDField())
    return completed.annotate(who=who)


def _options() -> dict[str, dict[Any, str]]:
    options: dict[str, Any] = {
        "advice": _LEVELS,
        "check": {check.slug: check.title for check in SCORED_INSTRUMENTS},
        "age": dict(enumerate(_AGES)),
        "sex": about.SEX.options,
        "ethnicity": about.ETHNICITY.options,
    }
    return {name: {code: str(each[code]) for code in each} for name, each in options.items()}


def _quarter(month: date) -> str:
    return f"{month.year}-Q{(month.month + 2) // 3}"


def _count() -> tuple[Counter[Cell], date]:
    """With the first month in which anyone counts."""
    turn = Window(RowNumber(), partition_by="who", order_by="-submitted_at")
    latest = completions().annotate(turn=turn).filter(turn=1)
    kinds = Submission.objects.filter(id__in=latest.values("id")).values_list(
        TruncMonth("submitted_at", output_field=DateField()),
        _of_latest_review("practice"),
        "result__level",
        "instrument_slug",
        *(f"result__inputs__{name}" for name in ("age", "sex", "ethnicity")),
    )
    counts: Counter[Cell] = Counter()
    options, first = _options(), timezone.localdate()
    for month, practice, level, slug, age, sex, ethnicity, n in kinds.annotate(n=Count("id")):
        first = min(first, month)
        band = None if age is None else bisect_right(_AGE_EDGES, age)
        codes = dict(zip(options, (level, slug, band, sex, ethnicity), strict=True))
        for place in (ALL, str(practice or _NO_PRACTICE)):
            counts[Cell(str(month), place)] += n
            for period in (ALL, _quarter(month)):
                counts[Cell(period, place)] += n
                for name, code in codes.items():
                    counts[Cell(period, place, name, options[name].get(code, _NOT_GIVEN))] += n
    return counts, first


def _quarters_since(first: date) -> dict[str, list[date]]:
    """Each with those of its months that have begun."""
    today = timezone.localdate()
    quarters: dict[str, list[date]] = {}
    for year, number in product(range(first.year, today.year + 1), range(1, 13)):
        month = date(year, number, 1)
        if _quarter(month) >= _quarter(first) and month <= today:
            quarters.setdefault(_quarter(month), []).append(month)
    return quarters


def _sums(
    quarters: dict[str, list[date]], practices: list[str], groups: dict[str, list[str]]
) -> Iterator[tuple[Cell, list[Cell]]]:
    """Every way in which figures on the dashboard add up to another."""
    kinds = [(ALL, ALL), *((name, group) for name in groups for group in groups[name])]
    for period, place, name in product((ALL, *quarters), (ALL, *practices), groups):
        yield Cell(period, place), [Cell(period, place, name, group) for group in groups[name]]
    for place, kind in product((ALL, *practices), kinds):
        yield Cell(ALL, place, *kind), [Cell(quarter, place, *kind) for quarter in quarters]
    for period, kind in product((ALL, *quarters), kinds):
        yield Cell(period, ALL, *kind), [Cell(period, place, *kind) for place in practices]
    for quarter, months in quarters.items():
        for place in (ALL, *practices):
            yield Cell(quarter, place), [Cell(str(month), place) for month in months]
        for month in months:
            yield Cell(str(month), ALL), [Cell(str(month), place) for place in practices]


def _label(quarter: str) -> str:
    year, number = quarter.split("-Q")
    return f"{('Jan to Mar', 'Apr to Jun', 'Jul to Sep', 'Oct to Dec')[int(number) - 1]} {year}"


def people() -> Figures:
    """`views` goes by period and then by practice."""
    counts, first = _count()
    quarters = _quarters_since(first)
    practices = [*map(str, Practice.objects.values_list("id", flat=True)), _NO_PRACTICE]
    groups = {name: list(labels.values()) for name, labels in _options().items()}
    for name, labels in groups.items():
        if counts[Cell(ALL, ALL, name, _NOT_GIVEN)]:
            labels.append(_NOT_GIVEN)
    sums = list(_sums(quarters, practices, groups))
    cells = {cell: counts[cell] for total, parts in sums for cell in (total, *parts)}
    safe = suppressed(cells, sums=sums)
    if not safe[Cell(ALL, ALL)]:
        return None

    def row(cell: Cell) -> dict[str, Any]:
        # A narrower view can change by one person between updates, and an exact share shows that.
        has_share = safe[cell] and cell.period == cell.practice == ALL
        share = percent(counts[cell], counts[Cell(ALL, ALL)]) if has_share else None
        return {"label": cell.group, "count": safe[cell], "share": share}

    def view(period: str, place: str) -> dict[str, Any]:
        months = quarters.get(period) or [month for each in quarters.values() for month in each]
        return {
            "total": safe[Cell(period, place)],
            "months": [
                {"label": format_date(month, "M Y"), "count": safe[Cell(str(month), place)]}
                for month in months[-_MONTHS_CHARTED:]
            ],
            **{
                name: [row(Cell(period, place, name, group)) for group in labels]
                for name, labels in groups.items()
            },
        }

    return {
        "periods": [[quarter, _label(quarter)] for quarter in reversed(quarters)],
        "views": {
            period: {place: view(period, place) for place in (ALL, *practices[:-1])}
            for period in (ALL, *quarters)
        },
    }
