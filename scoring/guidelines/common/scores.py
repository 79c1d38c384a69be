"""How far to trust a figure, and what to make of two that disagree."""

import numpy as np

from scoring import inputs
from scoring.advice.case import Case
from scoring.advice.pathway import Purpose
from scoring.advice.rule import Guidance
from scoring.fitted.models import UNDIAGNOSED_DIABETES
from scoring.guidelines.common import wording
from scoring.guidelines.common.heart import already_high_risk
from scoring.guidelines.common.screening import model_says_test, score_says_test
from scoring.kinds import Mask
from scoring.published.score2_diabetes import SCORE2_DIABETES
from scoring.text import gettext_noop as _

_NO_FIGURE = _("Why we do not show a risk figure")
DISAGREE = _("The two results do not agree")
SAFER_COURSE = "Our reading: where two scores disagree, the more cautious decides."


def screening_figure_shown(case: Case) -> Mask:
    if case.purpose is not Purpose.SCREENING:
        return case.nobody
    return (
        ~np.isnan(case.estimate(UNDIAGNOSED_DIABETES).value) & ~case.tested & ~case.outranks_figures
    )


def heart_scored(case: Case) -> Mask:
    return case.adult_type2 & case.is_for(Purpose.HEART_RISK) & ~already_high_risk(case)


def _advised_for_either_sex(case: Case) -> Mask:
    scored = screening_figure_shown(case)
    if case.purpose is Purpose.HEART_RISK:
        scored = heart_scored(case) & ~np.isnan(case.cautious(SCORE2_DIABETES).value)
    return scored & ~case.people.known(inputs.SEX)


def _only_score_says_test(case: Case) -> Mask:
    if case.pathway.score is None:
        return case.nobody
    compared = case.untested & screening_figure_shown(case)
    return compared & score_says_test(case) & ~model_says_test(case)


def _only_model_says_test(case: Case) -> Mask:
    score = case.pathway.score
    if score is None or score.test_from is None:
        return case.nobody
    score_is_low = case.cautious(score).high < score.test_from
    return case.untested & score_is_low & model_says_test(case)


def _middle_band(case: Case) -> Mask:
    score = case.pathway.score
    if score is None or score.mention_from is None:
        return case.nobody
    reached = case.cautious(score).low >= score.mention_from
    return case.untested & reached & ~score_says_test(case) & ~model_says_test(case)


UNREAD = (
    Guidance(
        name="result_outranks_figure",
        heading=_NO_FIGURE,
        text=_(
            "Our scores cannot take your result fully into account. A blood test tells you more."
        ),
        source="Our reading: a measured result outranks a prediction.",
        applies=lambda case: (
            case.outranks_figures & ~case.new_diabetes_range & ~case.remembered_raised
        ),
    ),
    Guidance(
        name="figure_needs_recent_glucose",
        heading=_NO_FIGURE,
        text=_("Our scores need a fasting blood sugar result from the past year."),
        source="Our reading: an old or undated result must not reassure.",
        applies=lambda case: (
            case.figures_out_of_date & ~case.outranks_figures & ~case.new_diabetes_range
        ),
    ),
    Guidance(
        name="figures_leave_out_symptoms",
        heading=_("Risk scores do not count symptoms"),
        text=_("Even if your score is low, your symptoms still need to be checked."),
        source=f"{wording.HEALTH_CHECK}: symptoms need a GP whatever the result [S]",
        before_figures=True,
        applies=lambda case: case.symptoms & screening_figure_shown(case),
    ),
)

CAVEATS = (
    Guidance(
        name="score_high_model_low",
        heading=DISAGREE,
        text=_(
            "Your points score is high, but our own estimate is lower. Points go up in steps, "
            "while our estimate uses your exact age and size. A test is the safer choice."
        ),
        source=SAFER_COURSE,
        applies=_only_score_says_test,
    ),
    Guidance(
        name="model_high_score_low",
        heading=DISAGREE,
        text=_(
            "Your points score is below its line for a test, but our own estimate is higher. It "
            "uses your exact age and size, so it can see more. A test is the safer choice."
        ),
        source=SAFER_COURSE,
        applies=_only_model_says_test,
    ),
    Guidance(
        name="score_in_middle_band",
        heading=_("Mention your score next time you see a doctor or nurse"),
        text=_("Your points score is in the middle range. They can help you keep your risk down."),
        source="CANRISK, 21 to 32 points [C]; AUSDRISK, 6 to 11 points [C]",
        applies=_middle_band,
    ),
    Guidance(
        name="may_understate_for_south_asians",
        heading=_("Your risk may be higher than we estimate"),
        text=_(
            "Our estimate comes from a US survey that put all Asian people in one group. South "
            "Asian people tend to have a higher risk than that group as a whole."
        ),
        source="NHANES cannot tell Asian groups apart. NICE PH38 names South Asian people [C]",
        applies=lambda case: (
            case.people.among(inputs.ETHNICITY, "south_asian") & screening_figure_shown(case)
        ),
    ),
    Guidance(
        name="sex_withheld",
        heading=_("We chose the safer advice"),
        text=_(
            "Risk differs by sex, and you did not give yours. We worked out the advice both "
            "ways and gave you the more careful one."
        ),
        source="Our reading",
        applies=_advised_for_either_sex,
    ),
)
