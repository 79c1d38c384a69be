from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from riskportal.launcher.backups.restoring import restore


class Command(BaseCommand):
    help = "Load the database and the secret key from a backup."
    # They would ask for the secret key, which may be what was lost.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--replace",
            action="store_true",
            help="replace the site that is there, after copying it to dumps/ in the data folder",
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        restore(file, settings.DATA_DIR, replace=replace)
