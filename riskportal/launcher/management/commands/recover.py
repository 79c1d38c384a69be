from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from riskportal.accounts import password_reset, second_factor
from riskportal.accounts.events import record_for_account
from riskportal.accounts.models import User
from riskportal.audit.log import Action
from riskportal.launcher.console import report


class Command(BaseCommand):
    help = "Print a single-use link with which a member of staff can choose a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email")
        parser.add_argument(
            "--second-factor",
            action="store_true",
            dest="lost_app",
            help="also forget their authenticator app and recovery codes",
        )

    def handle(self, *args: Any, email: str, lost_app: bool, **options: Any) -> None:
        user = User.objects.filter(email__iexact=email, is_active=True).first()
        if user is None:
            raise CommandError(f"No member of staff has the address {email}.")
        if lost_app:
            second_factor.reset(user, by=None)
        record_for_account(Action.REQUEST_RESET, user, by=None)
        report(f"Give this link to {user}. It works for an hour:")
        self.stdout.write(settings.SERVICE.address + password_reset.reset_path(user))
