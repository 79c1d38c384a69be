"""A cohort's answers, cut down to what a person would have given."""

from collections.abc import Iterable

import numpy as np

from scoring import inputs
from scoring.fitted.factors import FACTORS, PULSE, Predictor
from scoring.fitted.updates import MEASUREMENTS
from scoring.kinds import Floats
from scoring.model import Model
from scoring.people import People

_EVERY_FACTOR = [factor for factors in FACTORS.values() for factor in factors]


def without(people: People, factors: Iterable[Predictor]) -> People:
    return people.replace({item: np.nan for factor in factors for item in factor.sources})


def unmeasured(people: People) -> People:
    """With no measurement but height, weight and waist."""
    return without(people, (PULSE, *MEASUREMENTS))


def points(score: Model, people: People) -> Floats:
    """An item that the cohort lacks, such as eating vegetables, earns none."""
    return score.score(unmeasured(people)).low


def risk_answers(people: People) -> People:
    """Only what the models read, so that no other finding changes the advice."""
    read = {item for factor in _EVERY_FACTOR for item in factor.sources}
    read |= {inputs.DATE_OF_BIRTH, inputs.BMI}  # which stand in for age, height and weight
    kept = {name: v for name, v in people.columns.items() if inputs.BY_COLUMN[name] in read}
    return People(kept, len(people), people.as_of)
