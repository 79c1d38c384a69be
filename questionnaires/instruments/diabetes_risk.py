"""The main check, which asks only what it needs to settle the advice."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import about, body, habits, history, signs
from questionnaires.instrument import Instrument
from questionnaires.instruments.common import (
    CLOSING,
    SCREENING_ELIGIBILITY,
    SIGNS,
)
from scoring.advice import Pathway, Purpose

DIABETES_RISK = Instrument(
    slug="diabetes-risk",
    pathway=Pathway(Purpose.SCREENING),
    title=_("Check your risk of type 2 diabetes"),
    summary=_("Find out if you need a blood test. We only ask what we need to know."),
    bring=_("You need your height and weight. A tape measure helps, but you can do without."),
    signs=SIGNS,
    eligibility=SCREENING_ELIGIBILITY,
    questions=(body.HEIGHT_AND_WEIGHT,),
    pool=(
        history.RAISED_GLUCOSE,
        about.ETHNICITY,
        history.FAMILY,
        body.WAIST,
        history.HIGH_BLOOD_PRESSURE,
        history.CHOLESTEROL_MEDICINE,
        history.HEART_DISEASE,
        history.GENERAL_HEALTH,
        history.MEDICINES_COUNT,
        habits.SMOKING,
        habits.ACTIVE,
        about.EDUCATION,
        body.WEIGHT_AT_25,
        body.HEAVIEST_WEIGHT,
        body.PULSE,
        signs.WITH_EXTREME_VITALS,
    ),
    closing=CLOSING,
)
