"""The Leicester risk score, which Diabetes UK uses."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import habits
from questionnaires.conditions import read_by_the_floor
from questionnaires.instruments.point_score import point_score
from scoring import inputs
from scoring.published import leicester

LEICESTER = point_score(
    "leicester",
    habits.ACTIVE.only_if(read_by_the_floor(inputs.ACTIVE)),
    title=_("Leicester risk score"),
    credit=_("From the University of Leicester and Diabetes UK: Gray and others (2010)."),
    score=leicester.LEICESTER,
)
