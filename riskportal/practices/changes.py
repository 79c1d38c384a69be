"""How staff change a review. Each change is audited, and none can cross another."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from riskportal.audit.log import Action, record
from riskportal.practices import triage
from riskportal.practices.models import Membership, Note, Patient, Review


class ChangedMeanwhileError(Exception):
    """The record is no longer as this person saw it."""


def audit(action: Action, member: Membership, subject: UUID | None = None) -> None:
    record(action, actor=member.user, practice_id=member.practice_id, subject=subject)


def lock(key: UUID, member: Membership) -> Review:
    """The review as it now is, with its patient locked until the transaction ends."""
    patient = member.practice.patients.locked().filter(reviews=key).first()
    reviews = member.practice.reviews.select_for_update(no_key=True)
    review = reviews.filter(id=key, patient=patient).first()
    if patient is None or review is None:
        raise ChangedMeanwhileError
    review.patient = patient
    return review


@contextmanager
def changing(
    key: UUID, seen: int | None, member: Membership, action: Action | None = None
) -> Iterator[Review]:
    """`seen` is the version that this person's page showed, where that matters."""
    with transaction.atomic():
        review = lock(key, member)
        if seen not in (None, review.version):
            raise ChangedMeanwhileError
        yield review
        review.version += 1
        review.changed_at = timezone.now()
        review.save()
        if action:
            audit(action, member, review.id)


def note_opened(review: Review, member: Membership) -> None:
    """Only a clinician can decide, so only a clinician has a result in hand."""
    if member.is_clinician:
        now = timezone.now()
        Review.objects.filter(id=review.id).update(
            opened_by=member, opened_at=now, read_at=review.read_at or now
        )
    audit(Action.VIEW_RESULT, member, review.id)


def assign(key: UUID, seen: int, member: Membership, to: Membership | None) -> None:
    with changing(key, seen, member, Action.ASSIGN) as review:
        review.assigned_to = to


def reopen(key: UUID, seen: int, member: Membership) -> None:
    with changing(key, seen, member, Action.REOPEN) as review:
        review.closed_at, review.is_recall = None, False
        triage.rank_again(review)


def add_note(patient: Patient, review: Review | None, member: Membership, text: str) -> None:
    """The patient must be locked."""
    Note.objects.create(patient=patient, review=review, recorded_by=member.user, text=text)
    audit(Action.ADD_NOTE, member, (review or patient).id)
