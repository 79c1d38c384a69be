"""Findings that mean more in pregnancy than the rules for other adults allow."""

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.rule import Concern, Level, Rule
from scoring.guidelines.common import wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _


def signs_of_pre_eclampsia(case: Case) -> Mask:
    people, lines = case.people, case.cut_offs
    high = lines.systolic_in_pregnancy.reached(people) | lines.diastolic_in_pregnancy.reached(
        people
    )
    return case.pregnant & (high | people.yes(inputs.BLURRED_VISION, inputs.VOMITING))


PRE_ECLAMPSIA = Rule(
    name="signs_of_pre_eclampsia",
    level=Level.SAME_DAY,
    concern=Concern.PRESSURE,
    action=_("Call your midwife, maternity unit or %(urgent_number)s now"),
    deadline=wording.NOW,
    reason=_(
        "In pregnancy, high blood pressure, blurred vision, stomach pain or being sick can be a "
        "sign of a problem called pre-eclampsia. There is often a simple cause, but it needs to "
        "be checked."
    ),
    steps=(
        _("Tell them how many weeks pregnant you are, and your blood pressure if you know it."),
        _("Call %(emergency_number)s if you have a fit, collapse or are short of breath."),
    ),
    source="NHS Lothian RefHelp, hypertension in pregnancy; a copy of the NHS website's text on "
    "pre-eclampsia [C for the signs and for seeking advice at once]. We do not ask how many weeks, "
    "so our reading covers the whole pregnancy, and one call covers every pressure from the line.",
    criterion="Pregnant, with either number at or over %(pressure_in_pregnancy)s mmHg, blurred "
    "vision, vomiting or stomach pain: assess for pre-eclampsia",
    note="possible pre-eclampsia",
    finding=findings.together(
        findings.pressure, findings.of(inputs.BLURRED_VISION, inputs.VOMITING)
    ),
    applies=signs_of_pre_eclampsia,
)

RAISED_GLUCOSE = Rule(
    name="raised_glucose_in_pregnancy",
    level=Level.SEE_GP,
    concern=Concern.BLOOD_SUGAR,
    action=_("Tell your midwife about your blood sugar result"),
    deadline=wording.WITHIN_2_DAYS,
    reason=_(
        "Your fasting blood sugar is high for pregnancy, when the limit is lower. Care that "
        "starts early helps both you and your baby."
    ),
    steps=(wording.TAKE_RESULTS, wording.IF_SYMPTOMS_START),
    source=f"NICE NG3 [C]. {wording.OUR_DEADLINE}",
    criterion="Pregnant, and fasting glucose %(gestational_glucose)s or more: gestational "
    "diabetes, unless diabetes is already known",
    note="fasting glucose %(gestational_glucose_number)s or more in pregnancy",
    finding=findings.blood_sugar,
    applies=lambda case: case.pregnant & case.cut_offs.gestational_glucose.reached(case.people),
)
