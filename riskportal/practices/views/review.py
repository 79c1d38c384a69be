"""One result on one screen, and the actions on it."""

from collections.abc import Callable
from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from riskportal.practices import changes, inbox, presenters
from riskportal.practices.access import member_required, review_of
from riskportal.practices.forms.reviewing import AssignmentForm, DecisionForm, ReferralForm
from riskportal.practices.matching import confirmed_before
from riskportal.practices.models import Decision, Membership, Review, Role
from riskportal.results.figures import figures_for
from scoring.model import Audience

CHANGED = "Someone changed this result after you opened it, so nothing was saved. Check it again."


def version_seen(request: HttpRequest) -> int:
    try:
        return int(request.POST["version"])
    except (KeyError, ValueError):
        raise BadRequest from None


def _screen(
    request: HttpRequest,
    membership: Membership,
    review: Review,
    form: DecisionForm,
    status: HTTPStatus = HTTPStatus.OK,
) -> HttpResponse:
    colleague = review.opened_by if review.is_with_a_colleague_of(membership) else None
    changes.note_opened(review, membership)
    linked = presenters.latest_reviews(review)
    context = {
        "membership": membership,
        "review": review,
        "identity": review.identity,
        "report": review.result.report,
        "told": review.sent_result.report,
        "inputs": presenters.input_rows(review.result),
        "unasked": presenters.unasked_rows(review.result),
        "figures": figures_for(review.result, Audience.CLINICIAN),
        "decisions": review.decisions.select_related("decided_by"),
        "colleague": colleague,
        "also_waiting": review.practice.reviews.open()
        .filter(patient=review.patient)
        .exclude(id=review.id),
        "would_link": 0
        if review.identity.matched_at
        else confirmed_before(review.identity).count(),
        "earlier": [each for each in linked if each != review],
        "history": presenters.history(linked),
        "form": form,
        "assignment": AssignmentForm(review),
        "referral": ReferralForm(),
    }
    return render(request, "practices/review.html", context, status=status)


@require_safe
@member_required()
def review_page(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    return _screen(request, membership, review, DecisionForm(review))


@require_safe
@member_required()
def next_review(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    return redirect(inbox.next_after(review_of(membership, key), membership) or membership.practice)


@require_POST
@member_required(Role.CLINICIAN)
def decide(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review, seen = review_of(membership, key), version_seen(request)
    form = DecisionForm(review, request.POST)
    try:
        if seen != review.version:
            raise changes.ChangedMeanwhileError
        if not form.is_valid():
            return _screen(request, membership, review, form)
        matched = form.cleaned_data.get("matched", False)
        changes.decide(key, seen, membership, form.decision(), matched=matched)
    except changes.ChangedMeanwhileError:
        messages.warning(request, CHANGED)
        return _screen(request, membership, review_of(membership, key), form, HTTPStatus.CONFLICT)
    messages.success(request, f"Filed the last result: {form.decision()}.")
    return redirect(inbox.next_after(review, membership) or membership.practice)


def _act(request: HttpRequest, review: Review, change: Callable[[int], None]) -> HttpResponse:
    try:
        change(version_seen(request))
    except changes.ChangedMeanwhileError:
        messages.warning(request, CHANGED)
    return redirect(review)


@require_POST
@member_required()
def match(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    change = changes.unmatch if "undo" in request.POST else changes.match
    return _act(request, review_of(membership, key), lambda seen: change(key, seen, membership))


@require_POST
@member_required(Role.CLINICIAN)
def not_ours(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    decision = Decision(action=Decision.Action.NOT_OURS)
    review = review_of(membership, key)
    return _act(request, review, lambda seen: changes.decide(key, seen, membership, decision))


@require_POST
@member_required(Role.CLINICIAN)
def reopen(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    return _act(request, review, lambda seen: changes.reopen(key, seen, membership))


@require_POST
@member_required()
def assign(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    form = AssignmentForm(review, request.POST)
    if not form.is_valid():
        messages.warning(request, "That person is no longer a clinician here.")
        return redirect(review)
    to = form.cleaned_data["to"]
    return _act(request, review, lambda seen: changes.assign(key, seen, membership, to))
