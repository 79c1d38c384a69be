"""Submitting a draft, and the result's page, letters and reminder."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from questionnaires.catalogue import INSTRUMENTS
from questionnaires.models import Submission
from questionnaires.views.access import holder_only
from riskportal.languages.catalogues import in_english, is_translating
from riskportal.languages.middleware import language_of
from riskportal.results import submitting
from riskportal.results.current import current_report
from riskportal.results.letters import print_letter
from riskportal.results.local_services import local_services
from riskportal.results.models import Result
from riskportal.results.reminders import calendar_file, recheck_date
from riskportal.results.summary import is_urgent, summarise
from riskportal.results.translating import translated_report


def result_context(result: Result) -> dict[str, Any]:
    with in_english():
        english = current_report(result)
    report = current_report(result, translated_report(result)) if is_translating() else english
    return {
        "result": result,
        "english_report": english,
        "report": report,
        "advice": report["advice"][0],
        "headline": next(iter(report["risks"]), None),
        "summary": summarise(result, report),
        "is_urgent": is_urgent(report["advice"][0]),
        "local_services": local_services(report),
        "recheck_on": None if report["check_again"] else recheck_date(result),
        "next_instrument": INSTRUMENTS.get(report["next_check"] or ""),
    }


def _letter_context(request: HttpRequest, result: Result) -> dict[str, Any]:
    return {"reads": language_of(request), **result_context(result)}


def download(content: bytes, content_type: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def submit_opened(request: HttpRequest, submission: Submission) -> HttpResponse:
    """For a view that has opened the submission already."""
    return redirect(submitting.submit(submission) or submission)


submit = require_POST(holder_only(submit_opened))


@require_safe
@holder_only
def result_page(request: HttpRequest, submission: Submission) -> HttpResponse:
    if not submission.submitted_at:
        return redirect(submission)
    context = {"submission": submission, **result_context(submission.result)}
    return render(request, "results/result.html", context)


@require_safe
@holder_only
def letter(request: HttpRequest, submission: Submission, large: bool = False) -> HttpResponse:
    result = get_object_or_404(Result, submission=submission)
    context = _letter_context(request, result)
    pdf = print_letter("letters/result.html", context, large=large, visitor=request)
    name = f"letter-{result.reference}{'-large-print' if large else ''}.pdf"
    return download(pdf, "application/pdf", name)


@require_safe
@holder_only
def printable_letter(request: HttpRequest, submission: Submission) -> HttpResponse:
    """An app's own browser may hand a download to a program that lacks our cookie."""
    result = get_object_or_404(Result, submission=submission)
    context = {"printable": True, **_letter_context(request, result)}
    return render(request, "letters/printable.html", context)


@require_safe
@holder_only
def reminder(request: HttpRequest, submission: Submission) -> HttpResponse:
    result = get_object_or_404(Result, submission=submission)
    if (day := result_context(result)["recheck_on"]) is None:
        raise Http404
    file = calendar_file(result, day, request.build_absolute_uri("/"))
    return download(file, "text/calendar; charset=utf-8", "reminder.ics")
