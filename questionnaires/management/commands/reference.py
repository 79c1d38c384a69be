from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser

from questionnaires.reference import PAGES


class Command(BaseCommand):
    help = "Write the pages that a clinician reviews: inputs, models, advice and flows."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        default = settings.BASE_DIR / "docs" / "reference"
        parser.add_argument("folder", nargs="?", type=Path, default=default)

    def handle(self, *args: str, folder: Path, **options: Any) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, write in PAGES.items():
            (folder / name).write_text(write(), encoding="utf-8")
        self.stdout.write(f"Wrote {', '.join(PAGES)} in {folder}")
