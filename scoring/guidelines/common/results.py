"""Measured blood sugar, pressure and cholesterol."""

import numpy as np

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.pathway import BEFORE_DIAGNOSIS, Purpose
from scoring.advice.rule import Concern, Level, PracticeAction, Rule
from scoring.guidelines.common import wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _


def pressure_over_limit(case: Case) -> Mask:
    """Someone of 80 or over who is being treated has a higher target."""
    people, lines = case.people, case.cut_offs
    relaxed = (people[inputs.AGE] >= 80) & people.yes(inputs.BP_MEDICINE)
    systolic = np.where(
        relaxed, lines.high_systolic_if_treated_from_80.limit, lines.high_systolic.limit
    )
    return (people[inputs.SBP] >= systolic) | lines.high_diastolic.reached(people)


def _very_high_cholesterol(case: Case) -> Mask:
    people, lines = case.people, case.cut_offs
    # Rounding removes binary noise only, so that 8.3 less 0.8 is not over 7.5.
    non_hdl = np.round(people[inputs.TOTAL_CHOLESTEROL] - people[inputs.HDL], 9)
    return lines.very_high_cholesterol.exceeded(people) | (non_hdl > lines.very_high_non_hdl.limit)


DIABETES_RANGE = Rule(
    name="result_in_diabetes_range",
    level=Level.SEE_GP,
    concern=Concern.BLOOD_SUGAR,
    action=_("Contact your GP surgery about your test result"),
    deadline=wording.WITHIN_A_DAY,
    reason=_(
        "You have had a result in the range seen in diabetes. Only a doctor can say if you have "
        "it, and they may need a second test to be sure."
    ),
    steps=(
        wording.TAKE_RESULTS,
        _("If you need a second test, ask to have it within 2 weeks."),
        wording.IF_SYMPTOMS_START,
    ),
    source=f"WHO 2006 and 2011 [C]; {wording.HEALTH_CHECK} for the 24 hours [S]",
    criterion="No diagnosis, and HbA1c %(diabetes_hba1c)s or fasting glucose "
    "%(diabetes_glucose)s or more: without symptoms, confirm on a second venous sample",
    note="result in the diabetes range",
    finding=findings.blood_sugar,
    applies=lambda case: case.new_diabetes_range,
)

HIGH_RISK_BAND = Rule(
    name="result_in_high_risk_band",
    level=Level.SEE_GP,
    concern=Concern.BLOOD_SUGAR,
    action=_("Ask your GP surgery for help to lower your risk"),
    deadline=wording.WITHIN_A_MONTH,
    reason=_(
        "Your blood sugar is raised, but it is below the diabetes range. Your risk of type 2 "
        "diabetes is high, and there is a lot you can do to lower it."
    ),
    steps=(wording.TAKE_RESULTS, _("Have a blood test and a weight check at least once a year.")),
    source="NICE PH38 [C]; NG3 after gestational diabetes [C for glucose, S for HbA1c]. "
    f"The lines in mg/dL are our conversion. {wording.OUR_DEADLINE}",
    criterion="HbA1c %(raised_hba1c_band)s or fasting glucose %(raised_glucose_band)s; after "
    "gestational diabetes, from %(raised_hba1c_after_gestational)s or from "
    "%(raised_glucose_after_gestational)s",
    note="result in the high-risk band",
    suggests=PracticeAction.PREVENTION,
    finding=findings.blood_sugar,
    recheck_months=12,
    purposes=BEFORE_DIAGNOSIS,
    applies=lambda case: case.screened & case.measured_raised & case.tested,
)

RAISED_BUT_UNSETTLED = Rule(
    name="raised_result_to_repeat",
    level=Level.SEE_GP,
    concern=Concern.BLOOD_SUGAR,
    action=_("Ask your GP surgery for a new blood test"),
    deadline=wording.WITHIN_2_WEEKS,
    reason=_(
        "Your result was raised, but it is too old or may not be right for you. A new test "
        "will show where you are now."
    ),
    steps=(wording.TAKE_RESULTS, _("Ask which test suits you, and for help to lower your risk.")),
    source=f"NICE PH38: retest at least yearly [C]; John 2012 on HbA1c [C]. {wording.OUR_DEADLINE}",
    criterion="A result in the high-risk band that is over a year old, or is an HbA1c that cannot "
    "be relied on",
    note="raised result is old or unreliable",
    suggests=PracticeAction.BLOOD_TEST,
    finding=findings.blood_sugar,
    recheck_months=12,
    purposes=BEFORE_DIAGNOSIS,
    applies=lambda case: case.untested & case.measured_raised,
)

VERY_HIGH_CHOLESTEROL = Rule(
    name="very_high_cholesterol",
    level=Level.SEE_GP,
    concern=Concern.CHOLESTEROL,
    action=_("See your GP about your cholesterol"),
    deadline=wording.WITHIN_2_WEEKS,
    reason=_(
        "Your cholesterol is very high. This can run in families, so your GP may ask a "
        "specialist to see you."
    ),
    steps=(_("Tell them if a close relative had heart trouble at a young age."),),
    source=f"NICE NG238 [S]. {wording.OUR_DEADLINE}",
    criterion="Total cholesterol over %(very_high_cholesterol)s or non-HDL over "
    "%(very_high_non_hdl)s: specialist assessment",
    note="cholesterol needs specialist assessment",
    finding=findings.of(inputs.TOTAL_CHOLESTEROL, inputs.HDL),
    applies=_very_high_cholesterol,
)

PRESSURE = (
    Rule(
        name="pressure_above_target",
        level=Level.SEE_GP,
        concern=Concern.PRESSURE,
        action=_("Ask your GP surgery to review your blood pressure"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_("Your blood pressure is above the usual target for someone who is being treated."),
        steps=(wording.KEEP_TAKING_MEDICINES,),
        source=f"NICE NG136 [C under 80, S from 80]. {wording.OUR_DEADLINE}",
        criterion="On treatment, with either number at or over %(high_pressure)s mmHg; "
        "systolic %(high_systolic_if_treated_from_80)s from age 80",
        note="pressure above target",
        finding=findings.pressure,
        applies=lambda case: pressure_over_limit(case) & case.people.yes(inputs.BP_MEDICINE),
    ),
    Rule(
        name="high_pressure",
        level=Level.SEE_GP,
        concern=Concern.PRESSURE,
        action=_("Ask your GP surgery to check your blood pressure"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "Your blood pressure reading is high. One reading is not enough to be sure, so they "
            "may ask you to check it at home."
        ),
        source=f"NICE NG136 [C]. {wording.OUR_DEADLINE}",
        criterion="Either number at or over %(high_pressure)s mmHg: ambulatory or home monitoring",
        note="pressure %(high_pressure)s or more",
        finding=findings.pressure,
        applies=pressure_over_limit,
    ),
)

TESTS_TO_REPEAT = (
    Rule(
        name="hba1c_cannot_rule_out",
        level=Level.BLOOD_TEST,
        concern=Concern.BLOOD_SUGAR,
        action=_("Ask your GP surgery about a fasting blood sugar test"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "Your answers mean that an HbA1c test could be wrong for you. A fasting blood sugar "
            "test works in a different way."
        ),
        steps=(_("Tell them about your health and any medicines you take."),),
        source=f"WHO 2011; John 2012 [C; S for birth, transfusion, spleen and antiretrovirals]. "
        f"{wording.OUR_DEADLINE}",
        criterion="HbA1c below the high-risk band where it cannot be relied on, and no fasting "
        "glucose from the past year",
        note="HbA1c unreliable: needs fasting glucose",
        finding=findings.blood_sugar,
        recheck_months=12,
        purposes=BEFORE_DIAGNOSIS,
        needs_all_answers=True,
        applies=lambda case: case.untested & case.hba1c_unreliable,
    ),
    Rule(
        name="no_recent_result",
        level=Level.BLOOD_TEST,
        concern=Concern.BLOOD_SUGAR,
        action=_("Ask your GP surgery if you are due a blood sugar test"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "We need a blood sugar result from the past year to tell you where you are now. "
            "Your other results cannot rule out diabetes."
        ),
        steps=(_("Ask for your last HbA1c or fasting blood sugar result, and its date."),),
        source=f"Our reading of NICE PH38. {wording.OUR_DEADLINE}",
        criterion="With other blood results, no HbA1c or fasting glucose from the past year",
        note="no recent blood sugar result",
        next_purpose=Purpose.SCREENING,
        recheck_months=12,
        purposes=(Purpose.BLOOD_RESULTS,),
        needs_all_answers=True,
        applies=lambda case: case.untested,
    ),
)
