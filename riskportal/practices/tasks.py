"""Tells a practice when a result that cannot wait has not been read, or a token will expire."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from riskportal.accounts.mail import send_later
from riskportal.practices.models import Membership, Review, Role
from riskportal.practices.record import tokens
from riskportal.web.jobs import app
from scoring.advice import Level

ALERT_AGAIN_AFTER = timedelta(hours=4)
TOKEN_REMINDER_DAYS = (28, 7, 1)


@app.periodic(cron="*/5 * * * *")
@app.task
def alert_practices(timestamp: int) -> None:
    """Email the inbox owner and the managers. The email says only that something is waiting."""
    now = timezone.now()
    unread = Review.objects.open().filter(read_at=None, level__gte=Level.SEE_GP, due_at__lt=now)
    again = Q(level__gte=Level.SAME_DAY, alerted_at__lt=now - ALERT_AGAIN_AFTER)
    with transaction.atomic():
        due = unread.filter(Q(alerted_at=None) | again).select_for_update(skip_locked=True)
        practices = dict(due.values_list("id", "practice"))
        Review.objects.filter(id__in=practices).update(alerted_at=now)
        for member in Membership.objects.select_related("user", "practice").filter(
            Q(role=Role.MANAGER) | Q(owned_inbox__isnull=False),
            practice__in=set(practices.values()),
            user__is_active=True,
        ):
            send_later(
                member.user, "practices/emails/unread.txt", {"practice": member.practice.name}
            )


@app.periodic(cron="0 7 * * *")
@app.task
def remind_of_expiring_tokens(timestamp: int) -> None:
    for days in TOKEN_REMINDER_DAYS:
        due = tokens.expiring().filter(expires_at__date=timezone.localdate() + timedelta(days=days))
        managers = Membership.objects.filter(role=Role.MANAGER, practice__in=due.values("practice"))
        for member in managers.select_related("user", "practice"):
            context = {"practice": member.practice.name, "slug": member.practice.slug, "days": days}
            send_later(member.user, "record/emails/token_expiring.txt", context)
