from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError
from django.core.validators import validate_email

from riskportal.accounts.models import INVITATION_LIFE, User
from riskportal.launcher.command_line import program
from riskportal.launcher.console import report
from riskportal.practices.administration import invitations


class Command(BaseCommand):
    help = "Print a single-use link that makes the first data admin."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")

    def handle(self, *args: Any, email: str, **options: Any) -> None:
        if User.objects.filter(is_data_admin=True).exists():
            raise CommandError(
                "There is already a data admin, who can invite others at /manage/. "
                f"If they cannot sign in, use: {program()} recover EMAIL"
            )
        try:
            validate_email(email)
            invitation = invitations.invite(email, None, "", by=None)
        except ValidationError as error:
            raise CommandError(error.messages[0]) from error
        if invitation is None:
            report(f"{email} already had an account, and is now a data admin.")
            return
        report(f"With the server running, open this link within {INVITATION_LIFE.days} days:")
        self.stdout.write(settings.SERVICE.address + invitations.path(invitation))
