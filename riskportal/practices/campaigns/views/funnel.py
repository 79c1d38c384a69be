from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from riskportal.audit.log import Action
from riskportal.practices.access import member_required
from riskportal.practices.campaigns import funnel, progress
from riskportal.practices.campaigns.access import campaign_of
from riskportal.practices.changes import audit
from riskportal.practices.models import Membership


@require_safe
@member_required()
def funnel_page(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    campaign = campaign_of(membership, key)
    progress.catch_up(campaign)
    audit(Action.VIEW_CAMPAIGN, membership, campaign.id)
    context = {
        "membership": membership,
        "campaign": campaign,
        "steps": list(funnel.STEPS),
        "funnel": funnel.of_campaign(campaign),
    }
    return render(request, "campaigns/funnel.html", context)
