"""Renders a page of questions."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from questionnaires.flow import Path
from questionnaires.forms.measures import unit_options_used
from questionnaires.forms.page import PageForm
from questionnaires.models import Submission
from questionnaires.pages import Screen
from questionnaires.progress import progress_at
from riskportal.languages.catalogues import is_translating


def back_from(submission: Submission, path: Path, screen: Screen | None = None) -> str:
    """The last page seen before this screen, or before the end."""
    if earlier := path.screens_before(screen):
        return submission.url("questionnaires:question", earlier[-1].key)
    if submission.follows_id or submission.instrument.leads_to:
        return reverse("questionnaires:home")
    return reverse("questionnaires:start", args=[submission.instrument_slug])


def question_page(
    request: HttpRequest,
    submission: Submission,
    path: Path,
    form: PageForm,
    *,
    summary: str | None = None,
) -> HttpResponse:
    """`summary` is the page to return to, for someone who came from it to change an answer."""
    screen = form.screen
    is_aside = path.instrument.leads_to or path.extra
    in_order = screen in path.screens and not is_aside
    context = {
        "submission": submission,
        "screen": screen,
        "form": form,
        "blank_form_key": None if form.errors else _blank_form_key(submission, screen),
        "progress": progress_at(path, screen) if in_order else None,
        "back": summary or back_from(submission, path, screen),
    }
    return render(request, "questionnaires/question.html", context)


def _blank_form_key(submission: Submission, screen: Screen) -> list[object] | None:
    """All that a blank form's fields depend on. None if they show an answer, so not cached."""
    if is_translating():  # an admin can change a translation, and its gaps must be seen
        return None
    questions, saved = screen.questions, submission.answers
    if any(item.name in saved for question in questions for item in question.inputs):
        return None
    asked = [item.name for question in questions for item in question.inputs_for(screen.earlier)]
    return [submission.instrument_slug, screen.is_shared, *asked, *sorted(unit_options_used(saved))]
