from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from scoring.apps import guideline_in_force
from scoring.fitted.cards import SHIPPED_CARDS, read_cards
from scoring.fitted.models import trying
from scoring.fitted.parameters import SHIPPED, Parameters
from scoring.lab.cohort import CohortError, Cohorts
from scoring.lab.evaluation.held_out import make_cards
from scoring.lab.evaluation.local import describe
from scoring.lab.evaluation.markdown import OUTSIDE, document
from scoring.lab.evaluation.outside import describe_outside
from scoring.management.cohort_options import add_cohort_options, read_cohorts

CARDS_PAGE = SHIPPED_CARDS.parents[2] / "docs" / "model-cards.md"


class Command(BaseCommand):
    help = "Measure the fitted models on NHANES and rewrite their cards, or on your own cohort."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_cohort_options(parser)
        parser.add_argument(
            "--output",
            type=Path,
            metavar="DIR",
            help="with --nhanes, write the cards here and leave the shipped ones alone",
        )
        parser.add_argument(
            "--outside",
            type=Path,
            metavar="DIR",
            help="with --nhanes, also measure the three cohorts from outside the US in DIR",
        )
        parser.add_argument(
            "--years", type=float, metavar="N", help="with follow-up, the horizon (default: 10)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if options["output"] and options["cohort"]:
            raise CommandError("A cohort's report goes to standard output: leave out --output.")
        if options["outside"] and options["cohort"]:
            raise CommandError("--outside goes with --nhanes.")
        if options["years"] is not None and not (options["cohort"] and options["years"] > 0):
            raise CommandError("--years goes with --cohort, and must be more than 0.")
        try:
            # First, so that a fault in these files leaves the cards as they were.
            with trying(Parameters.read(SHIPPED)):
                outside = options["outside"] and describe_outside(options["outside"])
            cohorts = read_cohorts(options, self.stderr)
            if options["cohort"]:
                report = describe(cohorts, options["years"], guideline_in_force())
            else:
                report = self._write_cards(cohorts, options["output"], outside)
        except (CohortError, OSError) as error:
            raise CommandError(error) from error
        self.stdout.write(report)

    def _write_cards(self, cohorts: Cohorts, folder: Path | None, outside: str | None) -> str:
        figures, page = (
            folder / path.name if folder else path for path in (SHIPPED_CARDS, CARDS_PAGE)
        )
        figures.parent.mkdir(parents=True, exist_ok=True)
        make_cards(cohorts).write(figures)
        # From the stored figures, so that this page and the public one round alike.
        report = document(read_cards(figures))
        if outside:
            report += f"\n{outside}"
        elif page.exists() and (kept := page.read_text(encoding="utf-8").partition(OUTSIDE)[2]):
            report += f"\n{OUTSIDE}{kept}"
        if page.parent.is_dir():  # an installed copy has no docs folder
            page.write_text(report, encoding="utf-8")
        self.stderr.write(f"Wrote {figures}", style_func=str)
        return report
