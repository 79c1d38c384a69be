"""Each participant's status, worked out from their results, measurements and decisions.

The inbox knows nothing of campaigns. `catch_up` follows its changes, as a practice's system does.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta
from functools import reduce
from typing import TypeVar
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from riskportal.practices.campaigns import grouping, records
from riskportal.practices.campaigns.matching import BATCH
from riskportal.practices.campaigns.models import Campaign, Group, Participant, Status
from riskportal.practices.models import Decision, Measurement, Patient, Review
from scoring import inputs
from scoring.advice import PracticeAction
from scoring.apps import guideline_in_force
from scoring.inputs import Source
from scoring.people import Record

_WORKED_OUT = (
    *("status", "answered_at", "awaits_test", "tested_on", "finding", "is_eligible", "review"),
    *("referred_at", "referred_by", "referred_in_bulk", "diagnosed_at", "declined_at"),
    "refreshed_at",
)
_REMEMBERED = {*records.WITH_DATES, "age", inputs.RECENT_TEST.name, inputs.RECENT_TEST_DATE.name}
_SETTLED = (Status.REFERRED, Status.DIAGNOSED, Status.DECLINED)
_LONGEST_TRANSACTION = timedelta(minutes=5)

Entry = TypeVar("Entry", Review, Measurement)


def _by_patient(entries: Iterable[Entry]) -> dict[UUID, list[Entry]]:
    found = defaultdict(list)
    for each in entries:
        found[each.patient_id].append(each)
    return found


def _comes_before_a_referral(review: Review) -> bool:
    """An undecided result may be diabetes, even if a newer one is in the high-risk band."""
    needs_seeing = review.is_urgent or review.suggestion == PracticeAction.APPOINTMENT
    return needs_seeing and not review.closed_at


def _is_for_the_campaign(test: Measurement, participant: Participant) -> bool:
    """A venous result that came after the list. A later list shows that only by its date."""
    if test.taken_on is None or test.source == Source.POINT_OF_CARE:
        return False
    listed_on = timezone.localdate(participant.listed_at)
    lasts = guideline_in_force().cut_offs.result_lasts
    earliest = listed_on if test.source == Source.RECORD else listed_on - lasts
    return test.recorded_at > participant.listed_at and test.taken_on >= earliest


def _newest(tests: Iterable[Measurement], start: records.Values) -> records.Values:
    return reduce(records.merged, map(records.as_record, tests), start)


def _awaits_a_test(participant: Participant, counted: list[Measurement], is_due: bool) -> bool:
    """A clinician's decision takes the place of the automatic advice, and can ask for a repeat."""
    if (review := participant.review) is None:
        return False
    if review.closed_at and (decisions := review.decisions.all()):
        has_had_it = any(test.recorded_at > decisions[0].decided_at for test in counted)
        return decisions[0].action == Decision.Action.BLOOD_TEST and not has_had_it
    actions = (each["practice_action"] for each in review.result.report["advice"])
    # An upload of other tests is scored as blood results, which always ask for a blood sugar.
    is_advised = participant.answered_at is not None and Decision.Action.BLOOD_TEST in actions
    return (is_advised or is_due) and not counted


def with_answers(participant: Participant, answers: Record) -> records.Values:
    """The record, with the patient's own answers where it is silent, and no remembered result."""
    given = {n: value for n, value in records.lasting(answers).items() if n not in _REMEMBERED}
    # A yes from either is enough to make a programme unsuitable.
    said = {name: value for name, value in given.items() if value in ("yes", "type1", "type2")}
    return {**given, **participant.record, **said}


def _follow_reviews(participant: Participant, reviews: list[Review]) -> None:
    theirs = [
        review
        for review in reviews
        if review.sent_at >= participant.listed_at
        and not (review.closed_at and review.decisions.all()[0].action in Decision.DISOWNING)
    ]
    participant.review = theirs[-1] if theirs else None
    answered = (each for each in theirs if not each.sent_result.submission.by_clinician)
    participant.answered_at = next((each.sent_at for each in answered), None)
    if not participant.referred_in_bulk:
        decisions = (decision for review in theirs for decision in review.decisions.all())
        referral = next((d for d in decisions if d.action == Decision.Action.PREVENTION), None)
        participant.referred_at = referral.decided_at if referral else None
        participant.referred_by_id = referral.decided_by_id if referral else None


def refresh(participants: Sequence[Participant], also_saving: Collection[str] = ()) -> None:
    """The campaign and their patients must be locked."""
    if not participants:
        return
    keys = [each.patient_id for each in participants]
    reviews = _by_patient(
        Review.objects.filter(patient__in=keys)
        .select_related("result", "sent_result__submission")
        .prefetch_related("decisions")
        .order_by("sent_at")
    )
    tests = _by_patient(
        Measurement.objects.filter(patient__in=keys, column__in=records.SUGAR_COLUMNS)
        .exclude(source=Source.SELF_REPORTED)
        .order_by("recorded_at", "id")
    )
    known, results, counted = [], [], {}
    for each in participants:
        _follow_reviews(each, reviews[each.patient_id])
        own = counted[each.id] = [
            t for t in tests[each.patient_id] if _is_for_the_campaign(t, each)
        ]
        each.tested_on = max((test.taken_on for test in own if test.taken_on), default=None)
        answers = each.review.result.inputs if each.review else {}
        known.append(_newest(tests[each.patient_id], with_answers(each, answers)))
        history = {inputs.GESTATIONAL_DIABETES.name} & known[-1].keys()
        results.append(_newest(own, {name: known[-1][name] for name in history}))

    found = zip(participants, grouping.assess(known), grouping.findings(results), strict=True)
    for each, assessed, finding in found:
        each.settle_status()
        each.finding = finding if each.tested_on else ""
        is_settled = each.has_left or each.status in _SETTLED
        awaits_a_clinician = any(map(_comes_before_a_referral, reviews[each.patient_id]))
        each.is_eligible = assessed.is_eligible and not (is_settled or awaits_a_clinician)
        is_due = assessed.group is Group.TEST
        each.awaits_test = not is_settled and _awaits_a_test(each, counted[each.id], is_due)
        each.refreshed_at = timezone.now()
    # Every row is there already, and this is many times as fast as `bulk_update`.
    Participant.objects.bulk_create(
        participants,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=[*_WORKED_OUT, *also_saving],
    )


def locked(campaign: Campaign, keys: Iterable[UUID]) -> list[Participant]:
    """These participants as they now are, until the transaction ends."""
    campaign.lock()
    chosen = campaign.participants.filter(id__in=list(keys))
    list(Patient.objects.filter(id__in=chosen.values("patient")).locked().values_list("id"))
    return list(chosen)


def catch_up(campaign: Campaign, only: Patient | None = None) -> None:
    """Refresh those whose results have been sent, decided, corrected, joined or separated."""
    started = timezone.now()
    changed = campaign.practice.reviews.filter(
        changed_at__gt=campaign.caught_up_at - _LONGEST_TRANSACTION
    )
    everyone = campaign.participants.filter(patient=only) if only else campaign.participants
    theirs = everyone.filter(
        patient__reviews__in=changed, patient__reviews__changed_at__gt=F("refreshed_at")
    )
    separated = everyone.filter(review__in=changed, review__changed_at__gt=F("refreshed_at"))
    keys = list(theirs.values_list("id", flat=True).union(separated.values_list("id", flat=True)))
    for at in range(0, len(keys), BATCH):
        with transaction.atomic():
            refresh(locked(campaign, keys[at : at + BATCH]))
    if keys and not only:
        campaign.caught_up_at = started
        campaign.save(update_fields=["caught_up_at"])
