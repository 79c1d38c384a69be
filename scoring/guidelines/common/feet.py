"""Foot problems. Only people with diabetes are asked, but a yes counts from anyone."""

from scoring import inputs
from scoring.advice import findings
from scoring.advice.rule import Concern, Level, Rule
from scoring.guidelines.common import wording
from scoring.text import gettext_noop as _

EMERGENCY = Rule(
    name="foot_emergency",
    level=Level.EMERGENCY,
    concern=Concern.EMERGENCY,
    action=_("Go to A&E now about your foot"),
    deadline=wording.NOW,
    reason=_(
        "These signs can mean a bad infection or poor blood flow in your foot. With diabetes, "
        "that needs care in hospital straight away."
    ),
    steps=(
        _("Do not drive yourself. Call %(emergency_number)s if you cannot get there."),
        _("Tell them if you have diabetes, and take any medicines with you."),
    ),
    source="NICE NG19 [C]",
    criterion="Gangrene, a suspected deep or bone infection, or a foot ulcer with fever or "
    "ischaemia",
    note="foot emergency",
    finding=findings.of(inputs.FOOT_DANGER_SIGNS),
    applies=lambda case: case.people.yes(inputs.FOOT_DANGER_SIGNS),
)

SAME_DAY = Rule(
    name="foot_wound",
    level=Level.SAME_DAY,
    concern=Concern.FEET,
    action=_("Call your GP surgery or %(urgent_number)s today about your foot"),
    deadline=wording.TODAY,
    reason=_(
        "With diabetes, a wound on your foot can get worse fast, even if it does not hurt. A "
        "foot team should see it soon."
    ),
    steps=(
        _("Cover it with a clean dressing, and keep your weight off it."),
        _("Go to A&E if you get a fever, or your foot turns black, pale or cold."),
    ),
    source="NICE NG19: referral within 1 working day [C]. Calling today is our reading.",
    criterion="A wound, ulcer or infection on a foot: refer to the foot service within 1 working "
    "day",
    note="foot wound",
    finding=findings.of(inputs.FOOT_WOUND),
    applies=lambda case: case.people.yes(inputs.FOOT_WOUND),
)
