from contextlib import suppress

from django.core.management import call_command

from riskportal.accounts import mail, password_reset
from riskportal.accounts.models import User
from riskportal.web.jobs import app


@app.task(retry=mail.RETRIES)
def send_reset_link(user_id: str) -> None:
    user = User.objects.get(id=user_id)
    if password_reset.may_reset_by_email(user):
        mail.send_now(
            user.email, "accounts/emails/reset.txt", {"path": password_reset.reset_path(user)}
        )


@app.periodic(cron="10 * * * *")
@app.task
def delete_expired_sessions(timestamp: int) -> None:
    call_command("clearsessions")


@app.periodic(cron="*/15 * * * *")
@app.task
def check_mail_server(timestamp: int) -> None:
    if mail.is_configured():
        with suppress(OSError):  # staff are shown it
            mail.check_server()
