"""Smoking, activity and food."""

from scoring.inputs.declaring import HEALTH
from scoring.inputs.terms import SMOKING_TERMS
from scoring.kinds import Choice

SMOKING = Choice(
    "smoking",
    "Smoking",
    ("never", "former", "current"),
    snomed={"never": "266919005", "former": "8517006", "current": "77176002"},
    loinc="72166-2",
    privacy=HEALTH,
    titles="smoker, current smoker, tobacco use, tobacco consumption",
    terms=SMOKING_TERMS,
)
SMOKES_DAILY = Choice("smokes_daily", "Smokes daily", privacy=HEALTH)
ACTIVE = Choice("active", "Physically active", privacy=HEALTH)
ACTIVE_DAILY = Choice("active_daily", "Active for 30 minutes a day", privacy=HEALTH)
ACTIVE_WEEKLY = Choice("active_weekly", "Active for 2.5 hours a week", privacy=HEALTH)
VEGETABLES_DAILY = Choice("vegetables_daily", "Vegetables or fruit daily", privacy=HEALTH)
