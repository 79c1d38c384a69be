"""Opening a result, and what staff can do to it short of filing it."""

from collections.abc import Callable
from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from riskportal.practices import changes, drafts, inbox, joining
from riskportal.practices.access import member_required, review_of
from riskportal.practices.drafts import keeps_typing
from riskportal.practices.forms.reviewing import AssignmentForm
from riskportal.practices.models import Membership, Review, Role
from riskportal.practices.views.screen import CHANGED, show_review, version_seen


@require_safe
@member_required()
def review_page(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    return show_review(request, membership, review_of(membership, key))


@require_safe
@member_required()
def next_review(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    following = inbox.next_after(review_of(membership, key), membership, skipping=True)
    return redirect(following or membership.practice)


@require_POST
@keeps_typing
@member_required()
def save_draft(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    """inbox.js sends the boxes that have been typed in, so an empty one was emptied on purpose."""
    emptied = [name for name in drafts.TEXTS if not request.POST.get(name, "absent").strip()]
    drafts.forget(review_of(membership, key), membership.user, emptied)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _act(
    request: HttpRequest, review: Review, change: Callable[[int], None], *, is_done: bool
) -> HttpResponse:
    """What is already so needs no doing, whoever did it."""
    try:
        if not is_done:
            change(version_seen(request))
    except changes.ChangedMeanwhileError:
        messages.warning(request, CHANGED)
    return redirect(review)


@require_POST
@keeps_typing
@member_required()
def match(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review, undoing = review_of(membership, key), "undo" in request.POST
    change = joining.unmatch if undoing else joining.match
    is_done = undoing == (review.identity.matched_at is None)
    return _act(request, review, lambda seen: change(key, seen, membership), is_done=is_done)


@require_POST
@keeps_typing
@member_required()
def join(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    try:
        other = UUID(request.POST["other"])
    except (KeyError, ValueError):
        raise BadRequest from None
    try:
        joining.join(review.patient_id, other, membership)
    except joining.DifferentNumbersError:
        messages.warning(
            request, "They have different patient identifiers, so they cannot be joined."
        )
    except changes.ChangedMeanwhileError:
        messages.warning(request, "That record has already been joined to another, or erased.")
    else:
        messages.success(request, "Joined the two records. To undo it, separate the result.")
    return redirect(review)


@require_POST
@keeps_typing
@member_required()
def separate(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    is_done = not joining.is_joined(review)
    return _act(
        request, review, lambda seen: joining.separate(key, seen, membership), is_done=is_done
    )


@require_POST
@keeps_typing
@member_required(Role.CLINICIAN)
def reopen(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    is_done = review.closed_at is None
    return _act(
        request, review, lambda seen: changes.reopen(key, seen, membership), is_done=is_done
    )


@require_POST
@keeps_typing
@member_required()
def assign(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    form = AssignmentForm(review, request.POST)
    if not form.is_valid():
        messages.warning(request, "That person is no longer a clinician here.")
        return redirect(review)
    to = form.cleaned_data["to"]
    is_done = review.assigned_to == to
    return _act(
        request, review, lambda seen: changes.assign(key, seen, membership, to), is_done=is_done
    )
