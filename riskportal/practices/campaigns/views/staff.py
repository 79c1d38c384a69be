"""A practice's campaigns, and the one screen on which each is run."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST, require_safe

from riskportal.audit.log import Action
from riskportal.practices.access import member_required
from riskportal.practices.campaigns import actions, progress, selections
from riskportal.practices.campaigns.access import campaign_of
from riskportal.practices.campaigns.forms import InviteForm
from riskportal.practices.campaigns.models import Campaign
from riskportal.practices.changes import ChangedMeanwhileError, audit
from riskportal.practices.models import Membership, Role
from riskportal.web import retention

PAGE = 50


def _patients(count: int) -> str:
    return f"{count:,} patient{pluralize(count)}"


def _showing(campaign: Campaign, view: str) -> HttpResponse:
    return redirect(f"{campaign.get_absolute_url()}?view={view}")


def _ticked(request: HttpRequest) -> list[UUID]:
    keys = []
    for each in request.POST.getlist("participant"):
        with suppress(ValueError):
            keys.append(UUID(each))
    return keys


@require_safe
@member_required()
def index(request: HttpRequest, membership: Membership) -> HttpResponse:
    campaigns = [(each, selections.counts(each)) for each in membership.practice.campaigns.all()]
    context = {"membership": membership, "campaigns": campaigns}
    return render(request, "campaigns/index.html", context)


def _show(
    request: HttpRequest, member: Membership, campaign: Campaign, view: str, **more: Any
) -> HttpResponse:
    progress.catch_up(campaign)
    counts, named = selections.counts(campaign), selections.by_name(campaign)
    if view not in named:
        view = next((name for name in named if counts[name]), "act_now")
    pages = max(1, -(-counts[view] // PAGE))
    asked = request.GET.get("page", "")
    page = min(max(int(asked), 1), pages) if asked.isdecimal() and len(asked) < 9 else 1
    rows = selections.selected(campaign, view)[(page - 1) * PAGE : page * PAGE]
    audit(Action.VIEW_CAMPAIGN, member, campaign.id)
    context = {
        "membership": member,
        "campaign": campaign,
        "deleted_at": campaign.active_at + retention.CAMPAIGNS,
        "counts": counts,
        "filters": {
            heading: [(name, each.label, counts[name]) for name, each in row.items()]
            for heading, row in selections.selections(campaign).items()
        },
        "view": view,
        "selection": named[view],
        "count": counts[view],
        "rows": list(
            rows.annotate(has_finished=selections.HAS_FINISHED).prefetch_related("patient")
        ),
        "page": page,
        "pages": pages,
        "marks": {name: label for name, (label, *_) in actions.MARKS.items()},
        "form": InviteForm(initial={"invited": counts["invited"]}),
        "tests_in_100": round(100 * actions.share_needing_a_test(counts)),
        "most_referred": actions.MOST_REFERRED_AT_ONCE,
        "inbox_is_filling": campaign.participants.filter(for_inbox=True).exists(),
        "print_runs": campaign.print_runs.defer("participants")[:3],
    }
    return render(request, "campaigns/campaign.html", context | more)


@require_safe
@member_required()
def campaign_page(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    return _show(request, membership, campaign_of(membership, key), request.GET.get("view", ""))


@require_POST
@member_required()
def invite(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    campaign, form = campaign_of(membership, key), InviteForm(request.POST)
    if not form.is_valid():
        return _show(request, membership, campaign, "to_invite", form=form)
    if not membership.practice.is_accepting:
        text = "Nobody was invited, because intake is paused or the inbox has no owner."
        messages.warning(request, text)
        return _showing(campaign, "to_invite")
    number = form.cleaned_data["number"]
    if form.cleaned_data["counted_in"] == "tests":
        number = actions.how_many_for(campaign, number)
    try:
        count = actions.invite(campaign, membership, number, form.cleaned_data["invited"])
    except ChangedMeanwhileError:
        text = "Nobody more was invited, because the invitations changed after you opened the page."
        messages.warning(request, text)
        return _showing(campaign, "to_invite")
    if not count:
        messages.info(request, "There is nobody left to invite.")
        return _showing(campaign, "to_invite")
    text = (
        f"Made links for {_patients(count)}. Nothing has been sent: download or print them below."
    )
    messages.success(request, text)
    return _showing(campaign, "last_invited")


@require_POST
@member_required()
def mark(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    """From ticks on the campaign's screen, or from one patient's."""
    campaign = campaign_of(membership, key)
    name, keys, view = request.POST.get("mark", ""), _ticked(request), request.POST.get("view", "")
    if name not in actions.MARKS or not keys:
        messages.warning(request, "Tick at least one patient.")
    elif count := actions.mark(campaign, membership, keys, name):
        others = f" It did not apply to {len(keys) - count:,}." if count < len(keys) else ""
        messages.success(request, f"{actions.MARKS[name][1]}: {_patients(count)}.{others}")
        if name == "link":
            return _showing(campaign, "last_invited")
    else:
        messages.info(request, "That changed nothing.")
    if not view and (only := campaign.participants.filter(id__in=keys).first()):
        return redirect(only.patient)
    return _showing(campaign, view if view in selections.by_name(campaign) else "")


@require_POST
@member_required(Role.CLINICIAN)
def refer(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    campaign, keys = campaign_of(membership, key), _ticked(request)
    refusal = "" if "agreed" in request.POST else "Tick that they have agreed to be referred."
    progress.catch_up(campaign)
    with transaction.atomic():
        if "all" in request.POST:
            campaign.lock()
            keys = list(selections.selected(campaign, "eligible").values_list("id", flat=True))
            if request.POST["all"] != str(len(keys)):
                refusal = "The list changed after you opened it. Check it again."
        if refusal or not keys:
            messages.warning(request, f"Nobody was referred. {refusal or 'Tick a patient.'}")
            return _showing(campaign, "eligible")
        count = actions.refer(campaign, membership, keys)
    if not count:
        messages.info(request, "Nobody was referred. They are no longer eligible.")
        return _showing(campaign, "eligible")
    left = f" {len(keys) - count:,} more were not referred." if count < len(keys) else ""
    text = f"Recorded the referral of {_patients(count)}. Send the provider the list or letters."
    messages.success(request, text + left)
    return _showing(campaign, "last_referred")
