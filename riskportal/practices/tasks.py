"""Tells a practice when a result that cannot wait is overdue, or a token will expire."""

from datetime import timedelta

from django.utils import timezone

from riskportal.accounts.mail import send_later
from riskportal.practices import alerts
from riskportal.practices.models import Membership, Role
from riskportal.practices.record import tokens
from riskportal.web.jobs import app

TOKEN_REMINDER_DAYS = (28, 7, 1)


@app.periodic(cron="*/5 * * * *")
@app.task(lock="alerts", queueing_lock="alerts")
def alert_practices(timestamp: int) -> None:
    alerts.email_practices()


@app.periodic(cron="0 7 * * *")
@app.task
def remind_of_expiring_tokens(timestamp: int) -> None:
    for days in TOKEN_REMINDER_DAYS:
        due = tokens.expiring().filter(expires_at__date=timezone.localdate() + timedelta(days=days))
        managers = Membership.objects.filter(role=Role.MANAGER, practice__in=due.values("practice"))
        for member in managers.select_related("user", "practice"):
            context = {"practice": member.practice.name, "slug": member.practice.slug, "days": days}
            send_later(member.user, "record/emails/token_expiring.txt", context)
