"""Summaries of NHANES that `scoring.lab.peers` writes: aggregates only, and never a model's output.

They are scored when they are needed, so refitting or recalibrating a model cannot leave them stale.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from scoring import inputs
from scoring.kinds import Floats
from scoring.people import People

PATH = Path(__file__).with_name("survey.json")

NORMAL_SCORES = (-2.5, -1.5, -0.5, 0.5, 1.5, 2.5)
"""A number's quantiles are stored at these points of the standard normal distribution."""

SCALED_BY = {
    inputs.WEIGHT: inputs.HEIGHT,
    inputs.WEIGHT_YEAR_AGO: inputs.WEIGHT,
    inputs.WEIGHT_AT_25: inputs.WEIGHT,
    inputs.HEAVIEST_WEIGHT: inputs.WEIGHT,
    inputs.AGE_AT_DIAGNOSIS: inputs.AGE,
}
"""Stored as a ratio to another input, because models read the small gap between the two."""


class WaistLine(NamedTuple):
    """Waist in cm as a straight line in weight, height and age."""

    intercept: float
    per_kg: float
    per_cm: float
    per_year: float

    def usual_for(self, person: People) -> float:
        terms = (person[inputs.WEIGHT][0], person[inputs.HEIGHT][0], person[inputs.AGE][0])
        return float(np.dot(self, (1, *terms)))


@cache
def summaries() -> dict[str, Any]:
    return dict(json.loads(PATH.read_text(encoding="utf-8")))


def sex_of(person: People) -> str | None:
    return next((sex for sex in inputs.SEX.codes if person.among(inputs.SEX, sex)[0]), None)


def waist_line(person: People) -> WaistLine:
    """The line for the person's sex, or midway between the two."""
    lines, sex = summaries()["waist"], sex_of(person)
    return WaistLine(*(lines[sex] if sex else np.mean(list(lines.values()), axis=0)))


def usual_waists(people: People) -> Floats:
    """For each person's sex, size and age. Where sex is withheld, the larger of the two."""
    terms = [people[item] for item in (inputs.WEIGHT, inputs.HEIGHT, inputs.AGE)]
    waists = np.full(len(people), np.nan)
    for sex, (intercept, *slopes) in summaries()["waist"].items():
        may_be = people.among(inputs.SEX, sex) | ~people.known(inputs.SEX)
        waists = np.where(may_be, np.fmax(waists, intercept + np.dot(slopes, terms)), waists)
    return waists
