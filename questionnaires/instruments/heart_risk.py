"""The chance of a heart attack or stroke, with type 2 diabetes."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import about, blood, body, diagnosis, habits, history, signs
from questionnaires.conditions import at_least
from questionnaires.instrument import Instrument
from questionnaires.instruments.common import (
    CLOSING,
    ELIGIBILITY,
    SIGNS,
)
from scoring import inputs
from scoring.advice import Pathway, Purpose

HEART_RISK = Instrument(
    slug="heart-risk",
    pathway=Pathway(Purpose.HEART_RISK),
    title=_("Check your heart risk"),
    summary=_("For people with type 2 diabetes. See your chance of a heart attack or stroke."),
    bring=_("You need your HbA1c, cholesterol and blood pressure. A kidney test result helps."),
    signs=SIGNS,
    eligibility=ELIGIBILITY,
    questions=(
        # What can be urgent comes before anything that rules out a score.
        blood.HBA1C,
        body.BLOOD_PRESSURE,
        signs.WITH_EXTREME_VITALS,
        # Treatment changes what a high reading means, and from 80 where high begins.
        history.BP_MEDICINE.only_if(at_least(inputs.SBP, 140) | at_least(inputs.DBP, 90)),
        blood.EGFR,
        blood.CREATININE,
        history.HEART_DISEASE,
        history.STROKE,
        history.HEART_CONDITIONS,
        diagnosis.AGE_AT_DIAGNOSIS,
        habits.SMOKING,
        blood.TOTAL_CHOLESTEROL,
        blood.HDL,
        about.ETHNICITY,
    ),
    closing=CLOSING,
)
