"""Signs that a new diagnosis may be type 1."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import about, blood, body, diagnosis
from questionnaires.instrument import Instrument
from questionnaires.instruments.common import (
    CLOSING,
    ELIGIBILITY,
    IN_SCOPE,
    SIGNS,
)
from scoring.advice import Pathway, Purpose

DIABETES_TYPE = Instrument(
    slug="diabetes-type",
    pathway=Pathway(Purpose.DIABETES_TYPE),
    title=_("Check for signs of type 1 diabetes"),
    summary=_("For adults told in the past year that they have diabetes."),
    bring=_("It helps to know your weight and test results from when it was found."),
    signs=SIGNS,
    eligibility=(
        *ELIGIBILITY,
        diagnosis.NEWLY_DIAGNOSED.only_if(IN_SCOPE & diagnosis.NEWLY_DIAGNOSED.when),
    ),
    questions=(
        diagnosis.INSULIN,
        diagnosis.INSULIN_NOT_WORKING,
        diagnosis.KETONES,
        diagnosis.SIGNS_AT_DIAGNOSIS,
        diagnosis.AGE_AT_DIAGNOSIS,
        body.HEIGHT_AND_WEIGHT,
        diagnosis.WEIGHT_AT_DIAGNOSIS,
        diagnosis.HBA1C_AT_DIAGNOSIS,
        blood.HBA1C,
        diagnosis.GAD_ANTIBODIES,
        diagnosis.IA2_ANTIBODIES,
        diagnosis.AUTOIMMUNE_DISEASE,
        about.ETHNICITY,
    ),
    closing=CLOSING,
)
