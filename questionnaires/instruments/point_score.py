"""What the instruments for published point scores share."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from questionnaires.instrument import Instrument
from questionnaires.instruments.common import (
    AFTER_RESULT,
    BODY_SIZE,
    FAMILY_AND_PRESSURE,
    SCREENING_ELIGIBILITY,
    SIGNS,
)
from questionnaires.pages import Page
from questionnaires.questions import Question
from scoring.advice import Pathway, Purpose
from scoring.model import Model

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


def point_score(
    slug: str, *items: Question, title: "Text", credit: "Text", score: Model
) -> Instrument:
    """The pages that every screening check has, then one of any other items that it scores."""
    own = [Page(*items, title=_("A few more for this score"))] if items else []
    return Instrument(
        slug=slug,
        pathway=Pathway(Purpose.SCREENING, score),
        title=title,
        summary=_("Get your points on this score, next to our own estimate of your risk."),
        credit=credit,
        bring=_("You need your height and weight. A tape measure helps, but you can do without."),
        signs=SIGNS,
        eligibility=SCREENING_ELIGIBILITY,
        questions=(BODY_SIZE, FAMILY_AND_PRESSURE, *own),
        after_result=AFTER_RESULT,
    )
