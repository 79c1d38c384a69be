"""CANRISK, Canada's point score."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import about, ancestry, habits, history
from questionnaires.conditions import unless
from questionnaires.instruments.point_score import point_score
from scoring import inputs
from scoring.published import canrisk

CANRISK = point_score(
    "canrisk",
    habits.ACTIVE_DAILY,
    # Someone can fall short of that and still be active, as the ADA test and our model mean it.
    habits.ACTIVE.only_if(unless(inputs.ACTIVE_DAILY, "yes")),
    habits.VEGETABLES_DAILY,
    history.LARGE_BABY,
    ancestry.MOTHER_ETHNICITY,
    ancestry.FATHER_ETHNICITY,
    about.EDUCATION,
    title=_("CANRISK"),
    credit=_("From the Public Health Agency of Canada: Robinson and others (2011)."),
    score=canrisk.CANRISK,
)
