"""Draws a question's page. One that is still blank comes from a stencil."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse

from questionnaires.flow import Path, Step
from questionnaires.forms import form_for
from questionnaires.forms.base import QuestionForm
from questionnaires.forms.measures import ways_used
from questionnaires.models import Submission
from questionnaires.progress import progress_at
from questionnaires.questions import Question
from questionnaires.views.stencils import compressed, page_of_check

_TEMPLATE = "questionnaires/question.html"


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
    question, before, saved = step.question, path.before(step), submission.answers
    progress = None if path.instrument.leads_to else progress_at(path, step)

    def context_for(check: Submission) -> dict[str, Any]:
        address = check.url("questionnaires:question", question.key)
        return {
            "submission": check,
            "question": question,
            "form": refused or form_for(question, saved, step.earlier),
            "progress": progress,
            "address": f"{address}?change" if summary else address,
            "back": summary or back_to(check, before),
        }

    address = submission.url("questionnaires:question", question.key)
    if refused or summary or any(item.name in saved for item in question.inputs):
        html = render_to_string(_TEMPLATE, context_for(submission), request)
        return HttpResponse(html, headers={"Content-Location": address})
    looks = question, question.inputs_for(step.earlier), ways_used(saved), before, progress
    page = page_of_check(request, submission, _TEMPLATE, looks, context_for)
    return compressed(request, page, address)
