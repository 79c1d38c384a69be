"""Blood sugar that is too low, dangerously high, or not settled by a random test."""

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.pathway import BEFORE_DIAGNOSIS
from scoring.advice.rule import Concern, Level, Rule
from scoring.guidelines.common import wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _

_LOW_SOURCE = "NHS website, low blood sugar"
_IF_LOW_NOW = _(
    "If your blood sugar is low now, or you feel shaky or sweaty, have a sugary drink or sweets "
    "straight away."
)
_TEST_AGAIN = _(
    "After that, test again in 10 to 15 minutes. Have more if it is still low, then eat a "
    "starchy snack."
)
_IF_PASSED_OUT = _(
    "Tell those around you: if you pass out, they must call %(emergency_number)s and give you "
    "nothing to eat or drink."
)

LOW_AND_CONFUSED = Rule(
    name="low_glucose_and_confused",
    level=Level.EMERGENCY,
    concern=Concern.EMERGENCY,
    action=_("Call %(emergency_number)s now"),
    deadline=wording.NOW,
    reason=_("Low blood sugar is an emergency in someone who is confused or hard to wake."),
    steps=(
        _("If they are awake and can swallow, give them a sugary drink."),
        _("If they are not awake, give nothing by mouth. Lay them on their side."),
    ),
    source=f"{_LOW_SOURCE} [C]",
    criterion="Glucose under %(low_glucose)s, and confused or hard to wake",
    note="low glucose and confused",
    finding=findings.together(findings.blood_sugar, findings.of(inputs.CONFUSED)),
    applies=lambda case: case.low_glucose & case.people.yes(inputs.CONFUSED),
)


def _crisis(case: Case) -> Mask:
    people, line = case.people, case.cut_offs.glucose_crisis
    fasting, random = (line.on(t).reached(people) & ~case.old(t) for t in inputs.GLUCOSE_TESTS)
    return fasting | random


CRISIS = Rule(
    name="glucose_crisis",
    level=Level.EMERGENCY,
    concern=Concern.EMERGENCY,
    action=wording.CALL_EMERGENCY,
    deadline=wording.NOW,
    reason=_("Blood sugar this high can make you very ill, very fast. You need care in hospital."),
    steps=(wording.DO_NOT_DRIVE, _("Tell them your result, and take any medicines with you.")),
    source="Joint British Diabetes Societies, hyperosmolar state [C]. A reading over a year old is "
    "same-day, which is our reading.",
    criterion="Glucose %(glucose_crisis)s or more: possible hyperosmolar state",
    note="glucose %(glucose_crisis_number)s or more",
    finding=findings.blood_sugar,
    applies=_crisis,
)

SAME_DAY = (
    Rule(
        name="very_low_glucose",
        level=Level.SAME_DAY,
        concern=Concern.LOW_SUGAR,
        action=_("Call your GP surgery or %(urgent_number)s today about your low blood sugar"),
        deadline=wording.TODAY,
        reason=_(
            "Your blood sugar result is very low. A doctor needs to find out why today, even if "
            "you feel well now."
        ),
        steps=(
            _IF_LOW_NOW,
            _TEST_AGAIN,
            _("If you have a diabetes team, call them. Do not drive if you feel low."),
            _IF_PASSED_OUT,
        ),
        source=f"{_LOW_SOURCE} [C for the treatment, U for the call today]",
        criterion="Glucose under %(very_low_glucose)s, with or without diabetes",
        note="glucose under %(very_low_glucose_number)s",
        finding=findings.blood_sugar,
        applies=lambda case: case.glucose_under(case.cut_offs.very_low_glucose),
    ),
    Rule(
        name="low_glucose_in_diabetes",
        level=Level.SAME_DAY,
        concern=Concern.LOW_SUGAR,
        action=_("If your blood sugar is still low, treat it now"),
        deadline=wording.NOW,
        reason=_("Your blood sugar result is low. Some diabetes medicines can cause this."),
        steps=(
            _IF_LOW_NOW,
            _TEST_AGAIN,
            _("Call your diabetes team or %(urgent_number)s today if it stays low or comes back."),
            _IF_PASSED_OUT,
        ),
        source=f"{_LOW_SOURCE} [C]. Our reading takes everyone with diabetes to be on treatment.",
        criterion="Known or possible diabetes, or on insulin, and glucose under %(low_glucose)s",
        note="glucose under %(low_glucose_number)s in diabetes",
        finding=findings.blood_sugar,
        applies=lambda case: (
            case.low_glucose & (case.diagnosed | case.unsure | case.people.yes(inputs.INSULIN))
        ),
    ),
    Rule(
        name="dangerously_high_glucose",
        level=Level.SAME_DAY,
        concern=Concern.BLOOD_SUGAR,
        action=_("Call your GP surgery or %(urgent_number)s now"),
        deadline=wording.NOW,
        reason=_("Your blood sugar is very high. You need advice now, even if you feel well."),
        steps=(
            _("Ask for a test of ketones, and drink water while you wait."),
            wording.KEEP_TAKING_MEDICINES,
            wording.IF_VERY_ILL,
        ),
        source="UK primary care practice [U]",
        criterion="Glucose %(dangerous_glucose)s or more, with or without diabetes",
        note="glucose %(dangerous_glucose_number)s or more",
        finding=findings.sugar_and_symptoms,
        applies=lambda case: case.glucose_reaches(case.cut_offs.dangerous_glucose),
    ),
)

TO_REVIEW = (
    Rule(
        name="high_glucose_in_diabetes",
        level=Level.SEE_GP,
        concern=Concern.BLOOD_SUGAR,
        action=_("Ask your GP surgery to review your diabetes treatment"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_("Your blood sugar reading is high. An HbA1c test will show if it often is."),
        steps=(wording.KEEP_TAKING_MEDICINES, wording.IF_SYMPTOMS_START),
        source=f"Our reading. {wording.OUR_DEADLINE}",
        criterion="Known diabetes, and glucose %(very_high_glucose)s or more",
        note="glucose %(very_high_glucose_number)s or more in known diabetes",
        finding=findings.blood_sugar,
        applies=lambda case: case.diagnosed & case.glucose_reaches(case.cut_offs.very_high_glucose),
    ),
    Rule(
        name="low_glucose",
        level=Level.SEE_GP,
        concern=Concern.LOW_SUGAR,
        action=_("Tell your GP surgery about your low blood sugar result"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "Your blood sugar was a little low. This is often harmless after a long time without "
            "food, but your GP should know."
        ),
        steps=(_("If you feel shaky, sweaty or faint, have a sugary drink and call that day."),),
        source="Sugar and a GP if there are symptoms [U]. We do not ask about those, so our "
        f"reading refers everyone. {wording.OUR_DEADLINE}",
        criterion="No diabetes, and glucose under %(low_glucose)s",
        note="glucose under %(low_glucose_number)s",
        finding=findings.blood_sugar,
        applies=lambda case: case.low_glucose,
    ),
    Rule(
        name="very_low_hba1c",
        level=Level.SEE_GP,
        concern=Concern.RED_CELLS,
        action=_("Ask your GP about your low HbA1c"),
        deadline=wording.WITHIN_2_WEEKS,
        reason=_(
            "Your HbA1c is lower than we would expect. A blood or liver problem can cause this, "
            "so it may not show your true blood sugar."
        ),
        steps=(wording.TAKE_RESULTS,),
        source=f"NHS laboratory guidance [C; U for the line]. {wording.OUR_DEADLINE}",
        criterion="HbA1c under %(very_low_hba1c)s: possible red cell or liver disorder",
        note="HbA1c under %(very_low_hba1c_number)s",
        finding=findings.of(inputs.HBA1C),
        applies=lambda case: case.cut_offs.very_low_hba1c.under(case.people),
    ),
)

INCONCLUSIVE = Rule(
    name="random_glucose_inconclusive",
    level=Level.BLOOD_TEST,
    concern=Concern.BLOOD_SUGAR,
    action=wording.ASK_FOR_TEST,
    deadline=wording.WITHIN_A_MONTH,
    reason=_(
        "Blood sugar goes up after food, so your reading cannot rule diabetes in or out. An "
        "HbA1c or fasting test can."
    ),
    steps=(wording.TAKE_RESULTS, wording.IF_SYMPTOMS_START),
    source=f"UK primary care practice [U]. {wording.OUR_DEADLINE}",
    criterion="No diagnosis, random glucose %(inconclusive_glucose)s or more, and no HbA1c or "
    "fasting glucose that settles it",
    note="random glucose inconclusive",
    finding=findings.of(inputs.RANDOM_GLUCOSE),
    recheck_months=12,
    purposes=BEFORE_DIAGNOSIS,
    applies=lambda case: case.inconclusive_glucose,
)
