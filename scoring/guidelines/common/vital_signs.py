"""Blood pressure and pulse, at either extreme."""

import numpy as np

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.rule import Concern, Level, Rule
from scoring.guidelines.common import wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _

_SOURCE = "NHS website"


def low_pressure(case: Case) -> Mask:
    """The lines are for adults."""
    people, lines = case.people, case.cut_offs
    return (lines.low_systolic.under(people) | lines.low_diastolic.under(people)) & ~case.child


def _extreme_pulse(case: Case) -> Mask:
    people, lines = case.people, case.cut_offs
    return (lines.slow_pulse.under(people) | lines.fast_pulse.exceeded(people)) & ~case.child


def very_high_pressure(case: Case) -> Mask:
    people, lines = case.people, case.cut_offs
    return lines.very_high_systolic.reached(people) | lines.very_high_diastolic.reached(people)


def pressure_over_limit(case: Case) -> Mask:
    """Someone of 80 or over who is being treated has a higher target."""
    people, lines = case.people, case.cut_offs
    relaxed = (people[inputs.AGE] >= 80) & people.yes(inputs.BP_MEDICINE)
    systolic = np.where(
        relaxed, lines.high_systolic_if_treated_from_80.limit, lines.high_systolic.limit
    )
    return (people[inputs.SBP] >= systolic) | lines.high_diastolic.reached(people)


_CALL_ABOUT_PRESSURE = _(
    "Call your GP surgery or %(urgent_number)s today about your blood pressure"
)
_IF_COLLAPSE = _(
    "Call %(emergency_number)s if you have chest pain, are short of breath, get confused or "
    "collapse."
)

CHEST_PAIN = Rule(
    name="chest_pain_or_collapse",
    level=Level.EMERGENCY,
    concern=Concern.EMERGENCY,
    action=_("Call %(emergency_number)s now"),
    deadline=wording.NOW,
    reason=_("Chest pain, being short of breath or collapsing needs care straight away."),
    steps=(wording.DO_NOT_DRIVE, _("Tell them your blood pressure or pulse, if you know it.")),
    source=f"{_SOURCE} [U]; NICE NG136 [C]. It is asked beside an extreme pressure or pulse, and "
    "our reading lets it count alone.",
    criterion="Chest pain, breathlessness or collapse now",
    note="chest pain, breathlessness or collapse",
    finding=findings.together(
        findings.of(inputs.CHEST_PAIN_OR_COLLAPSE, inputs.PULSE), findings.pressure
    ),
    applies=lambda case: case.people.yes(inputs.CHEST_PAIN_OR_COLLAPSE),
)

SAME_DAY = (
    Rule(
        name="very_high_pressure",
        level=Level.SAME_DAY,
        concern=Concern.PRESSURE,
        action=_CALL_ABOUT_PRESSURE,
        deadline=wording.TODAY,
        reason=_(
            "Your blood pressure is very high. It needs to be checked today, even if you feel well."
        ),
        steps=(
            _("Tell them both numbers, and when they were taken."),
            _(
                "Call %(emergency_number)s if you have chest pain, are short of breath, get "
                "confused or cannot see well."
            ),
        ),
        source="NICE NG136 [C]. Same-day for all is our reading: nobody can rule out eye or "
        "kidney damage at home.",
        criterion="Either number at or over %(very_high_pressure)s mmHg",
        note="pressure %(very_high_pressure)s or more",
        finding=findings.pressure,
        applies=very_high_pressure,
    ),
    Rule(
        name="low_pressure_with_fainting",
        level=Level.SAME_DAY,
        concern=Concern.PRESSURE,
        action=_CALL_ABOUT_PRESSURE,
        deadline=wording.TODAY,
        reason=_("Low blood pressure with fainting needs to be checked today."),
        steps=(_("Sit or lie down if you feel faint, and do not drive."), _IF_COLLAPSE),
        source=f"{_SOURCE} [S; U for today]",
        criterion="Either number under %(low_pressure)s mmHg, with fainting",
        note="pressure under %(low_pressure)s with fainting",
        finding=findings.together(findings.pressure, findings.of(inputs.FAINTING)),
        applies=lambda case: low_pressure(case) & case.people.yes(inputs.FAINTING),
    ),
    Rule(
        name="extreme_pulse",
        level=Level.SAME_DAY,
        concern=Concern.PULSE,
        action=_("Call your GP surgery or %(urgent_number)s today about your pulse"),
        deadline=wording.TODAY,
        reason=_(
            "Your pulse is very slow or very fast for someone at rest. It needs to be checked "
            "today, even if you feel well."
        ),
        steps=(_("Sit still for 5 minutes and count it again. Tell them both."), _IF_COLLAPSE),
        source=f"{_SOURCE} [S; U for today]",
        criterion="Resting pulse under %(slow_pulse)s or over %(fast_pulse)s",
        note="pulse under %(slow_pulse_number)s or over %(fast_pulse_number)s",
        finding=findings.of(inputs.PULSE),
        applies=_extreme_pulse,
    ),
)

HIGH_PRESSURE = Rule(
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
)

TO_REVIEW = (
    Rule(
        name="fainting",
        level=Level.SEE_GP,
        concern=Concern.PRESSURE,
        action=_("See a GP about your fainting"),
        deadline=wording.WITHIN_A_WEEK,
        reason=_("Fainting often has a simple cause, but it should be checked."),
        steps=(_("Ask them to check your blood pressure."), _IF_COLLAPSE),
        source=f"Our reading. {wording.OUR_DEADLINE}",
        criterion="Fainting or nearly fainting, without a low pressure",
        note="fainting",
        finding=findings.together(findings.of(inputs.FAINTING), findings.pressure),
        applies=lambda case: case.people.yes(inputs.FAINTING),
    ),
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
    HIGH_PRESSURE,
    Rule(
        name="low_pressure",
        level=Level.SEE_GP,
        concern=Concern.PRESSURE,
        action=_("Ask your GP surgery about your low blood pressure"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "Your blood pressure reading is low. That is normal for some people, but a medicine "
            "or an illness can also cause it."
        ),
        steps=(
            _("Call your GP surgery or %(urgent_number)s that day if you faint, or nearly faint."),
            wording.KEEP_TAKING_MEDICINES,
        ),
        source=f"{_SOURCE}: a GP if symptoms recur [S]. Our reading refers everyone, on either "
        f"number. {wording.OUR_DEADLINE}",
        criterion="Either number under %(low_pressure)s mmHg",
        note="pressure under %(low_pressure)s",
        finding=findings.pressure,
        applies=low_pressure,
    ),
)
