"""Smoking, activity and food."""

from django.utils.translation import gettext_lazy as _

from questionnaires.conditions import answered
from questionnaires.questions import PickOne, YesNo
from scoring import inputs

SMOKING = PickOne(
    inputs.SMOKING,
    ask=_("Do you smoke?"),
    label=_("Smoking"),
    hint=_("Count tobacco only, not vapes."),
    options={
        "never": _("No, I have never smoked"),
        "former": _("No, but I used to"),
        "current": _("Yes"),
    },
)

SMOKES_DAILY = YesNo(
    inputs.SMOKES_DAILY,
    ask=_("Do you smoke every day?"),
    label=_("Smoking every day"),
    when=answered(inputs.SMOKING, "current"),
)

ACTIVE = YesNo(
    inputs.ACTIVE,
    ask=_("In a normal week, do you do any sport or exercise?"),
    label=_("Active"),
    hint=_(
        "Count anything that makes you breathe faster for 10 minutes or more, such as a brisk "
        "walk. Do not count work or getting to places."
    ),
)

ACTIVE_DAILY = YesNo(
    inputs.ACTIVE_DAILY,
    ask=_("Are you active for 30 minutes or more each day?"),
    label=_("Active 30 minutes a day"),
    hint=_("Count brisk walks, and activity at work or at home."),
)

ACTIVE_WEEKLY = YesNo(
    inputs.ACTIVE_WEEKLY,
    ask=_("Are you active for two and a half hours or more each week?"),
    label=_("Active 2.5 hours a week"),
    hint=_("That could be 30 minutes on 5 days."),
)

VEGETABLES_DAILY = YesNo(
    inputs.VEGETABLES_DAILY,
    ask=_("Do you eat fruit or vegetables every day?"),
    label=_("Fruit or vegetables daily"),
)
