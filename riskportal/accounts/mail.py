"""Email to staff, from a plain-text template.

The template's first line is the subject. Links start with `{{ service.address }}`.
"""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.core.mail import send_mail
from django.template import Context, Engine
from procrastinate import RetryStrategy

from riskportal.accounts.models import User
from riskportal.web.jobs import app

# Waits of 3 s, 9 s, 27 s and so on: about a day in all.
RETRIES = RetryStrategy(max_attempts=10, exponential_wait=3)


def is_configured() -> bool:
    return bool(settings.EMAIL_HOST)


def send_later(user: User, template_name: str, context: Mapping[str, Any]) -> None:
    """Queue an email, if there is a mail server. The context is stored as JSON until it is sent."""
    if is_configured():
        send_to_user.defer(user_id=str(user.id), template_name=template_name, context=dict(context))


@app.task(retry=RETRIES)
def send_to_user(user_id: str, template_name: str, context: dict[str, Any]) -> None:
    if user := User.objects.filter(id=user_id, is_active=True).first():
        send_now(user.email, template_name, context | {"user": user})


def send_now(address: str, template_name: str, context: Mapping[str, Any]) -> None:
    """For a task that makes a secret link as it runs, so that the job need not hold one."""
    values = Context({"service": settings.SERVICE, **context}, autoescape=False)
    text = Engine.get_default().get_template(template_name).render(values)
    subject, _, body = text.strip().partition("\n")
    send_mail(subject, f"{body.strip()}\n", None, [address])
