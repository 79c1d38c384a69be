"""A patient's recall stands until someone changes it, and comes to the inbox on its day."""

from datetime import date, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from riskportal.audit.log import Action
from riskportal.practices.changes import audit
from riskportal.practices.models import Decision, Membership, Patient, Practice, Recall, Review
from riskportal.practices.models.records import RecallQuerySet


def to_come(practice: Practice) -> RecallQuerySet:
    """Also those that are due for a patient who has no result to bring back."""
    return practice.recalls.standing().filter(in_inbox=False)


def set_recall(
    patient: Patient,
    day: date | None,
    member: Membership,
    review: Review | None = None,
    decision: Decision | None = None,
) -> None:
    """Make `day` the locked patient's next recall. Any that is already due has been dealt with."""
    ending, is_changed = patient.recalls.standing(), day != patient.recall_on
    if not is_changed:
        ending = ending.filter(due_on__lte=timezone.localdate())
    ended_by = decision or (review.standing_decision() if review else None)
    ended = ending.update(ended_at=timezone.now(), ended_by=ended_by)
    if is_changed and day:
        patient.recalls.create(
            practice=member.practice,
            review=review,
            due_on=day,
            recorded_by=member.user,
            set_by=decision,
        )
    if is_changed or ended:
        audit(Action.CHANGE_RECALL, member, (review or patient).id)


def restore_after_separation(patient: Patient) -> None:
    """A recall stands again if it was ended on a result that has proved to be someone else's."""
    if not patient.recalls.standing().exists():
        ended = patient.recalls.filter(ended_by__isnull=False)
        wrongly = ended.exclude(ended_by__review__patient=patient)
        wrongly.update(ended_at=None, ended_by=None, in_inbox=False)


def bring_back(practice: Practice) -> None:
    """Done as the inbox opens, so that a recall never depends on a background job."""
    now = timezone.now()
    due = to_come(practice).filter(due_on__lte=timezone.localdate(now))
    keys = list(due.filter(patient__reviews__isnull=False).values_list("patient", flat=True))
    if not keys:
        return
    with transaction.atomic():
        locked = list(Patient.objects.locked().filter(id__in=keys).values_list("id", flat=True))
        recalled = list(due.filter(patient__in=locked).values_list("patient", flat=True))
        theirs = Review.objects.filter(patient__in=recalled)
        # Someone who is in the inbox already keeps their place, and their screen shows the recall.
        latest = (
            theirs.exclude(patient__in=theirs.open().values("patient"))
            .order_by("patient", "-sent_at")
            .distinct("patient")
        )
        Review.objects.filter(id__in=latest.values("id")).update(
            is_recall=True,
            closed_at=None,
            waiting_since=now,
            due_at=now + timedelta(days=practice.review_days),
            changed_at=now,
            version=F("version") + 1,
        )
        due.filter(patient__in=recalled).update(in_inbox=True)


def let_return(patient: Patient) -> None:
    """After a filing, a due recall that it did not deal with must come back."""
    Recall.objects.standing().filter(patient=patient, in_inbox=True).update(in_inbox=False)
