"""What someone's own blood results mean."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import about, blood, body, history, signs
from questionnaires.instrument import Instrument
from questionnaires.instruments.common import (
    CLOSING,
    ELIGIBILITY,
    SIGNS,
)
from scoring.advice import Pathway, Purpose

BLOOD_RESULTS = Instrument(
    slug="blood-results",
    pathway=Pathway(Purpose.BLOOD_RESULTS),
    title=_("Understand your blood results"),
    summary=_("See what your blood sugar result means, and what to do next."),
    bring=_("You need an HbA1c or fasting glucose result. Cholesterol and blood pressure help."),
    signs=SIGNS,
    eligibility=ELIGIBILITY,
    questions=(
        blood.HBA1C,
        blood.HBA1C_CAVEATS,
        blood.FASTING_GLUCOSE,
        blood.RANDOM_GLUCOSE,
        history.RAISED_GLUCOSE,
        blood.TOTAL_CHOLESTEROL,
        blood.HDL,
        blood.TRIGLYCERIDES,
        body.BLOOD_PRESSURE,
        signs.WITH_EXTREME_VITALS,
        history.BP_MEDICINE,
        body.HEIGHT_AND_WEIGHT,
        body.WAIST,
        about.ETHNICITY,
        history.FAMILY,
        history.HEART_DISEASE,
        history.STROKE,
        blood.PROGRAMME_LIMITS,
    ),
    closing=CLOSING,
)
