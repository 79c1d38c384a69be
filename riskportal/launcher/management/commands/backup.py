import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from riskportal.launcher.backups import archive
from riskportal.launcher.console import report
from riskportal.launcher.deployment import has_tables
from riskportal.launcher.errors import SetupError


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

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        url = os.environ["DATABASE_URL"]
        if not has_tables(url):
            raise SetupError("This database is empty. Check RISKPORTAL_DATA and DATABASE_URL.")
        if file is None:
            file = Path(settings.DATA_DIR, "backups")
            file.mkdir(mode=0o700, exist_ok=True)
        if file.is_dir():
            file /= archive.dated_name("riskportal")
        archive.write(file, url, settings.SECRET_KEY)
        report("This file holds people's answers and the secret key. Store it encrypted:")
        self.stdout.write(str(file))
