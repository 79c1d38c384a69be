"""One person after another. A result is open only in the session that made it, until the next."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from riskportal.audit.log import Action
from riskportal.practices import changes, sending
from riskportal.practices.access import member_required
from riskportal.practices.face_to_face import submitting
from riskportal.practices.face_to_face.forms import AnswersForm, DetailsForm, VenueForm
from riskportal.practices.models import Identity, Membership, Review, Role
from riskportal.results.letters import print_letter
from riskportal.results.models import Result
from riskportal.results.views import result_context
from riskportal.web.shortcuts import form_page, posted
from scoring.advice import Level

VENUE = "face_to_face_venue"
tester_required = member_required(Role.OUTREACH, Role.CLINICIAN)


def _open_results(request: HttpRequest, member: Membership) -> dict[str, str]:
    """The venue of each, by its submission's id. A second tab may have a second person."""
    return dict(request.session.get(f"face_to_face_{member.id}", {}))


def _keep_open(request: HttpRequest, member: Membership, venues: dict[str, str]) -> None:
    request.session[f"face_to_face_{member.id}"] = venues


def _result_of(request: HttpRequest, member: Membership, key: UUID) -> Result:
    if str(key) not in _open_results(request, member):
        raise Http404
    return get_object_or_404(Result, submission=key)


def _to_result(member: Membership, key: UUID) -> HttpResponse:
    return redirect(member.practice.url("practices:face_to_face:result", key))


def _to_change(request: HttpRequest, member: Membership) -> Result | None:
    if (key := request.GET.get("change")) is None:
        return None
    if key not in _open_results(request, member):
        raise Http404
    return get_object_or_404(Result, submission=key)


def _sent_already(request: HttpRequest, member: Membership, result: Result) -> HttpResponse:
    practice = member.practice
    messages.warning(request, f"This was sent already. To correct it, call {practice.phone}.")
    return _to_result(member, result.submission_id)


@form_page
@tester_required
def check(request: HttpRequest, membership: Membership) -> HttpResponse:
    """For a new person, or with `?change=` for the answers of a result that has not been sent."""
    venues, mistaken = _open_results(request, membership), _to_change(request, membership)
    place = venues.pop(str(mistaken.submission_id)) if mistaken else request.session.get(VENUE, "")
    venue = VenueForm(posted(request), initial={"venue": place})
    saved = mistaken.submission.answers if mistaken and request.method != "POST" else None
    form = AnswersForm(posted(request), saved)
    if request.method == "POST":
        path = submitting.path_of(form.answers())
        if venue.is_valid():
            place = request.session[VENUE] = venue.cleaned_data["venue"]
        # An emergency does not wait for the rest of the page.
        if (venue.is_valid() and form.is_valid()) or submitting.is_emergency(path):
            if mistaken is None:
                result = submitting.submit(path, membership)
            elif corrected := submitting.replace(mistaken, path, membership):
                result = corrected
                messages.success(request, "Changed. Throw away any letter that you printed before.")
            else:
                return _sent_already(request, membership, mistaken)
            _keep_open(request, membership, venues | {str(result.submission_id): place})
            return _to_result(membership, result.submission_id)
    elif mistaken:
        if Review.objects.filter(sent_result=mistaken).exists():
            return _sent_already(request, membership, mistaken)
    elif left_open := Result.objects.filter(submission__in=map(UUID, venues)).order_by("id").last():
        messages.info(request, "Finish with this person first, then choose “Next person”.")
        return _to_result(membership, left_open.submission_id)
    context = {"membership": membership, "venue": venue, "form": form}
    return render(request, "face_to_face/check.html", context)


@form_page
@tester_required
def result_page(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    result, practice = _result_of(request, membership, key), membership.practice
    is_sent = Review.objects.filter(sent_result=result).exists()
    may_send = not is_sent and result.level < Level.EMERGENCY
    form = DetailsForm(result, posted(request)) if may_send else None
    if "print" in request.POST:
        return _letter(request, membership, result, form.addressee() if form else None)
    if form and form.is_valid() and practice.is_accepting:
        venue = _open_results(request, membership)[str(key)]
        with transaction.atomic():
            review = sending.send(result, practice, form.identity(), None, venue=venue)
            changes.audit(Action.SEND_FACE_TO_FACE, membership, review.id)
        return redirect(request.path)
    if is_sent and request.method == "POST":
        messages.warning(request, "This result was sent already, so these details were not saved.")
    changes.audit(Action.VIEW_RESULT, membership, result.submission.kept_for or key)
    context = {"membership": membership, "key": key, "form": form, "is_sent": is_sent}
    context["asks_details"] = form is not None and (practice.is_accepting or form.is_bound)
    return render(request, "face_to_face/result.html", result_context(result) | context)


def _letter(
    request: HttpRequest, member: Membership, result: Result, typed: object = None
) -> HttpResponse:
    """Shown and not downloaded, so that letters do not pile up on a shared computer."""
    key = result.submission_id
    changes.audit(Action.DOWNLOAD_LETTER, member, result.submission.kept_for or key)
    context = {
        "addressee": typed or Identity.objects.filter(review__sent_result=result).first(),
        "venue": _open_results(request, member)[str(key)],
    }
    pdf = print_letter("face_to_face/letter.html", result_context(result) | context)
    return HttpResponse(pdf, "application/pdf", headers={"Content-Disposition": "inline"})


@require_safe
@tester_required
def letter(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    return _letter(request, membership, _result_of(request, membership, key))


@require_POST
@tester_required
def next_person(request: HttpRequest, membership: Membership) -> HttpResponse:
    venues = _open_results(request, membership)
    venues.pop(request.POST.get("result", ""), None)
    _keep_open(request, membership, venues)
    return redirect(membership.practice.url("practices:face_to_face:check"))
