"""A practice's reviews and erasures in the order that they happened, so a poller misses none."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Self
from uuid import UUID

from django.db import connection
from django.db.models import Q
from django.utils import timezone

from riskportal.practices.models import ErasedReview, Practice, Review
from riskportal.practices.models.reviews import ReviewQuerySet

Change = Review | ErasedReview

MARGIN = timedelta(seconds=10)
"""Covers the moment between reading the clock and writing, and clocks that disagree."""

_STAMP = "%Y%m%dT%H%M%S.%f"
_OLDEST_WRITER = """
    SELECT min(xact_start) FROM pg_stat_activity
    WHERE datname = current_database() AND backend_xid IS NOT NULL AND pid <> pg_backend_pid()
    AND backend_type = 'client backend'
"""


@dataclass(frozen=True, order=True)
class Position:
    changed_at: datetime
    id: UUID

    @classmethod
    def of(cls, change: Change) -> Self:
        return cls(change.changed_at, change.id)

    @classmethod
    def parse(cls, text: str) -> Self:
        stamp, _, key = text.partition("_")
        return cls(datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC), UUID(key))

    def __str__(self) -> str:
        return f"{self.changed_at.astimezone(UTC):{_STAMP}}_{self.id.hex}"


def _settled_before() -> datetime:
    """A change is stamped before it commits, so one may yet appear behind later ones.

    None can appear from before the oldest transaction that is still writing.
    """
    now = timezone.now()
    with connection.cursor() as cursor:
        cursor.execute(_OLDEST_WRITER)
        oldest: datetime = cursor.fetchone()[0] or now
    return min(now, oldest) - MARGIN


def reviews_of(practice: Practice) -> ReviewQuerySet:
    return practice.reviews.select_related("patient", "identity__carer", "result__submission")


def changes_after(
    practice: Practice, position: Position | None, most: int, matching: Q
) -> list[Change]:
    wanted = matching & Q(changed_at__lt=_settled_before())
    if position:
        wanted &= Q(changed_at__gte=position.changed_at)
        wanted &= ~Q(changed_at=position.changed_at, id__lte=position.id)
    changes: list[Change] = [
        *reviews_of(practice).filter(wanted).order_by("changed_at", "id")[:most],
        *practice.erased_reviews.filter(wanted).order_by("changed_at", "id")[:most],
    ]
    return sorted(changes, key=Position.of)[:most]
