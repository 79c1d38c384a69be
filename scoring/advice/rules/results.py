"""Measured blood sugar, pressure and cholesterol."""

import numpy as np

from scoring import inputs
from scoring.advice import pathways
from scoring.advice.case import Case
from scoring.advice.rule import Concern, Level, Rule
from scoring.advice.rules import wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _


def pressure_over_limit(case: Case) -> Mask:
    """140/90, or the target of 150/90 for someone of 80 or over who is being treated."""
    people = case.people
    relaxed = (people[inputs.AGE] >= 80) & people.yes(inputs.BP_MEDICINE)
    return (people[inputs.SBP] >= np.where(relaxed, 150, 140)) | (people[inputs.DBP] >= 90)


def _very_high_cholesterol(case: Case) -> Mask:
    total = case.people[inputs.TOTAL_CHOLESTEROL]
    # Rounding removes binary noise only, so that 8.3 less 0.8 is not over 7.5.
    return (total > 9) | (np.round(total - case.people[inputs.HDL], 9) > 7.5)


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
    criterion="No diagnosis, and HbA1c 48 mmol/mol (6.5%) or fasting glucose 7.0 mmol/L "
    "(126 mg/dL) or more: without symptoms, confirm on a second venous sample",
    note="result in the diabetes range",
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
    criterion="HbA1c 42 to 47 mmol/mol (6.0 to 6.4%) or fasting glucose 5.5 to 6.9 mmol/L (100 to "
    "125 mg/dL); after gestational diabetes, from 39 (5.7%) or from 6.0 (108)",
    note="result in the high-risk band",
    recheck_months=12,
    checks=pathways.BEFORE_DIAGNOSIS,
    applies=lambda case: case.screened & case.measured_raised & case.tested,
)

RAISED_BUT_UNSETTLED = Rule(
    name="raised_result_to_repeat",
    level=Level.SEE_GP,
    concern=Concern.BLOOD_SUGAR,
    action=_("Ask your GP surgery for a new blood test"),
    deadline=_("Within 2 weeks"),
    reason=_(
        "Your result was raised, but it is too old or may not be right for you. A new test "
        "will show where you are now."
    ),
    steps=(wording.TAKE_RESULTS, _("Ask which test suits you, and for help to lower your risk.")),
    source=f"NICE PH38: retest at least yearly [C]; John 2012 on HbA1c [C]. {wording.OUR_DEADLINE}",
    criterion="A result in the high-risk band that is over a year old, or is an HbA1c that cannot "
    "be relied on",
    note="raised result is old or unreliable",
    recheck_months=12,
    checks=pathways.BEFORE_DIAGNOSIS,
    applies=lambda case: case.untested & case.measured_raised,
)

VERY_HIGH_CHOLESTEROL = Rule(
    name="very_high_cholesterol",
    level=Level.SEE_GP,
    concern=Concern.CHOLESTEROL,
    action=_("See your GP about your cholesterol"),
    deadline=_("Within 2 weeks"),
    reason=_(
        "Your cholesterol is very high. This can run in families, so your GP may ask a "
        "specialist to see you."
    ),
    steps=(_("Tell them if a close relative had heart trouble at a young age."),),
    source=f"NICE NG238 [S]. {wording.OUR_DEADLINE}",
    criterion="Total cholesterol over 9.0 mmol/L or non-HDL over 7.5: specialist assessment",
    note="cholesterol needs specialist assessment",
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
        criterion="On treatment, with either number at or over 140/90 mmHg; 150/90 from age 80",
        note="pressure above target",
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
        criterion="Either number at or over 140/90 mmHg: ambulatory or home monitoring",
        note="pressure 140/90 or more",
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
        recheck_months=12,
        checks=pathways.BEFORE_DIAGNOSIS,
        needs_finished_check=True,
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
        criterion="In the blood results check, no HbA1c or fasting glucose from the past year",
        note="no recent blood sugar result",
        next_instrument=pathways.DIABETES_RISK,
        recheck_months=12,
        checks=(pathways.BLOOD_RESULTS,),
        needs_finished_check=True,
        applies=lambda case: case.untested,
    ),
)
