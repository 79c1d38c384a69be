"""Puts in the inbox what an upload found, and what an invited patient answered."""

from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from questionnaires.answers import Answer
from questionnaires.catalogue import BLOOD_RESULTS
from questionnaires.models import Submission
from riskportal.audit.log import Action, record
from riskportal.practices import corrections, sending, triage
from riskportal.practices.campaigns import grouping, progress, records
from riskportal.practices.campaigns.models import Campaign, Finding, Group, Participant
from riskportal.practices.models import Decision, Identity, Patient, Review
from riskportal.results.models import Result
from riskportal.results.submitting import score
from scoring import inputs
from scoring.advice import Level

_TESTS = [item for question in corrections.BLOOD_TESTS for item in question.inputs]


def _identity(patient: Patient) -> Identity:
    return Identity(**patient.details, matched_at=timezone.now())


def _raise_to_the_record(review: Review, participant: Participant) -> None:
    """It is never ranked lower in the inbox than in the campaign."""
    if participant.group != Group.EXCLUDED and participant.level > max(
        review.level, Level.BLOOD_TEST
    ):
        review.level, review.reason = participant.level, f"On the record: {participant.reason}"
        review.suggestion = "" if review.is_urgent else Decision.Action.APPOINTMENT
        review.due_at = triage.due_at(review, review.waiting_since)
        review.save()


@transaction.atomic
def send_as_invited(
    result: Result, participant: Participant, language: str = "", *, needs_interpreter: bool = False
) -> Review:
    """The link and the date of birth have shown whose result it is."""
    patient = Patient.objects.locked().get(id=participant.patient_id)
    identity = _identity(patient)
    identity.language = language or participant.language
    identity.needs_interpreter = needs_interpreter
    review = sending.send(result, patient.practice, identity, None, patient=patient)
    # They may have left out, or taken back, what the record says: diabetes in pregnancy, say.
    (both,) = grouping.assess([progress.with_answers(participant, result.inputs)])
    if both.group is Group.TEST and review.level < Level.BLOOD_TEST and not review.closed_at:
        review.level, review.reason = Level.BLOOD_TEST, f"On the record: {both.reason}"
        review.suggestion = Decision.Action.BLOOD_TEST
        review.save()
    return review


def _new_review(participant: Participant, patient: Patient) -> None:
    given = records.answers_from(participant.record)
    answers = {name: answer | Answer(by_clinician=True) for name, answer in given.items()}
    path = corrections.gather(BLOOD_RESULTS, answers)
    # A list can hold what no question asks for, such as a BMI or a creatinine.
    path.record.update(records.with_age(participant.record))
    review = Review(practice=patient.practice, patient=patient)
    submission = Submission.objects.start(BLOOD_RESULTS, holder="", by_clinician=True)
    submission.freeze(path)
    Submission.objects.filter(id=submission.id).update(kept_for=review.id)
    review.result = review.sent_result = score(submission, path, previous=None)
    triage.rank(review)
    review.due_at = triage.due_at(review, review.sent_at)
    review.save()
    _raise_to_the_record(review, participant)
    identity = _identity(patient)
    identity.review, identity.language = review, participant.language
    identity.save()
    record(Action.RESULT_RECEIVED, practice_id=patient.practice_id, subject=review.id)


def _add_to_their_own(participant: Participant, patient: Patient) -> bool:
    """Score the results with the answers that they sent, and say whether that covers them."""
    sent = patient.reviews.filter(
        sent_at__gte=participant.listed_at, sent_result__submission__by_clinician=False
    )
    review, member = sent.order_by("sent_at").last(), participant.uploaded_by
    if review is None or member is None:
        return False
    with suppress(corrections.DoesNotApplyError):
        corrections.add_results(review.id, member, records.answers_from(participant.record, _TESTS))
        same = {name: OuterRef(name) for name in ("column", "value")}
        uploaded = patient.measurements.filter(review=None, **same)
        review.measurements.filter(
            Exists(uploaded), recorded_at__gte=participant.refreshed_at
        ).delete()
        review.refresh_from_db()
        return review.level >= participant.level
    return False


def _has_been_seen(participant: Participant, patient: Patient) -> bool:
    """The same results come again in each later list, and in other campaigns."""
    results = {n: v for n, v in participant.record.items() if n in records.MEASURED_COLUMNS}
    dates = {n: v for n, v in participant.record.items() if n in records.SUGAR_DATES}
    return patient.reviews.filter(
        level__gte=participant.level, result__inputs__contains=results | dates
    ).exists()


def _as_it_was(participant: Participant, result: records.Values) -> Participant:
    """An unsaved copy, with their answers and with this result in place of all the others."""
    then, review = copy(participant), participant.review
    known = progress.with_answers(participant, review.result.inputs if review else {})
    then.record = {n: v for n, v in known.items() if n not in records.WITH_DATES} | result
    (assessed,) = grouping.assess([then.record])
    then.group, then.level, then.reason = assessed.group, assessed.level, assessed.reason
    return then


def raise_overtaken(
    participant: Participant, patient: Patient, results: Iterable[records.Values]
) -> bool:
    """A newer result must not hide one that is urgent or in the diabetes range.

    Each urgent one gets a review of its own, and so does the first in the range. Says if any did.
    """
    is_raised, born = False, {inputs.DATE_OF_BIRTH.name: patient.date_of_birth.isoformat()}
    for result in results:
        amounts = born | {n: v for n, v in result.items() if n in records.MEASURED_COLUMNS}
        is_urgent = grouping.assess([born | result])[0].level >= Level.SAME_DAY
        if is_urgent or (
            not is_raised and grouping.findings([amounts]) == [Finding.DIABETES_RANGE]
        ):
            then = _as_it_was(participant, result)
            if not _has_been_seen(then, patient):
                _new_review(then, patient)
                is_raised = True
    return is_raised


@transaction.atomic
def _bring_one(key: UUID) -> None:
    patient = Patient.objects.locked().filter(participations=key).first()
    waiting = Participant.objects.filter(id=key, for_inbox=True)
    participant = waiting.first()
    if patient is None or participant is None:
        return
    if not _has_been_seen(participant, patient) and not _add_to_their_own(participant, patient):
        _new_review(participant, patient)
    waiting.update(for_inbox=False)


def bring_to_inbox(campaign: Campaign, most: int | None = None) -> None:
    """The most urgent first."""
    waiting = campaign.participants.filter(for_inbox=True).order_by("-level", "group", "-priority")
    for key in list(waiting.values_list("id", flat=True)[:most]):
        _bring_one(key)
