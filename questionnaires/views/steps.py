"""One view for every question of every instrument, and the pages where a draft ends."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from questionnaires.catalogue import INSTRUMENTS, instrument_for
from questionnaires.flow import Path
from questionnaires.forms import form_for
from questionnaires.models import Submission
from questionnaires.presenters import present_advice, present_answers
from questionnaires.questions import Question
from questionnaires.views.access import holder_only
from questionnaires.views.question_page import back_to, question_page
from questionnaires.views.starting import not_offered, refuse_if_closed
from riskportal.web.shortcuts import form_page
from riskportal.web.throttling import throttle

More = ParamSpec("More")


def _draft_only(
    view: Callable[Concatenate[HttpRequest, Submission, More], HttpResponse],
) -> Callable[Concatenate[HttpRequest, Submission, More], HttpResponse]:
    """A result opens without its instrument. A draft of a retired one cannot be finished."""

    @wraps(view)
    def guarded(
        request: HttpRequest, submission: Submission, /, *args: More.args, **kwargs: More.kwargs
    ) -> HttpResponse:
        if submission.submitted_at:
            return redirect(submission.url("results:result"))
        if submission.is_retired:
            return not_offered(request)
        return view(request, submission, *args, **kwargs)

    return guarded


def where_next(submission: Submission, path: Path, question: Question | None = None) -> str:
    if path.interruption:
        return submission.url("questionnaires:advice")
    if question := question or path.next:
        return submission.url("questionnaires:question", question.key)
    if path.instrument.leads_to:
        return submission.url("questionnaires:question", path.steps[-1].question.key)
    return submission.url("questionnaires:answers")


@require_safe
@holder_only
@_draft_only
def resume(request: HttpRequest, submission: Submission) -> HttpResponse:
    return redirect(where_next(submission, submission.path()))


@form_page
@holder_only
@_draft_only
def question(request: HttpRequest, submission: Submission, question_key: str) -> HttpResponse:
    path = submission.path()
    step = path.step(question_key)
    if step is None:
        return redirect(where_next(submission, path))
    changing = "change" in request.GET
    summary = where_next(submission, path) if changing and path.is_complete else None
    if request.method != "POST" or request.POST.get("page", question_key) != question_key:
        return question_page(request, submission, path, step, summary=summary)
    form = form_for(step.question, submission.answers, step.earlier, request.POST)
    if not form.is_valid():
        return question_page(request, submission, path, step, form, summary=summary)

    submission.save_answers(form.answers())
    path = submission.path()
    # Someone who went back sees each page again. Anyone else is asked only what is missing.
    went_back = step.answers is not None and not changing
    following = path.after(question_key) if went_back else path.next
    if following is None and path.instrument.leads_to:
        # The finder's last answer starts a check, so it is counted as starting one.
        found = INSTRUMENTS[path.instrument.leads_to(path.record)]
        return (
            refuse_if_closed(request, found)
            or throttle(request, "questionnaires:follow")
            or redirect(submission.follow_with(found))
        )
    return HttpResponseRedirect(where_next(submission, path, following))


@require_safe
@holder_only
@_draft_only
def ending(request: HttpRequest, submission: Submission) -> HttpResponse:
    """Check your answers or, where the check has ended early, the advice that ended it."""
    path = submission.path()
    if (address := where_next(submission, path)) != request.path:
        return redirect(address)
    return (_advice_page if path.interruption else _summary_page)(request, submission, path)


def _summary_page(request: HttpRequest, submission: Submission, path: Path) -> HttpResponse:
    context = {
        "submission": submission,
        "answers": present_answers(path),
        "back": back_to(submission, path.before(None)),
    }
    return render(request, "questionnaires/answers.html", context)


def _advice_page(request: HttpRequest, submission: Submission, path: Path) -> HttpResponse:
    advice, *more_advice = map(present_advice, path.interruption)
    context = {
        "submission": submission,
        "answers": present_answers(path),
        "back": back_to(submission, path.before(None)),
        "advice": advice,
        "more_advice": more_advice,
        "next_instrument": instrument_for(path.interruption[0].next_purpose),
    }
    return render(request, "questionnaires/advice.html", context)


@require_http_methods(["POST"])
@holder_only
def follow(request: HttpRequest, submission: Submission) -> HttpResponse:
    """Start the next check, or this one again, from the answers given so far."""
    instrument = INSTRUMENTS.get(request.POST.get("check") or submission.instrument_slug)
    if instrument is None:
        return not_offered(request)
    if refusal := refuse_if_closed(request, instrument):
        return refusal
    return redirect(submission.follow_with(instrument, thorough="thorough" in request.POST))
