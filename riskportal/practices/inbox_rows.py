"""What the inbox shows of each review, or of each patient."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any
from uuid import UUID

from django.db.models import F, Func, OuterRef, Subquery
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.timesince import timesince

from riskportal.practices.models import Decision, Membership, Patient, Recall, Review
from riskportal.practices.patients import CURRENT_FIRST
from riskportal.results.models import Withdrawal
from scoring.advice import Level
from scoring.text import as_sentence

Row = dict[str, Any]
_HEADLINE = Func(F("result__report__risks__0"), template="%(expressions)s - 'drivers'")
_DECIDED = Subquery(Decision.objects.filter(review=OuterRef("id")).values("action")[:1])


def review_rows(member: Membership, keys: Sequence[UUID]) -> list[Row]:
    """The page is chosen first, so that no report is opened for a review that is not on it."""
    found = (
        member.practice.reviews.select_related("patient")
        .annotate(
            matched_at=F("identity__matched_at"),
            finding=F("result__report__advice__0__finding"),
            advised=F("result__level"),
            risk=_HEADLINE,
            decided=_DECIDED,
        )
        .in_bulk(keys)
    )
    shown = [found[key] for key in keys if key in found]
    ids = {each for review in shown for each in (review.assigned_to_id, review.opened_by_id)}
    staff = member.practice.memberships.select_related("user").in_bulk(ids - {None})
    withdrawn = Withdrawal.versions()
    return [_row(review, member, staff, withdrawn) for review in shown]


def patient_rows(member: Membership, keys: Sequence[UUID]) -> list[Row]:
    """Each patient's current review, or their name alone if they have sent no result."""
    current = Review.objects.filter(patient=OuterRef("id")).order_by(*CURRENT_FIRST)
    patients = member.practice.patients.annotate(current=Subquery(current.values("id")[:1]))
    found = patients.in_bulk(keys)
    reviews = review_rows(member, [each.current for each in found.values() if each.current])
    rows = {row["patient"]: row for row in reviews}
    return [rows.get(key) or _without_result(found[key]) for key in keys if key in found]


def recall_rows(member: Membership, recalls: Sequence[Recall]) -> list[Row]:
    rows = {row["patient"]: row for row in patient_rows(member, [r.patient_id for r in recalls])}
    return [
        rows[recall.patient_id]
        | {
            "tick": False,
            "waiting": f"Recall on {_day(recall.due_on)}",
            "is_overdue": recall.is_due,
        }
        for recall in recalls
        if recall.patient_id in rows
    ]


def _without_result(patient: Patient) -> Row:
    return {
        "patient": patient.id,
        "address": patient.get_absolute_url(),
        "tick": False,
        "name": patient.name,
        "about": _day(patient.date_of_birth),
        "level": "none",
        "action": "No result",
    }


def _row(review: Any, member: Membership, staff: dict[int, Membership], withdrawn: Any) -> Row:
    is_open, risk = review.closed_at is None, review.risk
    is_unread = is_open and not review.read_at
    is_withdrawn = bool(risk) and (risk["name"], risk["version"]) in withdrawn
    level, action = _action(review)
    return {
        "patient": review.patient_id,
        "address": review.get_absolute_url(),
        "seen": f"{review.id}:{review.version}",
        "tick": review.may_be_filed_in_bulk and not is_withdrawn,
        "is_unread": is_unread,
        "name": review.patient.name,
        "about": ", ".join(_about(review, is_unread)),
        "level": level,
        "action": action,
        "reason": as_sentence(review.reason),
        "detail": _detail(review, is_withdrawn),
        "waiting": (
            timesince(review.waiting_since)
            if is_open
            else f"Filed {_day(timezone.localdate(review.closed_at))}"
        ),
        "is_overdue": review.is_overdue,
        "assigned_to": staff.get(review.assigned_to_id),
        "open_with": review.is_with_a_colleague_of(member) and staff.get(review.opened_by_id),
    }


def _action(review: Any) -> tuple[str, str]:
    if review.closed_at:
        return "filed", str(Decision.Action(review.decided).label) if review.decided else "Filed"
    if review.is_recall:
        return "recall", "Recall due"
    return Level(review.level).code, review.suggested_action


def _detail(review: Any, is_withdrawn: bool) -> str:
    """What was found. Beside advice to see a GP, a prediction could only distract or reassure."""
    if review.finding and review.level == review.advised and not is_withdrawn:
        return "" if review.finding == as_sentence(review.reason) else str(review.finding)
    if not (risk := review.risk) or review.level >= Level.SEE_GP:
        return ""
    return f"{risk['title']}: " + ("model withdrawn" if is_withdrawn else risk["risk"]["words"])


def _about(review: Any, is_unread: bool) -> Iterator[str]:
    yield _day(review.patient.date_of_birth)
    if not review.matched_at:
        yield "unverified"
    if is_unread:
        yield "new"


def _day(day: date) -> str:
    return date_format(day, "SHORT_DATE_FORMAT")
