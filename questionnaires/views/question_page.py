"""Draws a question's page.

An unanswered question looks the same to everyone at the same point of a check, but for three
secrets. So it is rendered once, for a stand-in, and each visitor's secrets are filled in.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import get_language

from questionnaires.flow import Path, Step
from questionnaires.forms import form_for
from questionnaires.forms.base import QuestionForm
from questionnaires.forms.measures import ways_used
from questionnaires.models import Submission
from questionnaires.progress import Progress, progress_at
from questionnaires.questions import Question
from scoring.people import Record

_STAND_IN = UUID(int=0)
_CODE, _TOKEN = "\0code", "\0token"


def back_to(submission: Submission, question: Question | None) -> str:
    if question:
        return submission.url("questionnaires:question", question.key)
    if submission.follows_id or submission.instrument.leads_to:
        return reverse("questionnaires:home")
    return reverse("questionnaires:start", args=[submission.instrument_slug])


@dataclass(frozen=True)
class _Page:
    """All that the page shows, apart from its form and the visitor's secrets."""

    question: Question
    before: Question | None
    progress: Progress | None

    def render(
        self, request: HttpRequest, submission: Submission, form: QuestionForm[Any], **more: str
    ) -> str:
        context = {
            "submission": submission,
            "question": self.question,
            "form": form,
            "progress": self.progress,
            "address": submission.url("questionnaires:question", self.question.key),
            "back": back_to(submission, self.before),
        }
        return render_to_string("questionnaires/question.html", context | more, request)


@dataclass
class _Stencil:
    html: str = ""


@lru_cache(maxsize=2048)
def _stencil_for(*differences: object) -> _Stencil:
    return _Stencil()


def _from_stencil(
    request: HttpRequest, submission: Submission, page: _Page, earlier: Record
) -> str:
    banner = render_to_string("parts/banner.html", {"question": page.question})
    follows = bool(submission.follows_id)
    fields = page.question.inputs_for(earlier), ways_used(submission.answers)
    stencil = _stencil_for(
        page, fields, submission.instrument_slug, follows, get_language(), settings.SERVICE, banner
    )
    if not stencil.html:
        form = form_for(page.question, submission.answers, earlier)
        stand_in = Submission(
            id=_STAND_IN,
            instrument_slug=submission.instrument_slug,
            follows_id=_STAND_IN if follows else None,
        )
        stencil.html = page.render(request, stand_in, form, csrf_token=_TOKEN).replace(
            stand_in.return_code, _CODE
        )
    html = stencil.html.replace(str(_STAND_IN), str(submission.id))
    return html.replace(_CODE, submission.return_code).replace(_TOKEN, get_token(request))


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
    question = step.question
    progress = None if path.instrument.leads_to else progress_at(path, step)
    page = _Page(question, path.before(step), progress)
    address = submission.url("questionnaires:question", question.key)
    if refused or summary or any(item.name in submission.answers for item in question.inputs):
        form = refused or form_for(question, submission.answers, step.earlier)
        more = {"address": f"{address}?change", "back": summary} if summary else {}
        html = page.render(request, submission, form, **more)
    else:
        html = _from_stencil(request, submission, page, step.earlier)
    return HttpResponse(html, headers={"Content-Location": address})
