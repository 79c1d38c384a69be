"""An invited patient's side: opening their link, and sending the result back."""

from datetime import date
from functools import partial
from http import HTTPStatus

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from questionnaires.catalogue import DIABETES_RISK
from questionnaires.models import Submission
from questionnaires.views.access import holder_only, open_in_browser
from questionnaires.views.starting import refuse_if_closed
from riskportal.languages.middleware import PARAMETER, has_chosen, language_of
from riskportal.languages.offered import nearest_offered
from riskportal.practices import sending
from riskportal.practices.campaigns import actions, links, reviews
from riskportal.practices.campaigns.forms import DateOfBirthForm
from riskportal.practices.campaigns.models import Participant
from riskportal.results.models import Result
from riskportal.web.logs import security_log
from riskportal.web.shortcuts import form_page, once, posted


def _gone(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/link_gone.html", status=HTTPStatus.NOT_FOUND)


def _is_them(request: HttpRequest, participant: Participant, born: date) -> bool:
    if not (is_right := links.is_their_birthday(participant, born)):
        security_log.warning("Wrong date of birth for a personal link", extra={"request": request})
    return is_right


@transaction.atomic
def _go_on(request: HttpRequest, participant: Participant) -> HttpResponse:
    declines = "decline" in request.POST
    actions.note_choice(participant, declines=declines)
    if declines:
        context = {"practice": participant.patient.practice}
        return render(request, "campaigns/declined.html", context)
    return open_in_browser(request, partial(links.open_check, participant))


@never_cache
@form_page
def personal_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Until the date of birth is given, working links differ only in their language."""
    if (participant := links.find(secret)) is None:
        return _gone(request)
    if refusal := refuse_if_closed(request, DIABETES_RISK):
        return refusal
    listed = participant.language and nearest_offered(participant.language)
    if listed and request.method == "GET" and not has_chosen(request):
        return redirect(f"{request.path}?{PARAMETER}={listed}")
    form = DateOfBirthForm(posted(request))
    if form.is_valid():
        if once(request, "birthday", lambda: _is_them(request, participant, form.born)):
            return _go_on(request, participant)
        if links.find(secret) is None:
            return _gone(request)
        form.add_error("day", _("That is not the date that your surgery has. Check it"))
    return render(request, "campaigns/personal_link.html", {"form": form})


@require_POST
@holder_only
def reply(request: HttpRequest, submission: Submission) -> HttpResponse:
    result = get_object_or_404(Result, submission=submission)
    if not sending.may_be_sent(result):
        return redirect(result.get_absolute_url() + "#sent")
    participant = links.invited_as(result)
    if participant is None or hasattr(result, "review"):
        return redirect(submission.url("practices:choose"))
    practice = participant.patient.practice
    if not practice.is_accepting:
        return redirect(submission.url("practices:send", practice.slug))
    asked = "interpreter" in request.POST
    reviews.send_as_invited(result, participant, language_of(request), needs_interpreter=asked)
    return redirect(result.get_absolute_url() + "#sent")
