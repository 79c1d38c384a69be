"""What a practice has to do. An index answers each list, however many results are stored."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from django import forms
from django.db.models import F, Q
from django.utils import timezone

from riskportal.practices.models import Identity, Membership, Practice, Review
from riskportal.practices.models.identities import search_key
from riskportal.practices.models.reviews import BUSY_FOR, ReviewQuerySet
from scoring.advice import Level

PAGE = 50

FILTERS: dict[str, tuple[str, Callable[[Membership], Q]]] = {
    "open": ("To review", lambda member: Q()),
    "urgent": ("Urgent", lambda member: Q(level__gte=Level.SAME_DAY)),
    "overdue": ("Overdue", lambda member: Q(due_at__lt=timezone.now())),
    "mine": ("Assigned to me", lambda member: Q(assigned_to=member)),
    "unassigned": ("Unassigned", lambda member: Q(assigned_to=None)),
    "low-risk": ("Low risk", lambda member: Q(level=Level.SELF_CARE)),
    "recalls": ("Recalls", lambda member: Q(is_recall=True)),
}
FILED = "filed"


def bring_back_recalls(practice: Practice) -> None:
    """Done as the inbox opens, so that a recall never depends on a background job."""
    now = timezone.now()
    practice.reviews.filter(recall_on__lte=timezone.localdate(now)).update(
        recall_on=None,
        is_recall=True,
        closed_at=None,
        waiting_since=now,
        due_at=now + timedelta(days=practice.review_days),
        changed_at=now,
        version=F("version") + 1,
    )


def listed(member: Membership, view: str) -> ReviewQuerySet:
    reviews = member.practice.reviews
    if view == FILED:
        return reviews.filter(closed_at__isnull=False).order_by("-closed_at")
    return reviews.open().filter(FILTERS[view][1](member)).one_a_patient().in_turn()


def next_after(review: Review, member: Membership) -> Review | None:
    """An unread urgent result, or else the next in turn that no colleague has in hand."""
    in_hand = Q(opened_at__gt=timezone.now() - BUSY_FOR) & ~Q(opened_by=member)
    anothers = Q(assigned_to__isnull=False) & ~Q(assigned_to=member)
    waiting = member.practice.reviews.open().exclude(id=review.id).exclude(in_hand).in_turn()
    free = waiting.exclude(anothers)
    later = Q(waiting_since__gt=review.waiting_since) | Q(
        waiting_since=review.waiting_since, id__gt=review.id
    )
    return (
        waiting.urgent_and_unread().first()
        or free.filter(later, level=review.level).first()
        or free.filter(level__lt=review.level).first()
        or free.first()
    )


def _as_date(text: str) -> date | None:
    formats = [f"%d{mark}%m{mark}%Y" for mark in "/.- "] + ["%Y-%m-%d", "%d %b %Y", "%d %B %Y"]
    try:
        day: date = forms.DateField(input_formats=formats).clean(text)
    except forms.ValidationError:
        return None
    return day


def search(practice: Practice, text: str) -> ReviewQuerySet:
    """By the start of a name, either way round, or by date of birth, NHS number or postcode."""
    key = search_key(text)
    identities = Identity.objects.filter(practice=practice).values("review")
    if born := _as_date(text):
        found = identities.filter(date_of_birth=born)[: PAGE + 1]
    elif re.search(r"\d", key):
        found = identities.filter(Q(nhs_number=key) | Q(postcode=key.upper()))[: PAGE + 1]
    else:
        by_family, by_given = (
            identities.filter(**{f"{field}__startswith": key}).order_by(field)[: PAGE + 1]
            for field in ("family_first", "given_first")
        )
        found = by_family.union(by_given)
    return practice.reviews.filter(id__in=found).order_by("identity__family_first", "-sent_at")
