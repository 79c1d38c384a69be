"""The patient's screen: the result in hand, measurements, the recall, notes and history."""

from contextlib import suppress
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.core.exceptions import BadRequest
from django.db.models import Q
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from riskportal.audit.log import Action
from riskportal.practices import changes, drafts, filing, joining, patients, presenters
from riskportal.practices.forms.reviewing import (
    AssignmentForm,
    DecisionForm,
    MessageForm,
    NoteForm,
    RecallForm,
    ReferralForm,
)
from riskportal.practices.models import Decision, Membership, Patient, Review, ReviewDraft
from riskportal.results.current import current_report, outranked_by_a_test
from riskportal.results.figures import figures_for
from scoring.model import Audience

CHANGED = "This result changed after you opened it, so that was not done. What you typed is kept."
MOST_LOOK_ALIKES = 5


def version_seen(request: HttpRequest) -> int:
    try:
        return int(request.POST["version"])
    except (KeyError, ValueError):
        raise BadRequest from None


def just_filed(request: HttpRequest, member: Membership) -> list[Decision]:
    """The decisions that led to this page, for as long as they can be undone."""
    with suppress(KeyError, ValueError):
        theirs = filing.undoable(member).filter(filing=UUID(request.GET["filed"]))
        return list(theirs.select_related("review__patient"))
    return []


def _record(patient: Patient, review: Review | None) -> dict[str, Any]:
    reviews, measured = presenters.latest_reviews(patient), presenters.measured(patient)
    return {
        "patient": patient,
        "recalls": patient.recalls.standing().select_related("recorded_by"),
        "entries": presenters.notes_and_decisions(patient),
        "measurements": presenters.measurement_rows(measured),
        "earlier": [each for each in reviews if each != review],
        "history": presenters.charts(reviews, measured),
    }


def _render(
    request: HttpRequest,
    member: Membership,
    context: dict[str, Any],
    sent: dict[str, BaseForm],
    status: HTTPStatus,
) -> HttpResponse:
    refused = [form for form in sent.values() if form.errors]
    context |= {"membership": member, "refused": refused, **sent}
    return render(request, "practices/review.html", context, status=status)


def show_patient(
    request: HttpRequest, member: Membership, patient: Patient, **sent: BaseForm
) -> HttpResponse:
    """For a patient who has no result."""
    changes.audit(Action.VIEW_PATIENT, member, patient.id)
    blank = {"note": NoteForm(), "recall": RecallForm(patient, None)}
    return _render(request, member, _record(patient, None) | blank, sent, HTTPStatus.OK)


def show_review(
    request: HttpRequest,
    member: Membership,
    review: Review,
    *,
    is_conflict: bool = False,
    **sent: BaseForm,
) -> HttpResponse:
    """`sent` are forms to show as they were posted. The rest start from this person's draft."""
    colleague = review.opened_by if review.is_with_a_colleague_of(member) else None
    changes.note_opened(review, member)
    patient, typed = review.patient, drafts.typed_by(review, member.user)
    alike = patients.look_alikes(patient)
    context = _record(patient, review) | {
        "review": review,
        "identity": review.identity,
        "is_joined": joining.is_joined(review),
        "look_alikes": alike[:MOST_LOOK_ALIKES],
        "more_look_alikes": len(alike[MOST_LOOK_ALIKES:]),
        "report": current_report(review.result),
        "told": review.sent_result.report,
        "outranked": review.outranks_its_result or outranked_by_a_test(review.result),
        "inputs": presenters.input_rows(review.result),
        "unasked": presenters.unasked_rows(review.result),
        "figures": figures_for(review.result, Audience.CLINICIAN),
        "decided": review.standing_decision(),
        "undoable": filing.undoable(member).filter(review=review).first(),
        "filed": just_filed(request, member),
        "colleague": colleague,
        "unfiled": _unfiled_text(review, member),
        "form": DecisionForm(review, chosen=typed.get("action")),
        "recall": RecallForm(patient, review, typed if "recall_on" in typed else None),
        "message": MessageForm(review, initial=typed),
        "note": NoteForm(initial=typed),
        "referral": ReferralForm(initial=typed),
        "assignment": AssignmentForm(review),
        "typed": typed,
    }
    status = HTTPStatus.CONFLICT if is_conflict else HTTPStatus.OK
    return _render(request, member, context, sent, status)


def _unfiled_text(review: Review, member: Membership) -> list[ReviewDraft]:
    """All but what is already in this person's own boxes."""
    held = ReviewDraft.objects.filter(review__patient=review.patient).select_related("author")
    in_own_boxes = Q(review=review, author=member.user)
    if review.closed_at:
        in_own_boxes &= ~Q(typed__has_key="message")
    return list(held.filter(typed__has_any_keys=drafts.FILED).exclude(in_own_boxes))
