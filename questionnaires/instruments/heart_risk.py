"""The chance of a heart attack or stroke, with type 2 diabetes."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import blood, body, diagnosis, habits, history, signs
from questionnaires.conditions import HIGH_PRESSURE
from questionnaires.instrument import Instrument
from questionnaires.instruments.common import AFTER_RESULT, SIGNS, eligibility
from questionnaires.pages import Page
from scoring.advice import Pathway, Purpose

HEART_RISK = Instrument(
    slug="heart-risk",
    pathway=Pathway(Purpose.HEART_RISK),
    title=_("Check your heart risk"),
    summary=_("For people with type 2 diabetes. See your chance of a heart attack or stroke."),
    bring=_("You need your HbA1c, cholesterol and blood pressure. A kidney test result helps."),
    signs=SIGNS,
    eligibility=eligibility(),
    questions=(
        # What can be urgent comes before anything that rules out a score.
        Page(blood.HBA1C, body.BLOOD_PRESSURE, blood.EGFR, title=_("Your latest results")),
        signs.WITH_EXTREME_VITALS,
        blood.CREATININE,
        Page(
            # Treatment changes what a high reading means, and from 80 where high begins.
            history.BP_MEDICINE.only_if(HIGH_PRESSURE),
            history.HEART_DISEASE,
            history.STROKE,
            history.HEART_CONDITIONS,
            title=_("Your heart"),
        ),
        Page(blood.TOTAL_CHOLESTEROL, blood.HDL, title=_("Your cholesterol")),
        Page(diagnosis.AGE_AT_DIAGNOSIS, habits.SMOKING, title=_("Your diabetes, and smoking")),
    ),
    after_result=AFTER_RESULT,
)
