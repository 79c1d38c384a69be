import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from riskportal.launcher.backups import archive, daily
from riskportal.launcher.console import report
from riskportal.launcher.deployment import has_tables
from riskportal.launcher.errors import SetupError
from riskportal.launcher.signals import exit_cleanly_on_signals


class Command(BaseCommand):
    help = "Write the database and the secret key to one file. The server may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            metavar="FILE",
            help="a new file, or a folder to make one in; default backups/ in the data folder",
        )
        parser.add_argument(
            "--daily",
            action="store_true",
            help="make and test-restore the daily backup if it is due, as the server does",
        )

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        url = os.environ["DATABASE_URL"]
        if not has_tables(url):
            raise SetupError("This database is empty. Check RISKPORTAL_DATA and DATABASE_URL.")
        if options["daily"]:
            exit_cleanly_on_signals()
            try:
                self.stdout.write(str(daily.make_if_due(url) or "No daily backup is due."))
            except SetupError as error:
                raise CommandError(error) from error
            return
        if file is None:
            file = Path(settings.DATA_DIR, "backups")
            file.mkdir(mode=0o700, exist_ok=True)
        if file.is_dir():
            file /= archive.dated_name("riskportal")
        archive.write(file, url, settings.SECRET_KEY, settings.DATA_DIR)
        report("This file holds people's answers and the secret key. Store it encrypted:")
        self.stdout.write(str(file))
