"""Refreshes each section, but only once enough has changed to hide any one person's part in it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from riskportal.data_admin.dashboard import funnel, outcomes, participation
from riskportal.data_admin.models import Snapshot


@dataclass(frozen=True)
class Section:
    figures: Callable[[], participation.Figures]
    records: Callable[[], QuerySet[Any]]
    dated_by: str
    person: str


SECTIONS = {
    "journeys": Section(
        participation.journeys, participation.recent_starts, "started_at", "person"
    ),
    "people": Section(participation.people, participation.completions, "submitted_at", "person"),
    "reviews": Section(outcomes.review_times, outcomes.reviewed, "first_at", "id"),
    "tests": Section(outcomes.calibration, outcomes.tested, "result__created_at", "patient"),
    "funnel": Section(funnel.by_quarter, funnel.participants, "moved_at", "patient"),
}


def _has_moved_on(section: Section, old: Snapshot, records: int) -> bool:
    # A purge changes the number with nobody new, and a steady flow brings people but not change.
    if abs(records - old.records) >= Snapshot.NEWCOMERS:
        return True
    since = section.records().filter(**{f"{section.dated_by}__gt": old.taken_at})
    return since.values(section.person).distinct().count() >= Snapshot.NEWCOMERS


def refresh() -> None:
    for name, section in SECTIONS.items():
        now, old = timezone.now(), Snapshot.objects.filter(section=name).first()
        records = section.records().values(section.person).distinct().count()
        if old is None or old.figures is None or _has_moved_on(section, old, records):
            Snapshot(name, figures=section.figures(), records=records, taken_at=now).save()
