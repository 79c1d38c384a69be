"""Puts a patient's result in a practice's inbox, once."""

from uuid import uuid4

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from questionnaires.models import Submission
from riskportal.audit.log import Action, record
from riskportal.practices import floods, measurements, patients, triage
from riskportal.practices.models import Carer, Identity, Patient, Practice, Review
from riskportal.results.models import Result
from scoring.advice import Level


def may_be_sent(result: Result) -> bool:
    """An emergency needs a call, and nothing may look like another way to get help."""
    sent = Review.objects.filter(sent_result=result).first()
    return result.level < Level.EMERGENCY and (sent is None or sent.is_disowned())


@transaction.atomic
def send(
    result: Result,
    practice: Practice,
    identity: Identity,
    carer: Carer | None,
    address: str = "",
    *,
    patient: Patient | None = None,
    venue: str = "",
) -> Review:
    """Each result makes a new patient, unless a personal link has shown whose it is."""
    # The lock makes a second press of the button wait, and then find the first one's review.
    submission = Submission.objects.select_for_update().get(id=result.submission_id)
    if sent := Review.objects.select_for_update().filter(sent_result=result).first():
        if not sent.is_disowned():
            return sent
        _leave_a_copy(sent)

    now = timezone.now()
    review = Review(
        practice=practice,
        patient=patient or patients.register(practice, **identity.details),
        sent_result=result,
        result=result,
        sent_at=now,
        waiting_since=now,
        venue=venue,
        network=floods.network_of(address, practice) if address else None,
    )
    triage.rank(review)
    review.due_at = triage.due_at(review, now)
    review.save()
    Submission.objects.filter(id=submission.id).update(kept_for=review.id)
    identity.review = review
    identity.save()
    if carer:
        carer.identity = identity
        carer.save()
    measurements.record(review, submission.answers, timezone.localdate(result.created_at))
    floods.notice(review)
    record(Action.RESULT_RECEIVED, practice_id=practice.id, subject=review.id)
    return review


def _leave_a_copy(review: Review) -> None:
    """The practice that disowned a result keeps what it decided on, closed to the sender's code."""
    result = Result.objects.get(id=review.sent_result_id)
    submission = result.submission
    submission.id, submission.holder, submission.code_hash = uuid4(), "", ""
    submission.by_clinician, submission.for_research, submission.for_extracts = True, False, False
    submission.save(force_insert=True)
    result.pk, result.submission = None, submission
    result.save(force_insert=True)
    Review.objects.filter(id=review.id).update(
        sent_result=result,
        result=result.id if review.result_id == review.sent_result_id else review.result_id,
        version=F("version") + 1,
        changed_at=timezone.now(),
    )
