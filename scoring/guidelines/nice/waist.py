"""The Leicester score of someone with no waist measurement.

The floor counts only certain points, and a waist is worth up to 9. Without these rules, having no
tape measure would earn milder advice.
"""

import numpy as np

from scoring import inputs, survey
from scoring.advice.case import Case
from scoring.advice.rule import Rule
from scoring.guidelines.common.floor import blood_test_rule
from scoring.guidelines.nice import floor
from scoring.guidelines.nice.cut_offs import LEICESTER_HIGH
from scoring.kinds import Mask
from scoring.published.leicester import LEICESTER
from scoring.text import gettext_noop as _

MODERATE = LEICESTER.test_from or LEICESTER_HIGH


def usual_waist_reaches(case: Case, points: float) -> Mask:
    """Their waist is unknown, and the usual one for their size would give at least this score."""
    unknown = case.untested & ~case.people.known(inputs.WAIST) & ~np.isnan(case.people.bmi)
    unknown &= case.cautious(LEICESTER).high >= points
    if unknown.any():
        people = case.people.take(unknown)
        people = people.replace({inputs.WAIST: survey.usual_waists(people)})
        usual = Case(people, case.pathway, case.cut_offs).cautious(LEICESTER)
        unknown[unknown] = usual.low >= points
    return unknown


def finding(case: Case, row: int) -> str:
    return f"{floor.leicester_points(case, row)}, with no waist measured"


def _test_from(points: float, name: str) -> Rule:
    return blood_test_rule(
        name,
        reason=_(
            "We do not have your waist size. With the usual waist for your height and weight, your "
            "answers add up to a need for a test. It does not mean that you have diabetes."
        ),
        source="The Leicester score's bands [C]. Taking the usual waist in NHANES is our reading.",
        criterion=f"Waist unknown, Leicester score {points:g} or more with the usual waist for "
        "their sex, age, height and weight",
        note=f"Leicester {points:g} or more with the usual waist",
        # A real waist is asked for first, so this must not settle the advice and end the questions.
        is_floor=False,
        finding=finding,
        applies=lambda case: usual_waist_reaches(case, points),
    )


LIKELY_HIGH = _test_from(LEICESTER_HIGH, "leicester_high_with_usual_waist")
LIKELY_MODERATE = _test_from(MODERATE, "leicester_moderate_test_with_usual_waist")
