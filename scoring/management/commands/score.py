import os
import sys
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]
from tqdm import tqdm

from scoring.apps import guideline_in_force
from scoring.batch import UnreadableFileError, open_table
from scoring.batch.scorer import Summary, score_table
from scoring.catalogue import MODELS
from scoring.guidelines import GUIDELINES
from scoring.management.reading_options import add_reading_options, reading_options, report_reading


class Command(BaseCommand):
    help = "Score a CSV or xlsx list of people, and write CSV to standard output."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--model",
            action="append",
            choices=list(MODELS),
            metavar="NAME",
            help=f"a model to apply; repeat for more (default: all of {', '.join(MODELS)})",
        )
        parser.add_argument(
            "--adaptive",
            action="store_true",
            help="answer each row as the short questionnaire would, and add questions_asked",
        )
        parser.add_argument(
            "--guideline", choices=list(GUIDELINES), help="default: RISKPORTAL_GUIDELINE, or nice"
        )
        add_reading_options(parser)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            # A block's matrices are too small to share out, and idle threads spin as they wait.
            with file.open("rb") as source, threadpool_limits(1):
                summary = self._score(source, file, options)
        except BrokenPipeError:
            # As with `| head`. Python would complain again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return
        except OSError as error:
            raise CommandError(
                f"{error.filename or 'Scoring stopped'}: {error.strerror}."
            ) from error
        except UnreadableFileError as error:
            raise CommandError(f"{file}: {error}") from error
        if summary.rows_with_bad_cells:
            self.stderr.write(
                f"Rows with bad cells: {summary.rows_with_bad_cells:,} of {summary.rows:,}. "
                "advice_note names each cell."
            )

    def _score(self, source: BinaryIO, file: Path, options: dict[str, Any]) -> Summary:
        guideline = guideline_in_force(options["guideline"])
        precedence = guideline.country.ethnic_precedence
        reading = replace(reading_options(options), ethnic_precedence=precedence)
        table = open_table(source, file.name, reading)
        report_reading(table, self.stderr)
        with tqdm(total=len(table.patients), unit=" rows", disable=None, leave=False) as bar:
            summary = score_table(
                table,
                self.stdout.buffer,
                [MODELS[name] for name in dict.fromkeys(options["model"] or MODELS)],
                region=settings.SERVICE.region,
                adaptive=options["adaptive"],
                guideline=guideline,
                progress=lambda summary: bar.update(summary.rows - bar.n),
            )
        self.stdout.flush()
        return summary
