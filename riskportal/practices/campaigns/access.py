"""Staff reach a campaign only through their practice."""

from uuid import UUID

from django.shortcuts import get_object_or_404

from riskportal.practices.campaigns.models import Campaign
from riskportal.practices.models import Membership


def campaign_of(membership: Membership, key: UUID) -> Campaign:
    return get_object_or_404(membership.practice.campaigns, id=key)
