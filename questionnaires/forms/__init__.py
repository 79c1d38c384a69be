"""Turns a question into its form, and a valid form into answers."""

from typing import TYPE_CHECKING

from questionnaires.answers import Answers
from questionnaires.forms.base import QuestionForm
from questionnaires.forms.choices import PickOneForm, PickSeveralForm, TickAllForm
from questionnaires.forms.measures import MeasureForm
from questionnaires.questions import Measure, PickOne, PickSeveral, Question, TickAll
from scoring.people import Record

if TYPE_CHECKING:
    from typing import Any

    from django.http import QueryDict

_FORMS: "dict[type[Question], type[QuestionForm[Any]]]" = {
    PickSeveral: PickSeveralForm,
    PickOne: PickOneForm,
    TickAll: TickAllForm,
    Measure: MeasureForm,
}


def form_for(
    question: Question,
    saved: Answers,
    earlier: Record,
    data: "QueryDict | None" = None,
    *,
    by_clinician: bool = False,
) -> "QuestionForm[Any]":
    """A clinician gives the day and source of a measurement, and the public roughly when."""
    form = next(form for kind, form in _FORMS.items() if isinstance(question, kind))
    return form(question, saved, earlier, data, by_clinician=by_clinician)
