from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from riskportal.audit import erasure_log
from riskportal.launcher import schema
from riskportal.launcher.backups import archive
from riskportal.launcher.errors import SetupError


class Command(BaseCommand):
    help = "After a restore, erase again everyone whose erasure these files record."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files",
            nargs="*",
            type=Path,
            metavar="FILE",
            help=f"a later backup, or the {erasure_log.FILE} of another data folder",
        )

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        for file in files:
            entries = archive.erasures_in(file) or erasure_log.read(file)
            if not entries:
                raise SetupError(f"No record of an erasure can be read from {file}.")
            erasure_log.add_to_folder(settings.DATA_DIR, entries)
            self.stdout.write(f"Erasures and removals recorded in {file}: {len(entries)}.")
        schema.repeat_erasures()
