import sys
from getpass import getpass
from typing import Any

from django.core.management import BaseCommand, CommandError

from riskportal.accounts import encryption
from riskportal.accounts.models import Authenticator
from riskportal.launcher.console import report
from riskportal.practices.campaigns import links


class Command(BaseCommand):
    help = "After a change of secret key, keep authenticator apps and links. Reads the old key."

    def handle(self, *args: Any, **options: Any) -> None:
        # Not an argument, which the shell's history and the list of processes would show.
        old = (getpass("Old secret key: ") if sys.stdin.isatty() else sys.stdin.read()).strip()
        stranded = [each for each in Authenticator.objects.all() if not each.bin_key]
        moved = 0
        for device in stranded:
            if key := encryption.decrypt(device.key, device.user_id, old):
                row = Authenticator.objects.filter(id=device.id)
                moved += row.update(key=encryption.encrypt(key, device.user_id))
        report(f"Authenticator apps moved to the new key: {moved}.")
        report(f"Personal links moved to the new key: {links.rekey(old)}.")
        if left := len(stranded) - moved:
            raise CommandError(f"Authenticator apps that this key does not open: {left}.")
