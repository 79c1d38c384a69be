"""AUSDRISK, Australia's point score."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import ancestry, habits, history
from questionnaires.conditions import unless
from questionnaires.instruments.point_score import point_score
from scoring import inputs
from scoring.published import ausdrisk

AUSDRISK = point_score(
    "ausdrisk",
    ancestry.INDIGENOUS_DESCENT,
    ancestry.ASIAN_OR_ABORIGINAL_DESCENT,
    ancestry.HIGHER_RISK_BIRTHPLACE,
    history.BP_MEDICINE,
    habits.SMOKING,
    habits.SMOKES_DAILY,
    habits.VEGETABLES_DAILY,
    habits.ACTIVE_WEEKLY,
    # Someone can fall short of that and still be active, as the ADA test and our model mean it.
    habits.ACTIVE.only_if(unless(inputs.ACTIVE_WEEKLY, "yes")),
    title=_("AUSDRISK"),
    credit=_("From the Baker Institute, for Australia's governments: Chen and others (2010)."),
    score=ausdrisk.AUSDRISK,
)
