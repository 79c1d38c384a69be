"""The options by which `fit` and `evaluate` name their data."""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management.base import OutputWrapper

from scoring.fitted.models import FITTED, UNDIAGNOSED_DIABETES
from scoring.lab.cohort import CohortFile, Cohorts, file_cohorts, nhanes_cohorts
from scoring.management.reading_options import add_reading_options, reading_options, report_reading

_MODELS = {model.name: model for model in FITTED}


def add_cohort_options(parser: ArgumentParser) -> None:
    data = parser.add_mutually_exclusive_group(required=True)
    data.add_argument("--nhanes", type=Path, metavar="DIR", help="a folder of NHANES files")
    data.add_argument(
        "--cohort",
        type=Path,
        metavar="FILE",
        help="the columns of `score`, with HbA1c or a yes/no column `outcome`",
    )
    parser.add_argument(
        "--model",
        choices=list(_MODELS),
        default=UNDIAGNOSED_DIABETES.name,
        help="what the column `outcome` records (default: %(default)s)",
    )
    add_reading_options(parser)


def cohort_file(options: dict[str, Any], stderr: OutputWrapper) -> CohortFile:
    return CohortFile(
        options["cohort"], reading_options(options), partial(report_reading, stderr=stderr)
    )


def read_cohorts(options: dict[str, Any], stderr: OutputWrapper) -> Cohorts:
    if options["nhanes"]:
        return nhanes_cohorts(options["nhanes"])
    return file_cohorts(cohort_file(options, stderr), _MODELS[options["model"]])
