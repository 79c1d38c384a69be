"""What the inbox shows of each review."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from django.db.models import F, Func
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.timesince import timesince

from riskportal.practices import triage
from riskportal.practices.models import Membership, Review
from riskportal.practices.models.reviews import ReviewQuerySet
from riskportal.results.models import Withdrawal
from scoring.advice import Level

_SHOWN = (
    "practice", "level", "version", "is_recall", "assigned_to", "opened_by",
    "waiting_since", "due_at", "read_at", "opened_at", "closed_at",
    "identity__given_name", "identity__family_name", "identity__date_of_birth",
    "identity__matched_at",
)  # fmt: skip
_HEADLINE = Func(F("result__report__risks__0"), template="%(expressions)s - 'drivers'")


def rows_for(
    member: Membership, reviews: ReviewQuerySet, part: slice, withdrawals: list[Withdrawal]
) -> list[dict[str, Any]]:
    # The page is chosen first, so that no report is opened for a review that is not on it.
    keys = list(reviews.values_list("id", flat=True)[part])
    found = (
        Review.objects.select_related("identity")
        .only(*_SHOWN)
        .annotate(reason=F("result__report__advice__0__note"), risk=_HEADLINE)
        .in_bulk(keys)
    )
    shown = [found[key] for key in keys if key in found]
    ids = {each for review in shown for each in (review.assigned_to_id, review.opened_by_id)}
    ids.discard(None)
    staff = member.practice.memberships.select_related("user").in_bulk(ids)
    withdrawn = {(each.model_name, each.version) for each in withdrawals}
    return [_row(review, member, staff, withdrawn) for review in shown]


def _row(
    review: Any, member: Membership, staff: dict[int, Membership], withdrawn: set[tuple[str, str]]
) -> dict[str, Any]:
    is_open, risk = review.closed_at is None, review.risk
    is_unread, is_recall = is_open and not review.read_at, is_open and review.is_recall
    return {
        "address": member.practice.url("practices:review", review.id),
        "tick": review.may_be_filed_in_bulk and f"{review.id}:{review.version}",
        "is_unread": is_unread,
        "name": review.identity.name,
        "about": ", ".join(_about(review, is_unread)),
        "level": "recall" if is_recall else Level(review.level).code,
        "action": "Recall due" if is_recall else triage.suggestion(review.level),
        "reason": capfirst(review.reason),
        "risk": risk and f"{risk['title']}: {risk['risk']['words']}",
        "is_withdrawn": risk and (risk["name"], risk["version"]) in withdrawn,
        "waiting": (
            timesince(review.waiting_since)
            if is_open
            else f"Filed {_day(timezone.localdate(review.closed_at))}"
        ),
        "is_overdue": review.is_overdue,
        "assigned_to": staff.get(review.assigned_to_id),
        "open_with": review.is_with_a_colleague_of(member) and staff.get(review.opened_by_id),
    }


def _about(review: Review, is_unread: bool) -> Iterator[str]:
    yield _day(review.identity.date_of_birth)
    if not review.identity.matched_at:
        yield "unverified"
    if is_unread:
        yield "new"


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"
