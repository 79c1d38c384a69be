"""Two questions that lead to the right instrument."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import about, diagnosis
from questionnaires.conditions import answered
from questionnaires.instrument import Instrument
from questionnaires.instruments.blood_results import BLOOD_RESULTS
from questionnaires.instruments.diabetes_risk import DIABETES_RISK
from questionnaires.instruments.diabetes_type import DIABETES_TYPE
from questionnaires.instruments.heart_risk import HEART_RISK
from scoring import inputs
from scoring.people import Record


def _right_instrument(record: Record) -> Instrument:
    if record["diabetes"] == "none":
        return BLOOD_RESULTS if record["has_blood_results"] == "yes" else DIABETES_RISK
    return DIABETES_TYPE if record["newly_diagnosed"] == "yes" else HEART_RISK


FINDER = Instrument(
    slug="find",
    title=_("Find the right check"),
    summary=_("Answer two questions, and we will take you to the right check."),
    questions=(
        about.DIABETES,
        about.HAS_BLOOD_RESULTS.only_if(answered(inputs.DIABETES, "none")),
        diagnosis.NEWLY_DIAGNOSED,
    ),
    leads_to=_right_instrument,
)
