"""Confirming who sent a result, joining two records of one person, and undoing each."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from riskportal.audit.log import Action
from riskportal.practices import patients, recalls, triage
from riskportal.practices.changes import ChangedMeanwhileError, audit, changing
from riskportal.practices.models import (
    Identity,
    Measurement,
    Membership,
    Note,
    Patient,
    Recall,
    Review,
)

_ENTRIES = (Recall, Note, Measurement)


class DifferentNumbersError(Exception):
    """Two identifiers of one type are two people, whatever else is alike."""


def mark_matched(review: Review, member: Membership, at: datetime) -> None:
    review.in_flood = False
    if Identity.objects.filter(review=review, matched_at=None).update(
        matched_at=at, matched_by=member.user
    ):
        audit(Action.MATCH_IDENTITY, member, review.id)


def mark_unmatched(review: Review) -> None:
    Identity.objects.filter(review=review).update(matched_at=None, matched_by=None)


def match(key: UUID, seen: int, member: Membership) -> None:
    """Say that the details fit the practice's record. This joins nothing."""
    with changing(key, seen, member) as review:
        mark_matched(review, member, timezone.now())


def unmatch(key: UUID, seen: int, member: Membership) -> None:
    with changing(key, seen, member, Action.UNMATCH_IDENTITY) as review:
        mark_unmatched(review)


@transaction.atomic
def join(one: UUID, other: UUID, member: Membership) -> Patient:
    """Make two patients one. The practice's own record is kept, or else the older."""
    pair = list(member.practice.patients.locked().filter(id__in=[one, other]))
    # With no result to separate it by, a second record of the practice's own would be lost.
    if len(pair) != 2 or all(each.from_record for each in pair):
        raise ChangedMeanwhileError
    if patients.numbers_differ(*pair):
        raise DifferentNumbersError
    kept, joined = sorted(pair, key=lambda each: (not each.from_record, each.created_at))
    for key in joined.reviews.values_list("id", flat=True):
        audit(Action.JOIN_PATIENTS, member, key)
    Review.objects.filter(patient__in=pair).update(
        patient=kept, in_flood=False, version=F("version") + 1, changed_at=timezone.now()
    )
    for model in _ENTRIES:
        model.objects.filter(patient=joined).update(patient=kept)
    joined.delete()
    patients.refresh_details(kept)
    triage.rank_all(kept)
    return kept


def is_joined(review: Review) -> bool:
    return review.patient.from_record or review.patient.reviews.exclude(id=review.id).exists()


def split_off(review: Review) -> None:
    """Give a locked review a patient of its own, with whatever came with it."""
    if not is_joined(review):
        return
    left = review.patient
    review.patient = patients.register(review.practice, **review.identity.details)
    review.save(update_fields=["patient"])
    for model in _ENTRIES:
        model.objects.filter(review=review).update(patient=review.patient)
    left.reviews.update(version=F("version") + 1, changed_at=timezone.now())
    patients.refresh_details(left)
    for patient in (left, review.patient):
        recalls.restore_after_separation(patient)
    triage.rank_all(left)
    triage.rank_again(review)


def separate(key: UUID, seen: int, member: Membership) -> None:
    with changing(key, seen, member, Action.SEPARATE_RESULT) as review:
        split_off(review)
