"""Signs that a new diagnosis may be type 1."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import blood, body, diagnosis
from questionnaires.instrument import Instrument
from questionnaires.instruments.common import AFTER_RESULT, IN_SCOPE, SIGNS, eligibility
from questionnaires.pages import Page
from scoring.advice import Pathway, Purpose

DIABETES_TYPE = Instrument(
    slug="diabetes-type",
    pathway=Pathway(Purpose.DIABETES_TYPE),
    title=_("Check for signs of type 1 diabetes"),
    summary=_("For adults told in the past year that they have diabetes."),
    bring=_("It helps to know your weight and test results from when it was found."),
    signs=SIGNS,
    eligibility=eligibility(
        diagnosis.NEWLY_DIAGNOSED.only_if(IN_SCOPE & diagnosis.NEWLY_DIAGNOSED.when)
    ),
    questions=(
        Page(
            diagnosis.INSULIN,
            diagnosis.INSULIN_NOT_WORKING,
            diagnosis.KETONES,
            title=_("Insulin and ketones"),
        ),
        Page(body.HEIGHT_AND_WEIGHT, blood.HBA1C, title=_("You now")),
        Page(
            diagnosis.SIGNS_AT_DIAGNOSIS,
            diagnosis.AGE_AT_DIAGNOSIS,
            optional=(diagnosis.WEIGHT_AT_DIAGNOSIS, diagnosis.HBA1C_AT_DIAGNOSIS),
            title=_("When your diabetes was found"),
        ),
        Page(
            diagnosis.GAD_ANTIBODIES,
            diagnosis.IA2_ANTIBODIES,
            diagnosis.AUTOIMMUNE_DISEASE,
            title=_("Your immune system"),
        ),
    ),
    after_result=AFTER_RESULT,
)
