"""HbA1c and fasting glucose in someone with no diagnosis."""

from dataclasses import replace

from scoring import inputs
from scoring.advice import findings
from scoring.advice.pathway import BEFORE_DIAGNOSIS, Purpose
from scoring.advice.rule import Concern, Level, PracticeAction, Rule
from scoring.guidelines.common import weight, wording
from scoring.text import gettext_noop as _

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
    "%(diabetes_glucose)s or more: without symptoms, confirm on a second venous sample. "
    "A point-of-care result never diagnoses",
    note="result in the diabetes range",
    finding=findings.sugar_and_symptoms,
    applies=lambda case: case.new_diabetes_range,
)

FOR_THE_PROGRAMME = Rule(
    name="result_in_high_risk_band",
    level=Level.SEE_GP,
    concern=Concern.BLOOD_SUGAR,
    action=_("Ask your GP surgery for help to lower your risk"),
    deadline=wording.WITHIN_A_MONTH,
    reason=_(
        "Your blood sugar is raised, but it is below the diabetes range. This makes type 2 "
        "diabetes more likely, and there is a lot you can do to prevent it."
    ),
    steps=(wording.TAKE_RESULTS, _("Have a blood test and a weight check at least once a year.")),
    source="NICE PH38 [C]; NG3 after gestational diabetes [C for glucose, S for HbA1c]. "
    f"The lines in mg/dL are our conversion. {wording.OUR_DEADLINE}",
    criterion="HbA1c %(raised_hba1c_band)s or fasting glucose %(raised_glucose_band)s; after "
    "gestational diabetes, from %(raised_hba1c_after_gestational)s or from "
    "%(raised_glucose_after_gestational)s",
    note="result in the high-risk band",
    finding=findings.blood_sugar,
    suggests=PracticeAction.PREVENTION,
    recheck_months=12,
    purposes=BEFORE_DIAGNOSIS,
    applies=lambda case: case.in_high_risk_band & ~weight.programme_could_harm(case.people),
)

HIGH_RISK_BAND = (
    FOR_THE_PROGRAMME,
    replace(
        FOR_THE_PROGRAMME,
        name="result_in_high_risk_band_to_discuss",
        criterion="A result in the high-risk band, where losing weight could harm or after recent "
        "bariatric surgery: judge whether a prevention programme suits",
        note="result in the high-risk band: a programme may not suit",
        suggests=None,
        applies=lambda case: case.in_high_risk_band,
    ),
)

RAISED_BUT_UNSETTLED = Rule(
    name="raised_result_to_repeat",
    level=Level.SEE_GP,
    concern=Concern.BLOOD_SUGAR,
    action=_("Ask your GP surgery for a new blood test"),
    deadline=wording.WITHIN_2_WEEKS,
    reason=_(
        "Your result was raised, but it is too old or needs to be confirmed. A new test from a "
        "vein will show where you are now."
    ),
    steps=(wording.TAKE_RESULTS, _("Ask which test suits you, and for help to lower your risk.")),
    source=f"NICE PH38: retest at least yearly [C]; John 2012 on HbA1c [C]; "
    f"laboratory confirmation of a point-of-care result [S]. {wording.OUR_DEADLINE}",
    criterion="A result in the high-risk band that is over a year old, is from a point-of-care "
    "test, or is an HbA1c that cannot be relied on",
    note="raised result is old or unconfirmed",
    suggests=PracticeAction.BLOOD_TEST,
    finding=findings.blood_sugar,
    recheck_months=12,
    purposes=BEFORE_DIAGNOSIS,
    applies=lambda case: case.screened & case.measured_raised & (~case.tested | case.raised_now),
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
        applies=lambda case: case.untested & case.hba1c_unreliable & ~case.old(inputs.HBA1C),
    ),
    Rule(
        name="no_recent_result",
        level=Level.BLOOD_TEST,
        concern=Concern.BLOOD_SUGAR,
        action=_("Ask your GP surgery if you are due a blood sugar test"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "We need a blood sugar result from the past year to tell you where you are now. "
            "An older result, or one with no date, cannot rule out diabetes."
        ),
        steps=(_("Ask for your last HbA1c or fasting blood sugar result, and its date."),),
        source=f"Our reading of NICE PH38. {wording.OUR_DEADLINE}",
        criterion="With other blood results, no HbA1c or fasting glucose from the past year",
        note="no recent blood sugar result",
        finding=findings.blood_sugar,
        next_purpose=Purpose.SCREENING,
        recheck_months=12,
        purposes=(Purpose.BLOOD_RESULTS,),
        needs_all_answers=True,
        applies=lambda case: case.untested,
    ),
)
