"""Filing a result with a decision, one at a time or in bulk, and undoing that."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import timedelta
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from riskportal.audit.log import Action
from riskportal.practices import drafts, joining, recalls
from riskportal.practices.changes import ChangedMeanwhileError, changing
from riskportal.practices.models import Decision, Membership, Recall, Review

UNDO_WITHIN = timedelta(hours=1)
"""Later a decision may have been acted on, so the result is reopened and the decision is kept."""


def decide(
    key: UUID,
    seen: int,
    member: Membership,
    decision: Decision,
    *,
    matched: bool = False,
    sets_recall: bool = False,
) -> None:
    """With `sets_recall`, the decision's recall, or its lack of one, becomes the patient's."""
    with changing(key, seen, member, Action.DECIDE) as review:
        if decision.action in Decision.DISOWNING:
            joining.split_off(review)
            joining.mark_unmatched(review)
            sets_recall = True
        elif matched:
            joining.mark_matched(review, member, decision.decided_at)
        if not sets_recall:
            decision.recall_on = review.patient.recall_on
        decision.review, decision.decided_by = review, member.user
        decision.review_version = review.version + 1
        decision.save()
        review.closed_at = decision.decided_at
        if sets_recall:
            recalls.set_recall(review.patient, decision.recall_on, member, review, decision)
        recalls.let_return(review.patient)


def _file_each(
    seen: Mapping[UUID, int],
    member: Membership,
    action: Decision.Action,
    may_be_filed: Callable[[Review], bool],
) -> list[Decision]:
    filing, filed = uuid4(), []
    for review in member.practice.reviews.filter(id__in=seen):
        if review.version == seen[review.id] and may_be_filed(review):
            with suppress(ChangedMeanwhileError):
                decision = Decision(action=action, filing=filing)
                decide(review.id, review.version, member, decision)
                filed.append(decision)
    return filed


def file_low_risk(seen: Mapping[UUID, int], member: Membership) -> list[Decision]:
    """File those that need nothing and have not changed."""
    return _file_each(
        seen, member, Decision.Action.NO_ACTION, lambda review: review.may_be_filed_in_bulk
    )


def set_aside(seen: Mapping[UUID, int], member: Membership) -> list[Decision]:
    """Take those that are still part of a flood out of the inbox. Nothing is deleted."""
    return _file_each(
        seen, member, Decision.Action.SET_ASIDE, lambda each: each.in_flood and not each.closed_at
    )


def undoable(member: Membership) -> QuerySet[Decision]:
    """One's own recent decisions, and any setting aside, where nothing has happened since."""
    own = Q(decided_by=member.user, decided_at__gt=timezone.now() - UNDO_WITHIN)
    return Decision.objects.filter(
        own | Q(action=Decision.Action.SET_ASIDE),
        review__practice=member.practice,
        review__version=F("review_version"),
    )


def undo(filing: UUID, member: Membership) -> list[Review]:
    """Put the results back as they were. What was typed becomes a draft again."""
    restored = []
    for decision in undoable(member).filter(filing=filing):
        with suppress(ChangedMeanwhileError), transaction.atomic():
            restored.append(_undo(decision, member))
    return restored


def _undo(decision: Decision, member: Membership) -> Review:
    seen = decision.review_version
    with changing(decision.review_id, seen, member, Action.UNDO_DECISION) as review:
        # A recall that someone has set since is newer than the one that the decision ended.
        since = review.patient.recalls.filter(recorded_at__gt=decision.decided_at)
        if not since.exclude(set_by=decision).exists():
            Recall.objects.filter(ended_by=decision).update(ended_at=None)
        if review.identity.matched_at == decision.decided_at:
            joining.mark_unmatched(review)
        review.decisions.filter(id=decision.id).delete()
        drafts.keep(review, decision.decided_by, {n: getattr(decision, n) for n in drafts.FILED})
        earlier = review.decisions.first()
        was_filed = earlier and earlier.review_version == seen - 1
        review.closed_at = earlier.decided_at if earlier and was_filed else None
    return review
