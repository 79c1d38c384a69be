import os
import subprocess
import sys
from pathlib import Path

from django.conf import settings
from django.core.management import BaseCommand

from riskportal.launcher.console import report

CHECKS = {
    "lint": ["-m", "ruff", "check"],
    "format": ["-m", "ruff", "format", "--check"],
    "types": ["-m", "mypy"],
    "imports": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    "templates": ["-m", "djlint", "templates", "--lint"],
    "migrations": ["manage.py", "makemigrations", "--check", "--dry-run"],
}


class Command(BaseCommand):
    help = "Run lint, types, the import rules and every test. Given arguments, run only pytest."

    def run_from_argv(self, argv: list[str]) -> None:
        # Overridden so that every argument, --help included, is pytest's and none is Django's.
        arguments = argv[2:]
        steps = ({} if arguments else CHECKS) | {"tests": ["-m", "pytest", *arguments]}
        failed = [name for name, step in steps.items() if not passes(name, step)]
        if failed:
            sys.exit(f"Failed: {', '.join(failed)}")
        report(f"Passed: {', '.join(steps)}")


def passes(name: str, step: list[str]) -> bool:
    report(f"== {name}")
    environment = dict(os.environ)
    # It would outrank the test settings that pyproject.toml names.
    del environment["DJANGO_SETTINGS_MODULE"]
    if nhanes := environment.get("RISKPORTAL_NHANES"):
        environment["RISKPORTAL_NHANES"] = str(Path(nhanes).resolve())
    command = [sys.executable, *step]
    finished = subprocess.run(command, cwd=settings.BASE_DIR, env=environment, check=False)
    return finished.returncode == 0
