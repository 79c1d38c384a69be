"""Making patients, and telling which may be the same person. Nothing here joins two."""

from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q, QuerySet

from riskportal.practices import search
from riskportal.practices.models import Identity, Patient, Practice, Review, SearchTerm
from riskportal.practices.models.patients import Details
from riskportal.practices.models.reviews import IN_TURN

CURRENT_FIRST = (F("closed_at").desc(nulls_first=True), *IN_TURN)
"""A patient's reviews: those that are open, in turn, and then the latest filed."""


@transaction.atomic
def register(practice: Practice, *, from_record: bool = False, **details: Any) -> Patient:
    patient = Patient.objects.create(practice=practice, from_record=from_record, **details)
    search.index(patient)
    return patient


def current_review(patient: Patient) -> Review | None:
    return patient.reviews.order_by(*CURRENT_FIRST).first()


def refresh_details(patient: Patient) -> None:
    """After a join or a separation, keep only details that the patient's own results give."""
    sent = list(Identity.objects.filter(review__patient=patient).order_by("review__sent_at"))
    if sent and not patient.from_record:
        newest = ([each for each in sent if each.matched_at] or sent)[-1]
        for name, value in newest.details.items():
            setattr(patient, name, value)
        patient.identifiers = dict(sorted(_numbers(sent), reverse=True))
        patient.phone = newest.phone or next((each.phone for each in sent[::-1] if each.phone), "")
        patient.save()
    search.index(patient, sent)


def _known_as(patient: Patient) -> list[Details]:
    return [patient, *(review.identity for review in patient.reviews.all())]


def _numbers(known: Iterable[Details]) -> set[tuple[str, str]]:
    """Each with its type's key. Numbers of two types neither match nor differ."""
    return {pair for each in known for pair in each.identifiers.items()}


def _differ(known: Iterable[Details]) -> bool:
    numbers = _numbers(known)
    return len(numbers) > len(dict(numbers))


def numbers_differ(one: Patient, other: Patient) -> bool:
    return _differ(_known_as(one) + _known_as(other))


def _exact_details(known: Iterable[Details]) -> set[str]:
    return {
        text for each in known for text in (str(each.date_of_birth), *each.identifiers.values())
    }


def _resemble(one: Details, other: Details) -> bool:
    if _numbers([one]) & _numbers([other]):
        return True
    return one.date_of_birth == other.date_of_birth and (
        search.search_key(one.name) == search.search_key(other.name)
        or bool(one.postcode and one.postcode == other.postcode)
        or bool(one.phone and one.phone == other.phone)
    )


def look_alikes(patient: Patient) -> list[Patient]:
    """The same identifier, or the same date of birth with the same name, postcode or phone.

    Twins and namesakes are among them. Nobody with a different identifier is.
    """
    own: list[Details] = [patient, *Identity.objects.filter(review__patient=patient)]
    details = _exact_details(own)
    others = _with_any_of(patient.practice, details).exclude(id=patient.id)
    return [
        other
        for other in others.prefetch_related("reviews__identity").order_by("created_at")
        for theirs in [_known_as(other)]
        if not _differ(own + theirs) and any(_resemble(a, b) for a in own for b in theirs)
    ]


def resembling_known_patients(practice: Practice, keys: Sequence[UUID]) -> set[UUID]:
    """Those who look like someone whom the practice has confirmed, or has on its own list."""
    asked = list(practice.patients.filter(id__in=keys))
    details = _exact_details(asked)
    known = list(
        _with_any_of(practice, details)
        .filter(Q(from_record=True) | Q(reviews__identity__matched_at__isnull=False))
        .distinct()
    )
    return {each.id for each in asked if any(_resemble(each, other) for other in known)}


def _with_any_of(practice: Practice, details: Iterable[str]) -> QuerySet[Patient]:
    terms = SearchTerm.objects.filter(practice=practice, term__in=map(search.exact, details))
    return practice.patients.filter(id__in=terms.values("patient"))
