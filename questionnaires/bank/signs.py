"""Warning signs, which every instrument asks about first."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from questionnaires.conditions import EXTREME_VITALS, answered
from questionnaires.questions import PickOne, Tick, TickAll
from scoring import inputs

EMERGENCY_SIGNS = TickAll(
    "right-now",
    ask=_("Do you have any of these right now?"),
    label=_("Warning signs right now"),
    hint=_("We ask first, in case you need help today. Tick all that apply."),
    ticks=(
        Tick(inputs.CONFUSED, _("Confused, or hard to wake up")),
        Tick(inputs.DEEP_BREATHING, _("Deep or fast breathing, at rest")),
        Tick(inputs.FRUITY_BREATH, _("Breath that smells fruity"), _("Like pear drops")),
        Tick(inputs.VOMITING, _("Being sick, or stomach pain")),
        Tick(
            inputs.HIGH_KETONES,
            _("A high ketone test"),
            _("3.0 or more in blood, or over 2+ in pee"),
        ),
    ),
    unknown=None,
    fleeting=True,
)

SYMPTOMS = TickAll(
    "lately",
    ask=_("Have you had any of these lately?"),
    label=_("Symptoms"),
    hint=_("Tick all that apply."),
    ticks=(
        Tick(inputs.THIRST, _("Feeling very thirsty")),
        Tick(inputs.FREQUENT_URINATION, _("Peeing more than usual")),
        Tick(inputs.UNPLANNED_WEIGHT_LOSS, _("Losing weight without trying")),
        Tick(inputs.THRUSH, _("Thrush that keeps coming back")),
        Tick(inputs.SLOW_HEALING, _("Cuts that are slow to heal")),
        Tick(inputs.BLURRED_VISION, _("Blurred vision")),
        Tick(inputs.TIREDNESS, _("Feeling very tired")),
    ),
    unknown=None,
    fleeting=True,
)

ONSET = PickOne(
    inputs.RAPID_ONSET,
    ask=_("When did the thirst or peeing start?"),
    label=_("When thirst or peeing began"),
    options={"yes": _("Days or weeks ago"), "no": _("2 months ago or more")},
    when=answered(inputs.THIRST, "yes") | answered(inputs.FREQUENT_URINATION, "yes"),
    fleeting=True,
)

FEET = TickAll(
    "feet",
    ask=_("Do you have either of these on a foot?"),
    label=pgettext_lazy("part of the body", "Feet"),
    hint=_("Look at both feet. With diabetes, a wound may not hurt. Tick all that apply."),
    ticks=(
        Tick(inputs.FOOT_WOUND, _("A cut, blister, sore or infection that has not healed")),
        Tick(
            inputs.FOOT_DANGER_SIGNS,
            _("A wound that seems serious, or a toe that has turned black"),
            _("The wound is deep, or comes with a fever or a cold, pale foot"),
        ),
    ),
    none=_("Neither of these"),
    when=answered(inputs.DIABETES, "type1", "type2", "unsure"),
    unknown=None,
    fleeting=True,
)

WITH_EXTREME_VITALS = TickAll(
    "with-that-reading",
    ask=_("Is either of these true for you?"),
    label=_("Chest pain or fainting"),
    hint=_("We ask because of the reading you just gave. Tick all that apply."),
    ticks=(
        Tick(
            inputs.CHEST_PAIN_OR_COLLAPSE,
            _("I have chest pain or am short of breath now, or I have just collapsed"),
        ),
        Tick(inputs.FAINTING, _("I have fainted, or nearly fainted, in the past few days")),
    ),
    none=_("Neither of these"),
    when=EXTREME_VITALS,
    unknown=None,
    fleeting=True,
)
