"""Email to staff, from a plain-text template.

The template's first line is the subject. Links start with `{{ service.address }}`.
"""

import smtplib
import ssl
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.mail import get_connection, send_mail
from django.template import Context, Engine
from django.template.loader import render_to_string
from procrastinate import RetryStrategy

from riskportal.accounts.models import User
from riskportal.web.jobs import app
from riskportal.web.models import TaskStatus
from riskportal.web.site import current_site, template_context

# Waits of 3 s, 9 s, 27 s and so on: about a day in all.
RETRIES = RetryStrategy(max_attempts=10, exponential_wait=3)

_SENDING, _CONNECTING = "sending mail", "connecting to mail"
# A server's own words could quote an address. The first kind that matches is used.
_PROBLEMS = (
    (smtplib.SMTPAuthenticationError, "The mail server refused the user name or password."),
    (smtplib.SMTPNotSupportedError, "The mail server does not offer encryption or sign-in."),
    (ssl.SSLError, "The mail server's certificate or encryption was not accepted."),
    (smtplib.SMTPRecipientsRefused, "The mail server refused the last email's recipient."),
    (smtplib.SMTPResponseException, "The mail server refused the last email."),
    (OSError, "The mail server did not answer."),
)


def is_configured() -> bool:
    return bool(settings.EMAIL_HOST)


def problem() -> TaskStatus | None:
    """Why email is failing, if it is."""
    failing = TaskStatus.objects.filter(name__in=[_SENDING, _CONNECTING]).exclude(problem="")
    return failing.order_by("-failed_at").first() if is_configured() else None


def check_server() -> None:
    """Connect and sign in, so that a fault shows before an urgent email meets it."""
    with _recorded_as(_CONNECTING), get_connection():
        pass


@contextmanager
def _recorded_as(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        TaskStatus.failed(name, next(text for kind, text in _PROBLEMS if isinstance(error, kind)))
        raise
    for each in {name, _CONNECTING}:
        TaskStatus.succeeded(each)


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
    values = Context({**template_context(), **context}, autoescape=False)
    text = Engine.get_default().get_template(template_name).render(values)
    subject, _, body = text.strip().partition("\n")
    with _recorded_as(_SENDING):
        send_mail(
            subject, f"{body.strip()}\n", None, [address], html_message=_branded(subject, body)
        )


def _branded(subject: str, body: str) -> str | None:
    """The same words under the site's logo and colour, if it has either. Only our links link."""
    if not (current_site().logo or current_site().colour):
        return None
    ours = f"{settings.SERVICE.address}/"
    lines = filter(None, map(str.split, body.splitlines()))
    paragraphs = [[(word, word.startswith(ours)) for word in line] for line in lines]
    context = {**template_context(), "subject": subject, "paragraphs": paragraphs}
    return render_to_string("site/email.html", context)
