"""Puts a patient's result in a practice's inbox, once."""

from django.db import transaction
from django.utils import timezone

from questionnaires.models import Submission
from riskportal.audit.log import Action, record
from riskportal.practices import triage
from riskportal.practices.matching import alike
from riskportal.practices.models import Carer, Identity, Practice, Review
from riskportal.results.models import Result


@transaction.atomic
def send(result: Result, practice: Practice, identity: Identity, carer: Carer | None) -> Review:
    # The lock makes a second press of the button wait, and then find the first one's review.
    Submission.objects.select_for_update().get(id=result.submission_id)
    if sent := Review.objects.filter(sent_result=result).first():
        return sent

    now = timezone.now()
    review = Review(
        practice=practice,
        sent_result=result,
        result=result,
        level=result.level,
        sent_at=now,
        waiting_since=now,
        due_at=triage.due_at(result, practice, now),
    )
    identity.review, identity.practice = review, practice
    identity.set_search_keys()
    # This only shares a row in the inbox. Results are linked once staff confirm each identity.
    if waiting := alike(identity).filter(review__closed_at=None).select_related("review").first():
        review.patient = waiting.review.patient
    review.save()
    Submission.objects.filter(id=result.submission_id).update(kept_for=review.id)
    identity.save()
    if carer:
        carer.identity = identity
        carer.save()
    record(Action.RESULT_RECEIVED, practice_id=practice.id, subject=review.id)
    return review
