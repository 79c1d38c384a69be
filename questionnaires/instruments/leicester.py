"""The Leicester risk score, which Diabetes UK uses."""

from django.utils.translation import gettext_lazy as _

from questionnaires.instruments.point_score import point_score
from scoring.published import leicester

LEICESTER = point_score(
    "leicester",
    title=_("Leicester risk score"),
    credit=_("From the University of Leicester and Diabetes UK: Gray and others (2010)."),
    score=leicester.LEICESTER,
)
