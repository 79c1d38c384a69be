"""Who may be told about losing weight. The guidance and the what-ifs both ask here."""

import numpy as np

from scoring import inputs
from scoring.advice.cut_offs import CutOffs
from scoring.kinds import Floats, Mask
from scoring.people import People
from scoring.populations import CHILD

UNDERWEIGHT_BMI = 18.5
VERY_LOW_BMI = 16
LOWER_OVERWEIGHT_BMI = 23.0
LARGE_WAIST_TO_HEIGHT = 0.5
"""NICE NG246: a waist should be under half of one's height."""


def overweight_bmi(people: People, lines: CutOffs) -> Floats:
    """Where overweight starts for each person's ethnic group."""
    lower_line = people.among(inputs.ETHNICITY, *lines.lower_bmi_groups)
    return np.where(lower_line, LOWER_OVERWEIGHT_BMI, 25.0)


def obesity_bmi(people: People, lines: CutOffs) -> Floats:
    return np.where(overweight_bmi(people, lines) == LOWER_OVERWEIGHT_BMI, 27.5, 30.0)


def over_80(people: People) -> Mask:
    return np.floor(people[inputs.AGE]) > 80


def weight_loss_could_harm(people: People) -> Mask:
    at_risk = people.yes(
        inputs.PREGNANT,
        inputs.UNPLANNED_WEIGHT_LOSS,
        inputs.WEIGHT_LOSS_AT_DIAGNOSIS,
        inputs.EATING_DISORDER,
    )
    return at_risk | (people.bmi < UNDERWEIGHT_BMI) | CHILD.applies(people) | over_80(people)


def may_suggest_weight_loss(people: People, lines: CutOffs) -> Mask:
    return (people.bmi >= overweight_bmi(people, lines)) & ~weight_loss_could_harm(people)


def programme_could_harm(people: People) -> Mask:
    """A prevention programme aims at weight loss, so it is not suggested by default for these."""
    return weight_loss_could_harm(people) | people.yes(inputs.RECENT_BARIATRIC_SURGERY)
