"""The patient's side: arriving by a practice's link, and sending it a result."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from questionnaires.catalogue import DIABETES_RISK, FINDER, INSTRUMENTS
from questionnaires.instrument import Instrument
from questionnaires.models import Submission
from questionnaires.return_codes import digest
from questionnaires.views.access import holder_only, open_in_browser
from questionnaires.views.starting import not_offered, refuse_if_closed
from riskportal.languages.middleware import language_of
from riskportal.practices import sending
from riskportal.practices.forms.sending import PracticeForm, SendingForm
from riskportal.practices.models import CheckInvitation, Practice
from riskportal.results.models import Result
from riskportal.results.translating import translated_report
from riskportal.web.shortcuts import form_page, posted
from riskportal.web.throttling import network_of


def _start(request: HttpRequest, practice: Practice, instrument: Instrument) -> HttpResponse:
    return refuse_if_closed(request, instrument) or open_in_browser(
        request, lambda holder: Submission.objects.start(instrument, holder, invited_by=practice.id)
    )


@never_cache
@form_page
def welcome(request: HttpRequest, slug: str) -> HttpResponse:
    practice = get_object_or_404(Practice, slug=slug)
    if request.method == "POST":
        return _start(request, practice, FINDER if "find" in request.POST else DIABETES_RISK)
    context = {"practice": practice, "instrument": DIABETES_RISK, "may_choose": True}
    return render(request, "practices/welcome.html", context)


@never_cache
@form_page
@transaction.atomic
def invited(request: HttpRequest, secret: str) -> HttpResponse:
    """Only pressing Start uses the link up, since message apps open links to preview them."""
    invitations = CheckInvitation.objects.select_for_update()
    invitation = invitations.filter(
        secret_hash=digest(secret), expires_at__gt=timezone.now()
    ).first()
    if invitation is None:
        return render(request, "practices/invitation_gone.html", status=404)
    practice, instrument = invitation.practice, INSTRUMENTS.get(invitation.instrument_slug)
    if instrument is None:
        return not_offered(request)
    if refusal := refuse_if_closed(request, instrument):
        return refusal
    if request.method == "POST":
        invitation.delete()
        return _start(request, practice, instrument)
    return render(
        request, "practices/welcome.html", {"practice": practice, "instrument": instrument}
    )


@form_page
@holder_only
def choose_practice(request: HttpRequest, submission: Submission) -> HttpResponse:
    result = get_object_or_404(Result, submission=submission)
    if not sending.may_be_sent(result):
        return redirect(result)
    form = PracticeForm(posted(request))
    if form.is_valid():
        return redirect(submission.url("practices:send", form.cleaned_data["practice"].slug))
    context = {"form": form, "back": result.get_absolute_url()}
    return render(request, "practices/choose.html", context)


@form_page
@holder_only
def send(request: HttpRequest, submission: Submission, to: str) -> HttpResponse:
    result = get_object_or_404(Result, submission=submission)
    practice = get_object_or_404(Practice, slug=to)
    if not sending.may_be_sent(result):
        return redirect(result)
    form = SendingForm(result, posted(request))
    accepting = practice.is_accepting
    if accepting and form.is_valid():
        identity = form.identity(language_of(request))
        sending.send(result, practice, identity, form.carer(), network_of(request))
        return redirect(result.get_absolute_url() + "#sent")
    context = {
        "submission": submission,
        "practice": practice,
        "form": form if accepting else None,
        "advice": translated_report(result)["advice"][0],
        "back": result.get_absolute_url(),
    }
    return render(request, "practices/send.html", context)
