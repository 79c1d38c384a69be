"""Erasing a person, and purging by age."""

from collections.abc import Iterable
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from questionnaires.models import EarlierCode, Submission
from riskportal.audit import erasure_log
from riskportal.data_admin.models import Erasure
from riskportal.practices import floods
from riskportal.practices.campaigns import retention as campaign_retention
from riskportal.practices.campaigns.models import Campaign
from riskportal.practices.models import CheckInvitation, ErasedReview, Note, Patient, Recall, Review
from riskportal.practices.patients import refresh_details
from riskportal.web import retention

BATCH = 1000


def _delete_reviews(reviews: Iterable[UUID]) -> None:
    """With all that came with them, and any patient who is known by nothing else."""
    keys = list(reviews)
    owners = list(Review.objects.filter(id__in=keys).values_list("patient", flat=True))
    Review.objects.filter(id__in=keys).delete()
    Submission.objects.filter(kept_for__in=keys).delete()
    Patient.objects.filter(id__in=owners, from_record=False, reviews=None).delete()
    for patient in Patient.objects.filter(id__in=owners):
        refresh_details(patient)


@transaction.atomic
def erase(
    people: Iterable[UUID], reviews: Iterable[UUID] = (), patients: Iterable[UUID] = ()
) -> None:
    """Erase every draft and result of these people, these reviews, and these patients' records.

    A practice keeps any other review, which is closed to its return code and to research. No
    queued job is about a patient, so there is none to erase.
    """
    people, reviews, patients = list(people), list(reviews), list(patients)
    _record(Erasure.Action.ERASE, people=people, reviews=reviews, patients=patients)
    _erase(people, reviews, patients)


@transaction.atomic
def erase_patient(patient: Patient) -> list[UUID]:
    """For a practice, which must hold the patient's lock. Returns the erased reviews' ids.

    Their unsent checks go too, unless they have also sent a result elsewhere: their return code,
    and all that it opens, is then not this practice's to end.
    """
    reviews = list(patient.reviews.values_list("id", flat=True))
    people = set(Submission.objects.filter(kept_for__in=reviews).values_list("person", flat=True))
    people |= {each.person for each in patient.participations.all() if each.person}
    # The lock waits for a result that is being sent.
    theirs = Submission.objects.filter(person__in=people).select_for_update().order_by("id")
    kept = list(theirs.values_list("person", "kept_for"))
    elsewhere = {person for person, review in kept if review and review not in reviews}
    erase(people - elsewhere, reviews, [patient.id])
    return reviews


def erase_campaign(campaign: Campaign) -> None:
    """A long list goes in many transactions. The purge finishes one that was cut short."""
    with transaction.atomic():
        _record(Erasure.Action.ERASE, campaigns=[campaign.id])
        campaign.active_at -= retention.CAMPAIGNS
        campaign.save(update_fields=["active_at"])
    campaign_retention.delete([campaign.id])


@transaction.atomic
def withdraw_from_research(people: Iterable[UUID]) -> None:
    people = list(people)
    _record(Erasure.Action.WITHDRAW, people=people)
    _withdraw(people)


def repeat(entries: erasure_log.Entries) -> int:
    """Carry out those that this database has not had, oldest first, and say how many."""
    had = {str(key) for key in Erasure.objects.values_list("id", flat=True)}
    erasures = [entry for entry in entries.values() if entry["action"] in Erasure.Action.values]
    missing = sorted((e for e in erasures if e["id"] not in had), key=lambda entry: entry["at"])
    for entry in missing:
        subjects = {kind: list(map(UUID, keys)) for kind, keys in entry["subjects"].items()}
        with transaction.atomic():
            Erasure.objects.get_or_create(id=entry["id"], defaults=entry)
            if entry["action"] == Erasure.Action.ERASE:
                _erase(**subjects)
            else:
                _withdraw(**subjects)
    return len(missing)


def _record(action: Erasure.Action, **subjects: list[UUID]) -> None:
    ids = {kind: list(map(str, keys)) for kind, keys in subjects.items()}
    made = Erasure.objects.create(action=action, subjects=ids)
    entry = {"id": str(made.id), "at": made.at.isoformat(), "action": action, "subjects": ids}
    # If the disk refuses, the person is still erased, and the daily backup fills the gap.
    transaction.on_commit(
        lambda: erasure_log.append(settings.DATA_DIR, {str(made.id): entry}), robust=True
    )


def _withdraw(people: Iterable[UUID]) -> None:
    Submission.objects.filter(person__in=people).withdraw_from_research()


def _erase(
    people: Iterable[UUID] = (),
    reviews: Iterable[UUID] = (),
    patients: Iterable[UUID] = (),
    campaigns: Iterable[UUID] = (),
) -> None:
    campaign_retention.delete(campaigns)
    people, records = list(people), Patient.objects.filter(id__in=list(patients))
    keys = {*reviews, *Review.objects.filter(patient__in=records).values_list("id", flat=True)}
    campaign_retention.forget(records)
    ErasedReview.record(keys)
    _delete_reviews(keys)
    records.delete()
    theirs = Submission.objects.filter(person__in=people)
    # The lock waits for a result that is being sent, which its practice then keeps.
    list(theirs.select_for_update().order_by("id").values_list("id"))
    theirs.filter(kept_for=None).delete()
    theirs.withdraw_from_research()
    theirs.close_to_codes()
    EarlierCode.objects.filter(person__in=people).delete()


def _in_batches(expired: QuerySet[Submission] | QuerySet[Review]) -> None:
    """Each batch is locked, so that nothing is purged as it is being sent, reopened or resumed."""
    while True:
        with transaction.atomic():
            keys = list(
                expired.select_for_update(skip_locked=True).values_list("id", flat=True)[:BATCH]
            )
            if expired.model is Review:
                _delete_reviews(keys)
            else:
                Submission.objects.filter(id__in=keys).delete()
        if len(keys) < BATCH:
            return


def purge() -> None:
    now = timezone.now()
    unsent = Submission.objects.filter(kept_for=None)
    _in_batches(unsent.drafts().filter(active_at__lt=now - retention.DRAFTS))
    _in_batches(unsent.filter(active_at__lt=now - retention.RESULTS))
    long_ago = now - retention.AT_A_PRACTICE
    _in_batches(
        Review.objects.filter(
            ~Exists(Recall.objects.standing().filter(patient=OuterRef("patient"))),
            ~Exists(Note.objects.filter(review=OuterRef("id"), recorded_at__gte=long_ago)),
            closed_at__lt=long_ago,
        )
    )
    campaign_retention.purge()
    floods.forget_networks()
    EarlierCode.delete_unused()
    CheckInvitation.objects.filter(expires_at__lt=now).delete()
