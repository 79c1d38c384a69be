"""CANRISK, Canada's point score."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import about, ancestry, body, habits, history
from questionnaires.instruments.point_score import point_score

CANRISK = point_score(
    "canrisk",
    body.WAIST,
    habits.ACTIVE_DAILY,
    habits.VEGETABLES_DAILY,
    history.HIGH_BLOOD_PRESSURE,
    history.RAISED_GLUCOSE,
    history.LARGE_BABY,
    history.FAMILY,
    ancestry.MOTHER_ETHNICITY,
    ancestry.FATHER_ETHNICITY,
    about.EDUCATION,
    title=_("CANRISK"),
    credit=_("From the Public Health Agency of Canada: Robinson and others (2011)."),
    pathway="canrisk",
)
