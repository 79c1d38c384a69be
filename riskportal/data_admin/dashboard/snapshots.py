"""Refreshes each section, but only once enough has changed to hide any one person's part in it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from riskportal.data_admin import adjustments
from riskportal.data_admin.dashboard import (
    cohort,
    funnel,
    outcomes,
    participation,
    reach,
    recalibration,
)
from riskportal.data_admin.models import Snapshot


@dataclass(frozen=True)
class Section:
    figures: Callable[[], participation.Figures]
    records: Callable[[], QuerySet[Any]]
    dated_by: str
    person: str


# A section takes a new name when its figures change shape, so that no page reads the old ones.
SECTIONS = {
    "starts": Section(participation.journeys, participation.recent_starts, "started_at", "person"),
    "reach": Section(reach.people, reach.completions, "submitted_at", "who"),
    "review_times": Section(outcomes.review_times, outcomes.reviewed, "first_at", "id"),
    "calibration": Section(outcomes.calibration, cohort.tested, "entered_at", "patient"),
    "funnel": Section(funnel.by_quarter, funnel.participants, "moved_at", "patient"),
    adjustments.section_name(): Section(
        recalibration.evidence, cohort.tested, "entered_at", "patient"
    ),
}


def _has_moved_on(section: Section, old: Snapshot, records: int) -> bool:
    # A purge changes the number with nobody new, and a steady flow brings people but not change.
    if abs(records - old.records) >= Snapshot.NEWCOMERS:
        return True
    since = section.records().filter(**{f"{section.dated_by}__gt": old.taken_at})
    return since.values(section.person).distinct().count() >= Snapshot.NEWCOMERS


def refresh() -> None:
    Snapshot.objects.exclude(section__in=SECTIONS).delete()
    for name, section in SECTIONS.items():
        now, old = timezone.now(), Snapshot.objects.filter(section=name).first()
        records = section.records().values(section.person).distinct().count()
        if old is None or old.figures is None or _has_moved_on(section, old, records):
            Snapshot(name, figures=section.figures(), records=records, taken_at=now).save()
