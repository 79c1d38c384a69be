"""Staff reach patients only through a practice that they belong to."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from riskportal.accounts.access import View, staff_required, staff_user
from riskportal.practices.models import Membership, Patient, Review, Role
from riskportal.practices.models.practices import SEE_PATIENTS


def member_required(*roles: Role) -> Callable[[View], View]:
    """Pass the view the user's membership of the practice in its address.

    No roles means those that may see the practice's patients.
    """

    def decorate(view: View) -> View:
        @staff_required
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, **rest: Any) -> HttpResponse:
            memberships = Membership.objects.select_related("practice", "user")
            membership = get_object_or_404(
                memberships,
                user=staff_user(request),
                user__is_data_admin=False,
                practice__slug=slug,
            )
            if membership.role not in (roles or SEE_PATIENTS):
                raise PermissionDenied
            return view(request, membership, **rest)

        return guarded

    return decorate


def review_of(membership: Membership, key: UUID) -> Review:
    reviews = membership.practice.reviews.select_related(
        "patient", "identity__carer", "result__submission", "sent_result", "opened_by__user"
    )
    return get_object_or_404(reviews, id=key)


def patient_of(membership: Membership, key: UUID) -> Patient:
    return get_object_or_404(membership.practice.patients, id=key)
