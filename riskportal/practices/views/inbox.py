"""The inbox, its search, and filing in bulk."""

from contextlib import suppress
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from riskportal.accounts.access import staff_required, staff_user
from riskportal.audit.log import Action
from riskportal.practices import changes, inbox
from riskportal.practices.access import member_required
from riskportal.practices.forms.reviewing import SearchForm
from riskportal.practices.inbox_rows import rows_for
from riskportal.practices.models import Membership, Role
from riskportal.practices.models.reviews import ReviewQuerySet
from riskportal.results.models import Withdrawal

LAST_PAGE = 2000


def _list(
    request: HttpRequest, membership: Membership, reviews: ReviewQuerySet, **context: object
) -> HttpResponse:
    """One more row than a page is fetched, since counting them all would grow with the practice."""
    typed = request.GET.get("page", "")
    page = (
        min(int(typed), LAST_PAGE) if typed.isascii() and typed.isdigit() and len(typed) < 9 else 1
    )
    start = (max(page, 1) - 1) * inbox.PAGE
    withdrawals = list(Withdrawal.objects.order_by("-withdrawn_at"))
    rows = rows_for(membership, reviews, slice(start, start + inbox.PAGE + 1), withdrawals)
    shown = rows[: inbox.PAGE]
    context |= {
        "membership": membership,
        "rows": shown,
        "page": page,
        "has_more": len(rows) > inbox.PAGE,
        "views": {name: label for name, (label, _) in inbox.FILTERS.items()}
        | {inbox.FILED: "Filed"},
        "urgent": membership.practice.reviews.urgent_and_unread().in_turn().first(),
        "withdrawals": withdrawals,
        "may_file": membership.is_clinician and any(row["tick"] for row in shown),
    }
    return render(request, "practices/inbox.html", context)


@require_safe
@staff_required
def first_inbox(request: HttpRequest) -> HttpResponse:
    membership = staff_user(request).memberships.order_by("id").select_related("practice").first()
    if membership is None:
        raise PermissionDenied
    return inbox_page(request, slug=membership.practice.slug)


@require_safe
@member_required()
def inbox_page(request: HttpRequest, membership: Membership) -> HttpResponse:
    view = request.GET.get("view", "open")
    if view not in {*inbox.FILTERS, inbox.FILED}:
        raise Http404
    inbox.bring_back_recalls(membership.practice)
    changes.audit(Action.VIEW_INBOX, membership)
    return _list(request, membership, inbox.listed(membership, view), view=view)


@require_POST
@member_required()
def search(request: HttpRequest, membership: Membership) -> HttpResponse:
    """By POST, so that no name reaches an address or the browser's history."""
    form = SearchForm(request.POST)
    found = membership.practice.reviews.none()
    if form.is_valid():
        changes.audit(Action.SEARCH, membership)
        found = inbox.search(membership.practice, form.cleaned_data["text"])
    return _list(request, membership, found, form=form, searched=True)


@require_safe
@member_required()
def withdrawn(request: HttpRequest, membership: Membership, key: int) -> HttpResponse:
    withdrawal = get_object_or_404(Withdrawal, id=key)
    reviews = membership.practice.reviews.filter(changes.scored_by(withdrawal))
    changes.audit(Action.VIEW_WITHDRAWN, membership)
    return _list(request, membership, reviews.order_by("-sent_at"), withdrawal=withdrawal)


@require_POST
@member_required(Role.CLINICIAN)
def file_in_bulk(request: HttpRequest, membership: Membership) -> HttpResponse:
    seen: dict[UUID, int] = {}
    for value in request.POST.getlist("review"):
        key, _, version = value.partition(":")
        with suppress(ValueError):
            seen[UUID(key)] = int(version)
    filed = changes.file_low_risk(seen, membership)
    messages.success(request, f"Filed {filed} with no action needed.")
    if left := len(seen) - filed:
        messages.warning(
            request, f"{left} had changed since you loaded the list. Check them again."
        )
    return redirect(membership.practice)
