"""The groups of people that several models and rules single out."""

import numpy as np

from scoring import inputs
from scoring.cut_offs import CutOff
from scoring.kinds import Mask
from scoring.model import Exclusion
from scoring.people import People

# WHO 2006 and 2011
DIABETES_HBA1C = CutOff(inputs.HBA1C, mmol_mol=48, percent=6.5)
DIABETES_GLUCOSE = CutOff(inputs.FASTING_GLUCOSE, mmol_l=7.0, mg_dl=126)
DIABETES_RANDOM_GLUCOSE = CutOff(inputs.RANDOM_GLUCOSE, mmol_l=11.1, mg_dl=200)
# NICE PH38's high-risk band. NICE states no line in mg/dL: 100 is the first whole value over
# 5.5 mmol/L, and the line that laboratories reporting in that unit use.
RAISED_HBA1C = CutOff(inputs.HBA1C, mmol_mol=42, percent=6.0)
RAISED_GLUCOSE = CutOff(inputs.FASTING_GLUCOSE, mmol_l=5.5, mg_dl=100)


def in_diabetes_range(people: People) -> Mask:
    glucose = DIABETES_GLUCOSE.reached(people) | DIABETES_RANDOM_GLUCOSE.reached(people)
    return DIABETES_HBA1C.reached(people) | glucose


def outside_ages(youngest: int, oldest: int) -> Exclusion:
    """Both limits are completed years, so 69.5 is inside 40 to 69."""

    def applies(people: People) -> Mask:
        age = np.floor(people[inputs.AGE])
        return (age < youngest) | (age > oldest)

    return Exclusion(f"for ages {youngest} to {oldest}", applies)


ADULT_FROM = 18
CHILD = Exclusion("for adults only", lambda people: people[inputs.AGE] < ADULT_FROM)
PREGNANT = Exclusion("not for use in pregnancy", lambda people: people.yes(inputs.PREGNANT))
DIAGNOSED = Exclusion(
    "for people with no diagnosis of diabetes",
    lambda people: people.among(inputs.DIABETES, "type1", "type2", "unsure"),
)
MEASURED_HIGH = Exclusion(
    "a measured result is in the diabetes range",
    lambda people: in_diabetes_range(people) | people.among(inputs.RECENT_TEST, "diabetes_range"),
)

SCREENING = (CHILD, PREGNANT, DIAGNOSED, MEASURED_HIGH)
"""Whom no screening or future-risk figure describes."""
