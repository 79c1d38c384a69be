"""Keeps a flood of results from one network apart, so that it cannot bury anyone else's.

Nothing is refused, since a waiting room shares one network too.
"""

from datetime import timedelta
from uuid import UUID

from django.utils import timezone
from django.utils.crypto import salted_hmac

from riskportal.practices.models import Practice, Review
from riskportal.practices.models.reviews import URGENT, ReviewQuerySet

BURST = timedelta(minutes=10)
URGENT_IN_A_BURST = 10
ANY_IN_A_BURST = 60
URGENT_IN_A_DAY = 20
"""Undecided ones, so that sending slowly cannot fill a page either."""
NETWORKS_KEPT = timedelta(days=1)
PAGE = 200


def network_of(address: str, practice: Practice) -> UUID:
    """It differs by practice and by day, so it cannot follow anyone about."""
    salt = f"network {practice.id} {timezone.localdate()}"
    return UUID(bytes=salted_hmac(salt, address, algorithm="sha256").digest()[:16])


def waiting(practice: Practice) -> ReviewQuerySet:
    return practice.reviews.open().filter(in_flood=True).in_turn()


def notice(review: Review) -> None:
    """If this new review makes a flood, mark it and the rest of its burst."""
    if review.network is None:
        return
    theirs = Review.objects.filter(network=review.network)
    burst = theirs.filter(sent_at__gt=timezone.now() - BURST)
    if burst.count() >= ANY_IN_A_BURST:
        # A rush of routine results does not make a rare urgent one among them suspect.
        _mark(burst.exclude(URGENT))
    if review.is_urgent and burst.filter(URGENT).count() >= URGENT_IN_A_BURST:
        _mark(burst.filter(URGENT))
    elif review.is_urgent and theirs.urgent().filter(in_flood=False).count() > URGENT_IN_A_DAY:
        _mark(theirs.filter(id=review.id))


def _mark(reviews: ReviewQuerySet) -> None:
    """One that staff have done anything to is left where it is."""
    untouched = reviews.open().filter(in_flood=False, version=1)
    free = untouched.select_for_update(no_key=True, skip_locked=True)
    Review.objects.filter(id__in=free.values("id")).update(in_flood=True)


def forget_networks() -> None:
    old = Review.objects.filter(network__isnull=False, sent_at__lt=timezone.now() - NETWORKS_KEPT)
    old.update(network=None)
