"""The groups of people that several models and rules single out."""

import numpy as np

from scoring import inputs
from scoring.kinds import Mask
from scoring.model import Exclusion
from scoring.people import People


def diabetes_range_hba1c(people: People) -> Mask:
    return people.at_least(inputs.HBA1C, mmol_mol=48, percent=6.5)


def diabetes_range_glucose(people: People) -> Mask:
    return people.at_least(inputs.FASTING_GLUCOSE, mmol_l=7.0, mg_dl=126)


def in_diabetes_range(people: People) -> Mask:
    """A measured HbA1c or fasting glucose at or over the WHO line."""
    return diabetes_range_hba1c(people) | diabetes_range_glucose(people)


def raised_hba1c(people: People) -> Mask:
    """At or over the start of NICE PH38's high-risk band."""
    return people.at_least(inputs.HBA1C, mmol_mol=42, percent=6.0)


def raised_fasting_glucose(people: People) -> Mask:
    # NICE states no line in mg/dL. 100 is the first whole value over 5.5 mmol/L, and the line
    # that laboratories reporting in that unit use.
    return people.at_least(inputs.FASTING_GLUCOSE, mmol_l=5.5, mg_dl=100)


def outside_ages(youngest: int, oldest: int) -> Exclusion:
    """Both limits are completed years, so 69.5 is inside 40 to 69."""

    def applies(people: People) -> Mask:
        age = np.floor(people[inputs.AGE])
        return (age < youngest) | (age > oldest)

    return Exclusion(f"for ages {youngest} to {oldest}", applies)


CHILD = Exclusion("for adults only", lambda people: people[inputs.AGE] < 18)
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
