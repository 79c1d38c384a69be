"""Renders a question's page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from questionnaires.flow import Path, Step
from questionnaires.forms import form_for
from questionnaires.forms.base import QuestionForm
from questionnaires.forms.measures import unit_options_used
from questionnaires.models import Submission
from questionnaires.progress import progress_at
from questionnaires.questions import Question


def back_to(submission: Submission, question: Question | None) -> str:
    if question:
        return submission.url("questionnaires:question", question.key)
    if submission.follows_id or submission.instrument.leads_to:
        return reverse("questionnaires:home")
    return reverse("questionnaires:start", args=[submission.instrument_slug])


def question_page(
    request: HttpRequest,
    submission: Submission,
    path: Path,
    step: Step,
    refused: QuestionForm[Any] | None = None,
    *,
    summary: str | None = None,
) -> HttpResponse:
    """`summary` is the page to return to, for someone who came from it to change an answer."""
    question, saved = step.question, submission.answers
    address = submission.url("questionnaires:question", question.key)
    context = {
        "submission": submission,
        "question": question,
        "form": refused or form_for(question, saved, step.earlier),
        "blank_form_key": None if refused else _blank_form_key(submission, step),
        "progress": None if path.instrument.leads_to else progress_at(path, step),
        "address": f"{address}?change" if summary else address,
        "back": summary or back_to(submission, path.before(step)),
    }
    return render(request, "questionnaires/question.html", context)


def _blank_form_key(submission: Submission, step: Step) -> list[str] | None:
    """All that a blank form's fields depend on. None if they show an answer, so not cached."""
    question, saved = step.question, submission.answers
    if any(item.name in saved for item in question.inputs):
        return None
    asked = [item.name for item in question.inputs_for(step.earlier)]
    return [submission.instrument_slug, question.key, *asked, *sorted(unit_options_used(saved))]
