"""Emergencies and first aid that US sources add to the shared rules."""

from collections.abc import Mapping
from dataclasses import replace

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.rule import Concern, Level, Rule
from scoring.guidelines.common import glucose, vital_signs, wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _


def _staying_high(case: Case) -> Mask:
    people, line = case.people, case.cut_offs.dangerous_glucose
    fasting, random = (line.on(t).reached(people) & ~case.old(t) for t in inputs.GLUCOSE_TESTS)
    return (fasting | random) & people.yes(inputs.INSULIN_NOT_WORKING)


EMERGENCIES = (
    replace(
        glucose.CRISIS,
        name="glucose_staying_high",
        source="CDC, diabetic ketoacidosis: glucose that stays this high [C]. One reading cannot "
        "show that, so our reading also needs insulin not to be lowering it.",
        criterion="Glucose %(dangerous_glucose)s or more that insulin is not lowering",
        note="glucose staying at %(dangerous_glucose_number)s or more",
        applies=_staying_high,
    ),
    Rule(
        name="very_high_pressure_with_blurred_vision",
        level=Level.EMERGENCY,
        concern=Concern.EMERGENCY,
        action=_("Call %(emergency_number)s now"),
        deadline=wording.NOW,
        reason=_("Very high blood pressure with a change in your vision needs care right away."),
        steps=(wording.DO_NOT_DRIVE, _("Tell them both numbers, and when they were taken.")),
        source="American Heart Association [C]. We do not ask when the blurring began, so our "
        "reading counts any.",
        criterion="Either number at or over %(very_high_pressure)s mmHg, with blurred vision",
        note="pressure %(very_high_pressure)s or more with blurred vision",
        finding=findings.together(findings.pressure, findings.of(inputs.BLURRED_VISION)),
        applies=lambda case: (
            vital_signs.very_high_pressure(case)
            & ~case.old(inputs.SBP)
            & case.people.yes(inputs.BLURRED_VISION)
        ),
    ),
)

_TAKE_SUGAR = _(
    "If your blood sugar is low now, or you feel shaky or sweaty, take 15 grams of sugar right "
    "away. That is half a cup of juice or regular soda."
)
_TEST_AGAIN = _("Test again after 15 minutes, and take 15 grams more if it is still low.")
_IF_PASSED_OUT = _(
    "Tell those around you: if you cannot swallow, they must call %(emergency_number)s and give "
    "you nothing by mouth. They should give glucagon if you have it."
)
_IF_STAYING_HIGH = _(
    "If your blood sugar stays at %(dangerous_glucose)s or more, call %(emergency_number)s or go "
    "to the emergency room."
)

STEPS: Mapping[str, tuple[str, ...]] = {
    "low_glucose_and_confused": (
        *glucose.LOW_AND_CONFUSED.steps,
        _("If they cannot swallow and have glucagon, give it."),
    ),
    "very_low_glucose": (
        _TAKE_SUGAR,
        _TEST_AGAIN,
        _("If you have a diabetes team, call them. Do not drive if you feel low."),
        _IF_PASSED_OUT,
    ),
    "low_glucose_in_diabetes": (
        _TAKE_SUGAR,
        _TEST_AGAIN,
        _("Call your diabetes team or %(urgent_number)s today if it stays low or comes back."),
        _IF_PASSED_OUT,
    ),
    "dangerously_high_glucose": (
        _("Ask for a test of ketones, and drink water while you wait."),
        wording.KEEP_TAKING_MEDICINES,
        _IF_STAYING_HIGH,
        wording.IF_VERY_ILL,
    ),
    "insulin_not_working": (_("Keep taking your insulin."), _IF_STAYING_HIGH, wording.IF_VERY_ILL),
    "very_high_pressure": (
        _("Tell them both numbers, and when they were taken."),
        _(
            "Call %(emergency_number)s if you have chest or back pain, or are short of breath. "
            "Call too if you get numb, weak or confused, or cannot see or speak well."
        ),
    ),
}
"""These take the place of a shared rule's steps, by its name."""
