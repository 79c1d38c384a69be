"""Keeps a result that cannot wait in front of a practice, on its pages and by email."""

import logging
import smtplib
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from riskportal.accounts import mail
from riskportal.accounts.models import User
from riskportal.practices.models import Practice, Review, Role
from riskportal.practices.models.practices import SEE_PATIENTS
from scoring.advice import Level

logger = logging.getLogger(__name__)

ALERT_AGAIN_AFTER = timedelta(hours=4)
_URGENT = Q(level__gte=Level.SAME_DAY)


@dataclass(frozen=True)
class UrgentCount:
    name: str
    slug: str
    undecided: int
    overdue: int


def urgent_counts(user: User) -> list[UrgentCount]:
    """For each of this person's practices that has any, or for every such practice for an admin."""
    urgent = Review.objects.open().filter(_URGENT)
    if not user.is_data_admin:
        theirs = user.memberships.filter(role__in=SEE_PATIENTS)
        urgent = urgent.filter(practice__in=theirs.values("practice"))
    rows = (
        urgent.values_list("practice__name", "practice__slug")
        .annotate(undecided=Count("id"), overdue=Count("id", filter=Q(due_at__lt=timezone.now())))
        .order_by("practice__name")
    )
    return [UrgentCount(*row) for row in rows]


def email_practices() -> None:
    """A result is stamped only once the mail server has taken an email, so failures are retried."""
    if not mail.is_configured():
        return
    for practice in Practice.objects.filter(id__in=_due_an_email().values("practice")):
        due = list(_due_an_email().filter(practice=practice).values_list("id", flat=True))
        for user in _recipients(practice) if due else ():
            try:
                mail.send_now(user.email, "practices/emails/unread.txt", {"practice": practice})
            except (smtplib.SMTPRecipientsRefused, smtplib.SMTPDataError):
                logger.exception("An alert was refused")
            else:
                Review.objects.filter(id__in=due).update(alerted_at=timezone.now())


def _due_an_email() -> QuerySet[Review]:
    """An urgent result until it is decided, and once for an unread one that needs a GP."""
    now = timezone.now()
    return Review.objects.open().filter(
        Q(alerted_at=None) | _URGENT & Q(alerted_at__lt=now - ALERT_AGAIN_AFTER),
        _URGENT | Q(read_at=None),
        level__gte=Level.SEE_GP,
        due_at__lt=now,
    )


def _recipients(practice: Practice) -> list[User]:
    """The inbox owner and the managers, or all who can read it if the inbox has lost its owner."""
    members = practice.memberships.filter(user__is_active=True, role__in=SEE_PATIENTS)
    if members.filter(owned_inbox__isnull=False).exists():
        members = members.filter(Q(role=Role.MANAGER) | Q(owned_inbox__isnull=False))
    return [member.user for member in members.select_related("user")]
