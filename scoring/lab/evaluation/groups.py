"""The groups that accuracy and referrals are reported for."""

from scoring import inputs
from scoring.kinds import Floats, Mask
from scoring.lab.cohort import Cohort
from scoring.text import gettext_noop as _

FEWEST_CASES = 5
"""Under this a group's figures would be noise, and it is left out."""


def has_enough_cases(outcome: Floats) -> bool:
    return bool(FEWEST_CASES <= outcome.sum() <= len(outcome) - FEWEST_CASES)


def groups_in(cohort: Cohort) -> dict[str, Mask]:
    people = cohort.people
    age = people[inputs.AGE]
    groups = {
        _("Women"): people.among(inputs.SEX, "female"),
        _("Men"): people.among(inputs.SEX, "male"),
        _("Under 40"): age < 40,
        _("40 to 59"): (age >= 40) & (age < 60),
        _("60 or over"): age >= 60,
        _("White"): people.among(inputs.ETHNICITY, "white"),
        _("Black"): people.among(inputs.ETHNICITY, *inputs.BLACK_GROUPS),
        _("Asian"): people.among(inputs.ETHNICITY, *inputs.ASIAN_GROUPS),
        _("Hispanic"): people.among(inputs.ETHNICITY, "hispanic"),
        _("Other ethnic groups"): people.among(inputs.ETHNICITY, "other"),
    }
    return {label: rows for label, rows in groups.items() if has_enough_cases(cohort.outcome[rows])}
