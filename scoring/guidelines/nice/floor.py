"""The floor under the model: who needs a blood test whatever their score."""

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.guidelines.common.floor import YEARLY_TESTS, blood_test_rule, points
from scoring.guidelines.nice.cut_offs import (
    ASIAN_BMI,
    ASIAN_FROM_AGE,
    LEICESTER_HIGH,
    SEVERE_OBESITY_BMI,
    SOUTH_ASIAN_FROM_AGE,
)
from scoring.kinds import Input, Mask
from scoring.published.leicester import LEICESTER
from scoring.text import gettext_noop as _


def _asian_over_bmi(case: Case) -> Mask:
    people = case.people
    asian = people.among(inputs.ETHNICITY, *inputs.ASIAN_GROUPS)
    return asian & (people[inputs.AGE] >= ASIAN_FROM_AGE) & (people.bmi > ASIAN_BMI)


def leicester_points(case: Case, row: int) -> str:
    return points(case, LEICESTER, row)


def leicester_moderate(case: Case) -> Mask:
    return case.cautious(LEICESTER).low >= (LEICESTER.test_from or LEICESTER_HIGH)


_LEICESTER_REASON = _(
    "On the Leicester score, which is used across the UK, your answers add up to a need for a "
    "test. It does not mean that you have diabetes: only a blood test can tell."
)

BACKGROUND = (
    *YEARLY_TESTS,
    blood_test_rule(
        "asian_background_and_bmi",
        reason=_(
            "People of South Asian or Chinese background can get type 2 diabetes at a lower "
            "weight. At your age and weight a test is wise."
        ),
        source="NICE PH38 [S]. Our groups cannot single out Chinese background, so we apply it to "
        "every Asian group.",
        criterion=f"South Asian, East Asian or other Asian background, {ASIAN_FROM_AGE} or over, "
        f"BMI over {ASIAN_BMI}",
        note=f"Asian background with BMI over {ASIAN_BMI}",
        applies=_asian_over_bmi,
    ),
    blood_test_rule(
        "south_asian_background_and_age",
        reason=_(
            "People of South Asian background can get type 2 diabetes even if they are slim. At "
            "your age a test is wise."
        ),
        source="Our reading. The model misses lean South Asian people: the model cards give what "
        "the rule finds and costs. The age is the ADA's former one for testing everyone.",
        criterion=f"South Asian background, {SOUTH_ASIAN_FROM_AGE} or over, at any BMI",
        note=f"South Asian background, {SOUTH_ASIAN_FROM_AGE} or over",
        applies=lambda case: (
            case.people.among(inputs.ETHNICITY, "south_asian")
            & (case.people[inputs.AGE] >= SOUTH_ASIAN_FROM_AGE)
        ),
    ),
)

SIZE_AND_SCORE = (
    blood_test_rule(
        "severe_obesity",
        reason=_(
            "At your weight a test is wise. It does not mean that "
            "you have diabetes: only a blood test can tell."
        ),
        source="Our reading. The NHS Health Check's own filter starts lower, at BMI 30 [C].",
        criterion=f"BMI {SEVERE_OBESITY_BMI} or more",
        note=f"BMI {SEVERE_OBESITY_BMI} or more",
        finding=findings.bmi,
        applies=lambda case: case.people.bmi >= SEVERE_OBESITY_BMI,
    ),
    blood_test_rule(
        "leicester_high",
        reason=_LEICESTER_REASON,
        source="The Leicester score's high band [C].",
        criterion=f"Leicester score {LEICESTER_HIGH:g} or more, counting only certain points",
        note=f"Leicester {LEICESTER_HIGH:g} or more",
        finding=leicester_points,
        applies=lambda case: case.cautious(LEICESTER).low >= LEICESTER_HIGH,
    ),
)

MODERATE_SCORE_TEST = blood_test_rule(
    "leicester_moderate_test",
    reason=_LEICESTER_REASON,
    source="The Leicester cut-off in NHS use [S], where the service has chosen to test from it.",
    criterion=f"Leicester score {LEICESTER.test_from} or more, counting only certain points",
    note=f"Leicester {LEICESTER.test_from} or more",
    finding=leicester_points,
    applies=leicester_moderate,
)

WORST_ANSWERS: dict[Input, float] = {
    inputs.ETHNICITY: inputs.ETHNICITY.position("south_asian"),
    inputs.FAMILY_DIABETES: 1,
    inputs.HIGH_BLOOD_PRESSURE: 1,
    inputs.WAIST: inputs.WAIST.units[0].high,
}
