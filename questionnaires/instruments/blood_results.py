"""What someone's own blood results mean."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import blood, body, history, signs
from questionnaires.conditions import given
from questionnaires.instrument import Instrument
from questionnaires.instruments.common import AFTER_RESULT, PAST_BLOOD_SUGAR, SIGNS, eligibility
from questionnaires.pages import Page
from scoring import inputs
from scoring.advice import Pathway, Purpose

# The questions that put cholesterol and pressure in context are spared someone who has neither.
_MORE_THAN_SUGAR = (
    given(inputs.TOTAL_CHOLESTEROL)
    | given(inputs.HDL)
    | given(inputs.TRIGLYCERIDES)
    | given(inputs.SBP)
)

BLOOD_RESULTS = Instrument(
    slug="blood-results",
    pathway=Pathway(Purpose.BLOOD_RESULTS),
    title=_("Understand your blood results"),
    summary=_("See what your blood sugar result means, and what to do next."),
    bring=_("You need an HbA1c or fasting glucose result. Cholesterol and blood pressure help."),
    signs=SIGNS,
    eligibility=eligibility(PAST_BLOOD_SUGAR),
    questions=(
        Page(
            blood.HBA1C,
            folded=(
                blood.FASTING_GLUCOSE,
                blood.RANDOM_GLUCOSE,
                blood.TOTAL_CHOLESTEROL,
                blood.HDL,
                blood.TRIGLYCERIDES,
                body.BLOOD_PRESSURE,
            ),
            title=_("Your results"),
        ),
        signs.WITH_EXTREME_VITALS,
        Page(
            blood.HBA1C_CAVEATS,
            body.HEIGHT_AND_WEIGHT,
            blood.PROGRAMME_LIMITS,
            title=_("To help us read your results"),
        ),
        Page(
            *(
                question.only_if(_MORE_THAN_SUGAR)
                for question in (
                    history.BP_MEDICINE,
                    history.HEART_DISEASE,
                    history.STROKE,
                    history.FAMILY,
                )
            ),
            optional=(body.WAIST.only_if(_MORE_THAN_SUGAR),),
            title=_("Your heart and your family"),
        ),
    ),
    after_result=AFTER_RESULT,
)
