"""Every change that staff make to a review. Each is audited, and none can cross another."""

import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from django.db import transaction
from django.db.models import F, OuterRef, Q, Subquery
from django.utils import timezone

from questionnaires.answers import Answers
from riskportal.audit.log import Action, record
from riskportal.practices import triage
from riskportal.practices.corrections import corrected
from riskportal.practices.matching import confirmed_before
from riskportal.practices.models import Decision, Identity, Membership, Review
from riskportal.results.models import Result, Withdrawal


class ChangedMeanwhileError(Exception):
    """The review is no longer as this person saw it."""


def audit(action: Action, member: Membership, subject: uuid.UUID | None = None) -> None:
    record(action, actor=member.user, practice_id=member.practice_id, subject=subject)


@contextmanager
def _changing(key: uuid.UUID, seen: int, member: Membership, action: Action) -> Iterator[Review]:
    with transaction.atomic():
        review = member.practice.reviews.select_for_update().filter(id=key, version=seen).first()
        if review is None:
            raise ChangedMeanwhileError
        yield review
        review.version += 1
        review.changed_at = timezone.now()
        review.save()
        audit(action, member, review.id)


def note_opened(review: Review, member: Membership) -> None:
    now = timezone.now()
    reviews = Review.objects.filter(id=review.id)
    reviews.update(opened_by=member, opened_at=now)
    if member.is_clinician:
        reviews.filter(read_at=None).update(read_at=now)
    audit(Action.VIEW_RESULT, member, review.id)


def decide(
    key: uuid.UUID, seen: int, member: Membership, decision: Decision, *, matched: bool = False
) -> None:
    with _changing(key, seen, member, Action.DECIDE) as review:
        decision.review, decision.decided_by = review, member.user
        decision.save()
        review.closed_at = decision.decided_at
        review.recall_on = decision.recall_on
        if decision.action == Decision.Action.NOT_OURS:
            _unmatch(review)
        elif matched and not review.identity.matched_at:
            _match(review, member)
            audit(Action.MATCH_IDENTITY, member, review.id)


def file_low_risk(seen: Mapping[uuid.UUID, int], member: Membership) -> int:
    """File those that are low risk and unchanged, and say how many were."""
    filed = 0
    for review in member.practice.reviews.filter(id__in=seen):
        if review.may_be_filed_in_bulk:
            with suppress(ChangedMeanwhileError):
                decision = Decision(action=Decision.Action.NO_ACTION)
                decide(review.id, seen[review.id], member, decision)
                filed += 1
    return filed


def _match(review: Review, member: Membership) -> None:
    earlier = confirmed_before(review.identity).select_related("review").first()
    if earlier:
        review.patient = earlier.review.patient
    identity = Identity.objects.filter(review=review)
    identity.update(matched_at=timezone.now(), matched_by=member.user)


def _unmatch(review: Review) -> None:
    review.patient = uuid.uuid4()
    Identity.objects.filter(review=review).update(matched_at=None, matched_by=None)


def match(key: uuid.UUID, seen: int, member: Membership) -> None:
    with _changing(key, seen, member, Action.MATCH_IDENTITY) as review:
        _match(review, member)


def unmatch(key: uuid.UUID, seen: int, member: Membership) -> None:
    with _changing(key, seen, member, Action.UNMATCH_IDENTITY) as review:
        _unmatch(review)


def assign(key: uuid.UUID, seen: int, member: Membership, to: Membership | None) -> None:
    with _changing(key, seen, member, Action.ASSIGN) as review:
        review.assigned_to = to


def reopen(key: uuid.UUID, seen: int, member: Membership) -> None:
    with _changing(key, seen, member, Action.REOPEN) as review:
        review.closed_at = review.recall_on = None


def correct(key: uuid.UUID, seen: int, member: Membership, answers: Answers) -> None:
    """Make a new result, and put the review back in the inbox for a decision on it."""
    with _changing(key, seen, member, Action.CORRECT) as review:
        now = timezone.now()
        review.result = corrected(review.result, answers)
        review.level = review.result.level
        # The inbox shows a recall in place of the advice, which may now be urgent.
        review.is_recall = False
        if review.closed_at:
            review.closed_at = review.recall_on = None
            review.waiting_since = now
            review.due_at = triage.due_at(review.result, member.practice, now)
        review.due_at = min(review.due_at, triage.due_at(review.result, member.practice, now))


def scored_by(withdrawal: Withdrawal) -> Q:
    scored = Q(figures__contains={withdrawal.model_name: {"version": withdrawal.version}})
    # Given joins, PostgreSQL expects few matches and reads every result to fill one page.
    latest, sent = (
        Subquery(Result.objects.filter(id=OuterRef(field)).values(scored=scored))
        for field in ("result", "sent_result")
    )
    return Q(latest) | Q(sent)


def note_withdrawal(withdrawal: Withdrawal) -> None:
    """Their bundles lose a figure, so practices' systems must fetch them again."""
    reviews = Review.objects.filter(scored_by(withdrawal))
    reviews.update(version=F("version") + 1, changed_at=timezone.now())
