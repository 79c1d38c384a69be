"""What a risk score means for someone with no diagnosis: a test, or none for now."""

import numpy as np

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.pathway import BEFORE_DIAGNOSIS, WITH_SCORES, Purpose
from scoring.advice.rule import Concern, Deadline, Level, Rule, any_applies
from scoring.fitted.models import UNDIAGNOSED_DIABETES, blood_test_threshold
from scoring.guidelines.common import floor, wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _


def model_says_test(case: Case) -> Mask:
    return case.cautious(UNDIAGNOSED_DIABETES).value >= blood_test_threshold()


def score_says_test(case: Case) -> Mask:
    """The pathway's own point score is high, whatever its unanswered items would add."""
    score = case.pathway.score
    if score is None or score.test_from is None:
        return case.nobody
    return case.cautious(score).low >= score.test_from


def _not_assessed(case: Case) -> Mask:
    return case.untested & np.isnan(case.cautious(UNDIAGNOSED_DIABETES).value)


def _result_unknown(case: Case) -> Mask:
    return case.untested & case.people.among(inputs.RECENT_TEST, "result_unknown")


def _normal_result(case: Case) -> Mask:
    return case.screened & case.tested & ~case.low_glucose


def _needs_yearly_test(case: Case) -> Mask:
    ever = case.people.yes(inputs.GESTATIONAL_DIABETES, inputs.HIGH_GLUCOSE_EVER)
    return ever | case.remembered_raised | case.measured_raised


BY_SCORE = (
    floor.blood_test_rule(
        "risk_above_threshold",
        reason=_(
            "Your answers show that a test is worth having. It does not mean that you have "
            "diabetes: only a blood test can tell."
        ),
        source="NICE PH38: a blood test after a high score [C]. The model, fitted on US data, and "
        "its threshold are ours.",
        criterion="Modelled chance of HbA1c %(diabetes_hba1c)s or more is at or over the "
        "blood-test threshold",
        note="risk at or over the blood-test threshold",
        is_floor=False,
        applies=model_says_test,
    ),
    floor.blood_test_rule(
        "risk_above_threshold_without_undated_results",
        reason=_(
            "Your answers show that a test is worth having. Your other results lower your risk "
            "score, but we do not know if they are recent, so we cannot rely on them."
        ),
        source="Our reading: an old or undated result cancels no test.",
        criterion="The modelled chance is at or over the blood-test threshold when only "
        "measurements from the past year are counted",
        note="risk over the threshold without undated results",
        is_floor=False,
        applies=lambda case: model_says_test(case.without_undated),
    ),
    floor.blood_test_rule(
        "score_high",
        reason=_(
            "Your points score is high enough to need a test. It does not mean that you "
            "have diabetes: only a blood test can tell."
        ),
        source="The ADA risk test's form [C]; CANRISK's and AUSDRISK's high bands [C]; the "
        "Leicester cut-off in NHS use [S]; for FINDRISC, the Canadian Task Force on Preventive "
        "Health Care [S].",
        criterion="The questionnaire's own point score is at or over its line for a test",
        note="point score at or over its line for a test",
        is_floor=False,
        finding=lambda case, row: floor.points(case, case.pathway.score, row),
        applies=score_says_test,
    ),
)


def _result_needed(reasons: tuple[Rule, ...]) -> Rule:
    return Rule(
        name="result_needed",
        level=Level.BLOOD_TEST,
        concern=Concern.BLOOD_SUGAR,
        action=_("Ask your GP surgery for your blood test result"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "Your answers show that you need a blood sugar test, and you may have had one. "
            "The result will tell you more than this check can."
        ),
        steps=(_("If they have no result from the past year, ask for a new test."),),
        source=f"Our reading of NICE PH38. {wording.OUR_DEADLINE}",
        criterion="A test is due by the floor or a score, and one was done in the past year with "
        "a result that the person does not know",
        note="test due: find the recent result",
        next_purpose=Purpose.BLOOD_RESULTS,
        recheck_months=12,
        purposes=WITH_SCORES,
        needs_all_answers=True,
        applies=lambda case: _result_unknown(case) & any_applies(reasons, case),
    )


_NO_FIGURE = (
    Rule(
        name="risk_model_withdrawn",
        level=Level.BLOOD_TEST,
        concern=Concern.BLOOD_SUGAR,
        action=_("Ask your GP surgery if you need a blood test"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "We have taken our risk score out of use, so we cannot say if your risk is high or "
            "low. This is nothing to do with your answers."
        ),
        source=f"Our reading: an unknown risk is not a low one. {wording.OUR_DEADLINE}",
        criterion="No result from the past year, and the model has been withdrawn",
        note="risk not assessed: model withdrawn",
        purposes=WITH_SCORES,
        needs_all_answers=True,
        for_want_of_data=True,
        applies=lambda case: case.untested & case.estimate(UNDIAGNOSED_DIABETES).is_withdrawn,
    ),
    Rule(
        name="risk_not_assessed",
        level=Level.BLOOD_TEST,
        concern=Concern.BLOOD_SUGAR,
        action=_("Ask your GP surgery if you need a blood test"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "We could not work out your risk from these answers. That does not mean it is high "
            "or low, so it is best to ask."
        ),
        source=f"Our reading: an unknown risk is not a low one. {wording.OUR_DEADLINE}",
        criterion="No result from the past year, and the model gives no figure",
        note="risk not assessed",
        purposes=WITH_SCORES,
        needs_all_answers=True,
        for_want_of_data=True,
        applies=_not_assessed,
    ),
)


def tests(*reasons: Rule) -> tuple[Rule, ...]:
    """A guideline's reasons to test, in order, and the rules for an unknown result or figure."""
    return (_result_needed(reasons), *reasons, *_NO_FIGURE)


NORMAL_RESULT = (
    Rule(
        name="keep_testing_yearly",
        level=Level.SELF_CARE,
        concern=Concern.BLOOD_SUGAR,
        action=_("Keep having a blood test every year"),
        deadline=Deadline(_("A year after your last test")),
        reason=_(
            "Your last test did not show high blood sugar, which is good news. You have had it "
            "before, so it could come back."
        ),
        steps=(wording.IF_SYMPTOMS_START,),
        source="NICE NG3 [C]; NICE PH38 [C]",
        criterion="Past gestational diabetes or raised glucose, with a result below the high-risk "
        "band in the past year",
        note="recent result normal: retest yearly",
        finding=findings.blood_sugar,
        recheck_months=12,
        purposes=BEFORE_DIAGNOSIS,
        needs_all_answers=True,
        applies=lambda case: _normal_result(case) & _needs_yearly_test(case),
    ),
    Rule(
        name="recent_result_normal",
        level=Level.SELF_CARE,
        concern=Concern.BLOOD_SUGAR,
        action=_("Keep up healthy habits, and check again 3 years after your test"),
        deadline=Deadline(_("3 years after your last test")),
        reason=_(
            "Your blood sugar test in the past year was normal. That tells you more than a risk "
            "score can, so you do not need a new one now."
        ),
        steps=(wording.IF_SYMPTOMS_START,),
        source="NICE PH38, moderate band: reassess every 3 years [S]",
        criterion="A result below the high-risk band in the past year, whatever the score",
        note="recent result normal",
        finding=findings.blood_sugar,
        recheck_months=36,
        purposes=BEFORE_DIAGNOSIS,
        needs_all_answers=True,
        applies=_normal_result,
    ),
)

NO_REASON_TO_TEST = (
    Rule(
        name="result_to_find_out",
        level=Level.SELF_CARE,
        concern=Concern.BLOOD_SUGAR,
        action=_("Find out the result of your blood test"),
        deadline=Deadline(_("When you can")),
        reason=_(
            "Your answers do not point to a need for a new test. But the test you had will tell "
            "you more than this check can."
        ),
        steps=(_("Your GP surgery can tell you the result."), wording.IF_SYMPTOMS_START),
        source=f"Our reading: a measured result outranks a prediction. {wording.OUR_DEADLINE}",
        criterion="No reason to test, and a test in the past year with a result that the person "
        "does not know",
        note="no test due: recent result not known",
        next_purpose=Purpose.BLOOD_RESULTS,
        recheck_months=36,
        purposes=WITH_SCORES,
        needs_all_answers=True,
        applies=_result_unknown,
    ),
    Rule(
        name="risk_below_threshold",
        level=Level.SELF_CARE,
        concern=Concern.BLOOD_SUGAR,
        action=_("Keep up healthy habits, and check again in 3 years"),
        deadline=wording.IN_3_YEARS,
        reason=_(
            "Your answers do not point to a need for a diabetes test now. No check can rule it "
            "out, and your risk can change with age and weight."
        ),
        steps=(_("Check again sooner if your health changes."), wording.IF_SYMPTOMS_START),
        source=f"NICE PH38, low band [U]. The 3 years are from {wording.HEALTH_CHECK} [S]; PH38 is "
        "recalled as 5.",
        criterion="Modelled risk under the blood-test threshold, and no other reason to test",
        note="risk under the blood-test threshold",
        recheck_months=36,
        purposes=WITH_SCORES,
        needs_all_answers=True,
        applies=lambda case: case.untested & ~_not_assessed(case),
    ),
)
