"""The American Diabetes Association's risk test."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import habits
from questionnaires.instruments.point_score import point_score
from scoring.published import ada

ADA = point_score(
    "ada",
    habits.ACTIVE,
    title=_("ADA risk test"),
    credit=_("From the American Diabetes Association, based on work by Bang and others (2009)."),
    score=ada.ADA,
)
