"""One view for every page of questions in every instrument, and the pages where a draft ends."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils.module_loading import import_string
from django.views.decorators.http import require_http_methods, require_safe

from questionnaires.catalogue import INSTRUMENTS, instrument_for
from questionnaires.flow import Path, replay
from questionnaires.forms.page import PageForm
from questionnaires.models import Submission
from questionnaires.pages import Screen
from questionnaires.presenters import present_advice, present_answers
from questionnaires.views.access import holder_only
from questionnaires.views.question_page import back_from, question_page
from questionnaires.views.starting import not_offered, refuse_if_closed
from riskportal.web.shortcuts import form_page, posted
from riskportal.web.throttling import throttle
from scoring.advice import Level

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


def where_next(submission: Submission, path: Path, screen: Screen | None = None) -> str:
    if path.interruption:
        return submission.url("questionnaires:advice")
    if screen := screen or path.next:
        return submission.url("questionnaires:question", screen.key)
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
    path, changing = submission.path(), "change" in request.GET
    screen = path.screen(question_key, by_itself=changing)
    if screen is None:
        return redirect(where_next(submission, path))
    summary = where_next(submission, path) if changing and path.is_complete else None
    form = PageForm(screen, submission.answers, posted(request))
    if not (form.is_valid() or _cannot_wait(path, form)):
        return question_page(request, submission, path, form, summary=summary)

    # Someone who went back sees each page again. Anyone else is asked only what is missing.
    went_back = screen is not path.next and not changing
    submission.save_answers(form.answers())
    path = submission.path()
    following = path.after(question_key) if went_back else path.next
    if following or path.interruption:
        return HttpResponseRedirect(where_next(submission, path, following))
    if path.instrument.leads_to:
        # The finder's last answer starts a check, so it is counted as starting one.
        found = path.instrument.leads_to(path.record)
        return (
            refuse_if_closed(request, found)
            or throttle(request, "questionnaires:follow")
            or redirect(submission.follow_with(found))
        )
    if changing or submission.has_answers_to_confirm(path):
        return HttpResponseRedirect(where_next(submission, path))
    submit: Callable[..., HttpResponse] = import_string(settings.SUBMIT_VIEW)
    return submit(request, submission)


def _cannot_wait(path: Path, form: PageForm) -> bool:
    """Whether one answer calls for help today, so that a slip in another must not hold it up."""
    if path.interruption or not form.errors or not (answers := form.answers()):
        return False
    saved = {**path.saved, **answers}
    rules = replay(path.instrument, saved, thorough=path.thorough, extra=path.extra).interruption
    return bool(rules) and rules[0].level >= Level.SAME_DAY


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
        "is_reusing": submission.has_answers_to_confirm(path),
        "back": back_from(submission, path),
    }
    return render(request, "questionnaires/answers.html", context)


def _advice_page(request: HttpRequest, submission: Submission, path: Path) -> HttpResponse:
    advice, *more_advice = map(present_advice, path.interruption)
    context = {
        "submission": submission,
        "answers": present_answers(path),
        "back": back_from(submission, path),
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
    thorough, extra = "thorough" in request.POST, request.POST.get("extra", "")
    draft = submission.follow_with(instrument, thorough=thorough, extra=extra)
    return HttpResponseRedirect(where_next(draft, draft.path()))
