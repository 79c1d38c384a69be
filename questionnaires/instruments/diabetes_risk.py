"""The main check, which asks only what it needs to settle the advice."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import about, blood, body, habits, history, signs
from questionnaires.instrument import Instrument
from questionnaires.instruments.common import (
    AFTER_RESULT,
    BODY_SIZE,
    FAMILY_AND_PRESSURE,
    SCREENING_ELIGIBILITY,
    SIGNS,
)
from questionnaires.pages import Extra, Page
from scoring.advice import Pathway, Purpose

DIABETES_RISK = Instrument(
    slug="diabetes-risk",
    pathway=Pathway(Purpose.SCREENING),
    title=_("Check your risk of type 2 diabetes"),
    summary=_("Find out if you need a blood test. We only ask what we need to know."),
    bring=_("You need your height and weight. A tape measure helps, but you can do without."),
    signs=SIGNS,
    eligibility=SCREENING_ELIGIBILITY,
    questions=(BODY_SIZE, FAMILY_AND_PRESSURE),
    pool=(
        # One page for each of `scoring.adaptive.GROUPS`.
        Page(
            history.GENERAL_HEALTH,
            history.MEDICINES_COUNT,
            history.CHOLESTEROL_MEDICINE,
            title=_("Your health and medicines"),
        ),
        Page(habits.SMOKING, habits.ACTIVE, about.EDUCATION, title=_("Your life")),
        # These take effort, or move only the other figures, so they wait until after the result.
        Page(
            history.HEART_DISEASE,
            optional=(body.WEIGHT_AT_25, body.HEAVIEST_WEIGHT, body.PULSE),
            title=_("Your heart and your weight in the past"),
        ),
    ),
    extras=(
        Extra(
            "other-tests",
            _("Have you had other blood tests, or a finger-prick test?"),
            Page(
                folded=(
                    blood.RANDOM_GLUCOSE,
                    blood.TOTAL_CHOLESTEROL,
                    blood.HDL,
                    blood.TRIGLYCERIDES,
                    blood.ALT,
                    blood.AST,
                    blood.GGT,
                    blood.WHITE_CELLS,
                    body.BLOOD_PRESSURE,
                ),
                title=_("Add any results that you have"),
            ),
        ),
    ),
    closing=(signs.WITH_EXTREME_VITALS,),
    after_result=AFTER_RESULT,
)
