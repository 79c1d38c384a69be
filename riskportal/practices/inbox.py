"""What a practice has to do. An index answers each list, however many results are stored."""

from collections.abc import Callable

from django.db.models import Q
from django.utils import timezone

from riskportal.practices.models import Membership, Review
from riskportal.practices.models.reviews import BUSY_FOR, URGENT, ReviewQuerySet
from scoring.advice import Level

PAGE = 50

FILTERS: dict[str, tuple[str, Callable[[Membership], Q]]] = {
    "open": ("To review", lambda member: Q()),
    "urgent": ("Urgent", lambda member: URGENT),
    "overdue": ("Overdue", lambda member: Q(due_at__lt=timezone.now())),
    "mine": ("Assigned to me", lambda member: Q(assigned_to=member)),
    "unassigned": ("Unassigned", lambda member: Q(assigned_to=None)),
    "low-risk": ("No test needed now", lambda member: Q(level=Level.SELF_CARE)),
    "recalls": ("Recalls due", lambda member: Q(is_recall=True)),
}
RECALLS_TO_COME, FILED = "recalls-to-come", "filed"
VIEWS = {name: label for name, (label, _) in FILTERS.items()} | {
    RECALLS_TO_COME: "Recalls to come",
    FILED: "Filed",
}


def _waiting(member: Membership) -> ReviewQuerySet:
    return member.practice.reviews.open().filter(in_flood=False).in_turn()


def listed(member: Membership, view: str) -> ReviewQuerySet:
    if view == FILED:
        return member.practice.reviews.filter(closed_at__isnull=False).order_by("-closed_at")
    return _waiting(member).filter(FILTERS[view][1](member)).one_a_patient()


def next_after(review: Review, member: Membership, *, skipping: bool = False) -> Review | None:
    """An urgent result, or else the next in turn. Never one that another clinician has in hand."""
    just_opened = Q(opened_at__gt=timezone.now() - BUSY_FOR)
    anothers = Q(assigned_to__isnull=False) & ~Q(assigned_to=member)
    waiting = _waiting(member).exclude(id=review.id).exclude(just_opened & ~Q(opened_by=member))
    # Skipping must be able to get past an urgent result. Filing always leads back to it.
    urgent = waiting.filter(URGENT).exclude(just_opened) if skipping else waiting.filter(URGENT)
    free = waiting.exclude(anothers)
    later = Q(due_at__gt=review.due_at) | Q(due_at=review.due_at, id__gt=review.id)
    return (
        (urgent.first() if member.is_clinician else None)
        or free.filter(later, level=review.level).first()
        or free.filter(level__lt=review.level).first()
        or free.first()
    )
