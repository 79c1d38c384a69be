"""Which other identities look like the same patient."""

from django.db.models import Q, QuerySet

from riskportal.practices.models import Identity, Review
from riskportal.practices.models.reviews import ReviewQuerySet


def alike(identity: Identity) -> QuerySet[Identity]:
    """The same date of birth and NHS number or, failing a number, name and a contact detail.

    A name and date of birth alone are not enough, since a large practice has namesakes.
    """
    same = Q(family_first=identity.family_first) & (
        Q(postcode=identity.postcode) | Q(phone=identity.phone)
    )
    if identity.nhs_number:
        same = Q(nhs_number=identity.nhs_number) | (same & Q(nhs_number=""))
    return Identity.objects.filter(
        same, practice=identity.practice_id, date_of_birth=identity.date_of_birth
    ).exclude(pk=identity.pk)


def confirmed_before(identity: Identity) -> QuerySet[Identity]:
    return alike(identity).filter(matched_at__isnull=False).order_by("-matched_at")


def same_patient(review: Review) -> ReviewQuerySet:
    """This review and those linked to it. Only confirmed identities are ever linked."""
    reviews = review.practice.reviews
    if not review.identity.matched_at:
        return reviews.filter(id=review.id)
    return reviews.filter(patient=review.patient, identity__matched_at__isnull=False)
