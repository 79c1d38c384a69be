"""Erasing a person, and purging by age."""

from collections.abc import Iterable
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from questionnaires.models import EarlierCode, Submission
from riskportal.data_admin.models import Erasure
from riskportal.data_admin.rights import erasure_log
from riskportal.practices.models import CheckInvitation, ErasedReview, Review
from riskportal.web import retention

BATCH = 1000


def _delete_reviews(reviews: Iterable[UUID]) -> None:
    """With their identities, carers, decisions, results and corrections."""
    keys = list(reviews)
    Review.objects.filter(id__in=keys).delete()
    Submission.objects.filter(kept_for__in=keys).delete()


@transaction.atomic
def erase(people: Iterable[UUID], reviews: Iterable[UUID] = ()) -> None:
    """Erase every draft and result of these people, and these reviews of theirs.

    A practice keeps any other review, which is closed to its return code and to research. No
    queued job is about a patient, so there is none to erase.
    """
    people, reviews = list(people), list(reviews)
    _record(Erasure.Action.ERASE, people=people, reviews=reviews)
    _erase(people, reviews)


@transaction.atomic
def withdraw_from_research(people: Iterable[UUID]) -> None:
    people = list(people)
    _record(Erasure.Action.WITHDRAW, people=people)
    _withdraw(people)


def repeat(entries: erasure_log.Entries) -> int:
    """Carry out those that this database has not had, oldest first, and say how many."""
    had = {str(key) for key in Erasure.objects.values_list("id", flat=True)}
    missing = sorted((entries[key] for key in entries.keys() - had), key=lambda entry: entry["at"])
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


def _erase(people: Iterable[UUID] = (), reviews: Iterable[UUID] = ()) -> None:
    keys, people = list(reviews), list(people)
    ErasedReview.record(keys)
    _delete_reviews(keys)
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
    _in_batches(Review.objects.filter(closed_at__lt=now - retention.AT_A_PRACTICE, recall_on=None))
    EarlierCode.delete_unused()
    CheckInvitation.objects.filter(expires_at__lt=now).delete()
