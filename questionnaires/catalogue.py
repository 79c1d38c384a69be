"""The instruments in use. To retire one, take it out: its stored results still open."""

from questionnaires.instrument import Instrument
from questionnaires.instruments.ada import ADA
from questionnaires.instruments.ausdrisk import AUSDRISK
from questionnaires.instruments.blood_results import BLOOD_RESULTS
from questionnaires.instruments.canrisk import CANRISK
from questionnaires.instruments.diabetes_risk import DIABETES_RISK
from questionnaires.instruments.diabetes_type import DIABETES_TYPE
from questionnaires.instruments.finder import FINDER
from questionnaires.instruments.findrisc import FINDRISC
from questionnaires.instruments.heart_risk import HEART_RISK
from questionnaires.instruments.leicester import LEICESTER
from scoring.advice import Purpose

__all__ = [
    "BLOOD_RESULTS",
    "DIABETES_RISK",
    "DIABETES_TYPE",
    "FINDER",
    "HEART_RISK",
    "INSTRUMENTS",
    "MAIN_INSTRUMENTS",
    "POINT_SCORES",
    "SCORED_INSTRUMENTS",
    "instrument_for",
]

MAIN_INSTRUMENTS = (DIABETES_RISK, BLOOD_RESULTS, DIABETES_TYPE, HEART_RISK)
POINT_SCORES = (ADA, CANRISK, LEICESTER, AUSDRISK, FINDRISC)
SCORED_INSTRUMENTS = (*MAIN_INSTRUMENTS, *POINT_SCORES)
INSTRUMENTS = {instrument.slug: instrument for instrument in (*SCORED_INSTRUMENTS, FINDER)}
TRANSLATED_INSTRUMENTS = (DIABETES_RISK, FINDER)


def instrument_for(purpose: Purpose | None) -> Instrument | None:
    """The main instrument that serves the purpose to which some advice leads on."""
    serving = (
        each for each in MAIN_INSTRUMENTS if each.pathway and each.pathway.purpose is purpose
    )
    return next(serving, None)
