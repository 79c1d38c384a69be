"""FINDRISC, Finland's point score."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import body, habits, history
from questionnaires.instruments.point_score import point_score

FINDRISC = point_score(
    "findrisc",
    body.WAIST,
    habits.ACTIVE_DAILY,
    habits.VEGETABLES_DAILY,
    history.BP_MEDICINE_EVER,
    history.RAISED_GLUCOSE,
    history.FAMILY,
    title=_("FINDRISC"),
    credit=_("From Finland: Lindström and Tuomilehto (2003)."),
    pathway="findrisc",
)
