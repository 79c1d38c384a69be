"""What the instruments for published point scores share."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import about, body, history
from questionnaires.instrument import Instrument
from questionnaires.instruments.common import (
    CLOSING,
    SCREENING_ELIGIBILITY,
    SIGNS,
)
from questionnaires.questions import Question
from scoring.advice import Pathway, Purpose
from scoring.model import Model

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


def point_score(
    slug: str, *items: Question, title: "Text", credit: "Text", score: Model
) -> Instrument:
    """A published score's own items, then what our model and the safety rules also need."""
    unscored = (
        history.RAISED_GLUCOSE,
        about.ETHNICITY,
        body.WAIST,
        history.FAMILY,
        history.HIGH_BLOOD_PRESSURE,
    )
    return Instrument(
        slug=slug,
        pathway=Pathway(Purpose.SCREENING, score),
        title=title,
        summary=_("Get your points on this score, next to our own estimate of your risk."),
        credit=credit,
        bring=_("You need your height and weight. A tape measure helps, but you can do without."),
        signs=SIGNS,
        eligibility=SCREENING_ELIGIBILITY,
        questions=tuple(dict.fromkeys((body.HEIGHT_AND_WEIGHT, *items, *unscored))),
        closing=CLOSING,
    )
