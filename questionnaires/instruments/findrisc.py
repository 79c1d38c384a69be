"""FINDRISC, Finland's point score."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import habits, history
from questionnaires.conditions import unless
from questionnaires.instruments.point_score import point_score
from scoring import inputs
from scoring.published import findrisc

FINDRISC = point_score(
    "findrisc",
    habits.ACTIVE_DAILY,
    # Someone can fall short of that and still be active, as the ADA test and our model mean it.
    habits.ACTIVE.only_if(unless(inputs.ACTIVE_DAILY, "yes")),
    habits.VEGETABLES_DAILY,
    history.BP_MEDICINE_EVER,
    title=_("FINDRISC"),
    credit=_("From Finland: Lindström and Tuomilehto (2003)."),
    score=findrisc.FINDRISC,
)
