"""The inbox and its search."""

import secrets
from collections.abc import Callable
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from riskportal.accounts.access import staff_required, staff_user
from riskportal.audit.log import Action
from riskportal.practices import changes, floods, inbox, recalls
from riskportal.practices.access import member_required
from riskportal.practices.forms.reviewing import SearchForm
from riskportal.practices.inbox_rows import Row, patient_rows, recall_rows, review_rows
from riskportal.practices.models import Membership
from riskportal.practices.models.reviews import ReviewQuerySet
from riskportal.practices.search import find
from riskportal.practices.views.screen import just_filed
from riskportal.practices.withdrawals import scored_by
from riskportal.results.models import Withdrawal
from riskportal.web.shortcuts import form_page
from scoring.advice import Level

LAST_PAGE = 2000
SEARCHES, SEARCH_WORDS = "patients_found", "search_words"
SEARCHES_KEPT = 10


def _list(
    request: HttpRequest,
    member: Membership,
    rows_in: Callable[[slice], list[Row]],
    **context: object,
) -> HttpResponse:
    """One more row than a page is fetched, since counting them all would grow with the practice."""
    typed = request.GET.get("page", "")
    page = (
        min(int(typed), LAST_PAGE) if typed.isascii() and typed.isdigit() and len(typed) < 9 else 1
    )
    start = (max(page, 1) - 1) * inbox.PAGE
    rows = rows_in(slice(start, start + inbox.PAGE + 1))
    shown, practice = rows[: inbox.PAGE], member.practice
    flood = list(floods.waiting(practice).values_list("level", flat=True)[: floods.PAGE + 1])
    context |= {
        "membership": member,
        "rows": shown,
        "page": page,
        "has_more": len(rows) > inbox.PAGE,
        "views": inbox.VIEWS,
        "flood": flood
        and {
            "count": f"Over {floods.PAGE}" if len(flood) > floods.PAGE else len(flood),
            "is_urgent": flood[0] >= Level.SAME_DAY,
        },
        "recall_is_due": recalls.to_come(practice)
        .filter(due_on__lte=timezone.localdate())
        .exists(),
        "filed": just_filed(request, member),
        "withdrawals": Withdrawal.objects.order_by("-withdrawn_at"),
        "may_file": member.is_clinician and any(row["tick"] for row in shown),
    }
    return render(request, "practices/inbox.html", context)


def _rows_of(member: Membership, reviews: ReviewQuerySet) -> Callable[[slice], list[Row]]:
    return lambda part: review_rows(member, list(reviews.values_list("id", flat=True)[part]))


@require_safe
@staff_required
def first_inbox(request: HttpRequest) -> HttpResponse:
    membership = staff_user(request).memberships.order_by("id").select_related("practice").first()
    if membership is None:
        raise PermissionDenied
    if not membership.sees_patients:
        return redirect(membership.home_url)
    return inbox_page(request, slug=membership.practice.slug)


@require_safe
@member_required()
def inbox_page(request: HttpRequest, membership: Membership) -> HttpResponse:
    view = request.GET.get("view", "open")
    if view not in inbox.VIEWS:
        raise Http404
    recalls.bring_back(membership.practice)
    changes.audit(Action.VIEW_INBOX, membership)
    if view == inbox.RECALLS_TO_COME:
        coming = recalls.to_come(membership.practice)
        return _list(
            request, membership, lambda part: recall_rows(membership, list(coming[part])), view=view
        )
    reviews = inbox.listed(membership, view)
    return _list(request, membership, _rows_of(membership, reviews), view=view)


@form_page
@member_required()
def search(request: HttpRequest, membership: Membership) -> HttpResponse:
    """Who was found waits in the session, so Back works and no name is in the browser's history.

    The words are shown once and then forgotten, so that they cannot outlast an erasure.
    """
    kept: list[tuple[str, list[str]]] = request.session.get(SEARCHES, [])
    if request.method == "POST":
        form = SearchForm(request.POST)
        if not form.is_valid():
            return _list(request, membership, lambda part: [], form=form, searched=True)
        key, text = secrets.token_hex(4), form.cleaned_data["text"]
        ids = [str(each) for each in find(membership.practice, text, inbox.PAGE + 1)]
        request.session[SEARCHES] = [*kept, (key, ids)][-SEARCHES_KEPT:]
        request.session[SEARCH_WORDS] = text
        return redirect(f"{request.path}?search={key}")
    form = SearchForm(initial={"text": request.session.pop(SEARCH_WORDS, "")})
    found = dict(kept).get(request.GET.get("search", ""))
    if found is None:
        return redirect(membership.practice)
    changes.audit(Action.SEARCH, membership)
    rows = patient_rows(membership, [UUID(each) for each in found])
    return _list(request, membership, lambda part: rows, form=form, searched=True)


@require_safe
@member_required()
def withdrawn(request: HttpRequest, membership: Membership, key: int) -> HttpResponse:
    withdrawal = get_object_or_404(Withdrawal, id=key)
    reviews = membership.practice.reviews.filter(scored_by(withdrawal)).order_by("-sent_at")
    changes.audit(Action.VIEW_WITHDRAWN, membership)
    return _list(request, membership, _rows_of(membership, reviews), withdrawal=withdrawal)
