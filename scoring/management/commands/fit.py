from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from scoring.fitted.parameters import SHIPPED
from scoring.lab.cohort import CohortError
from scoring.lab.fitting.fit import fit_nhanes
from scoring.lab.fitting.local import recalibrate, refit
from scoring.lab.nhanes.download import CDC, download
from scoring.management.cohort_options import add_cohort_options, read_cohorts

LOCAL_MODEL = Path("local-model.json")


class Command(BaseCommand):
    help = "Fit the shipped models on NHANES, or make a local model from your own cohort."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_cohort_options(parser)
        parser.add_argument(
            "--recalibrate",
            action="store_true",
            help="keep the shipped models' shape, and fit only a level and a slope",
        )
        parser.add_argument(
            "--download", action="store_true", help="first fetch the tables that DIR lacks"
        )
        parser.add_argument("--source", default=CDC, metavar="URL", help="to download from")
        parser.add_argument(
            "--output",
            type=Path,
            metavar="FILE",
            help=f"default: the shipped parameters, or {LOCAL_MODEL} for a local model",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if options["download"] and not options["nhanes"]:
            raise CommandError("--download needs --nhanes DIR, the folder to download into.")
        from_scratch = refit if options["cohort"] else fit_nhanes
        fit = recalibrate if options["recalibrate"] else from_scratch
        output = options["output"] or (SHIPPED if fit is fit_nhanes else LOCAL_MODEL)
        try:
            if options["download"]:
                download(options["nhanes"], options["source"])
            cohorts = read_cohorts(options, self.stderr)
            parameters = fit(cohorts)
            parameters.write(output)
        except (CohortError, OSError) as error:
            raise CommandError(error) from error

        for name, cohort in cohorts.items():
            self.stdout.write(
                f"{name} {parameters.version(name)}: {len(cohort):,} people, {cohort.cases:,} cases"
            )
        self.stdout.write(f"Blood-test threshold: {parameters.threshold * 1000:.0f} in 1,000")
        self.stdout.write(f"Wrote {output}")
        if output != SHIPPED:
            self.stdout.write(f"To use it, set RISKPORTAL_LOCAL_MODEL={output.resolve()}")
