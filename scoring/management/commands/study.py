from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from scoring.lab.cohort import CohortError
from scoring.management.cohort_options import cohort_file
from scoring.management.reading_options import add_reading_options


class Command(BaseCommand):
    help = "Repeat a paper's method and write an HTML report with its figures beside ours."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="stiglic, kokkorakis, wilkinson, tang or bannister")
        data = parser.add_mutually_exclusive_group(required=True)
        data.add_argument("--nhanes", type=Path, metavar="DIR", help="a folder of NHANES files")
        data.add_argument(
            "--cohort", type=Path, metavar="FILE", help="the columns of `score`, and an outcome"
        )
        parser.add_argument("--download", action="store_true", help="fetch tables that DIR lacks")
        parser.add_argument("--source", metavar="URL", help="to download from, instead of CDC")
        parser.add_argument("--output", type=Path, metavar="FILE", help="default: NAME.html")
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--quick", action="store_true", help="fewer repeats, folds and trees")
        add_reading_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if not find_spec("xgboost"):
            raise CommandError(
                'The studies need the lab extra: pip install ".[lab]" in the source.'
            )
        from scoring.lab.nhanes.download import CDC, download
        from scoring.lab.studies.catalogue import STUDIES
        from scoring.lab.studies.study import Options

        name = options["name"]
        output = options["output"] or Path(f"{name}.html")
        if name not in STUDIES:
            raise CommandError(f"There is no study {name!r}. Choose from {', '.join(STUDIES)}.")
        if not output.parent.is_dir():
            raise CommandError(f"There is no folder {output.parent} for the report.")
        if not 0 <= options["seed"] < 2**31:
            raise CommandError(f"--seed must be from 0 to {2**31 - 1}.")
        if options["download"] and not options["nhanes"]:
            raise CommandError("--download needs --nhanes DIR, the folder to download into.")
        study, run = STUDIES[name], Options(options["seed"], options["quick"])
        self.stderr.write(f"Reading {options['nhanes'] or options['cohort']}", style_func=str)
        try:
            if options["download"]:
                download(options["nhanes"], options["source"] or CDC)
            if options["nhanes"]:
                report = study.on_nhanes(options["nhanes"], run)
            else:
                report = study.on_file(cohort_file(options, self.stderr), run)
            output.write_text(report.html(), encoding="utf-8")
        except (CohortError, OSError) as error:
            raise CommandError(error) from error
        self.stdout.write(str(output))
