"""Taking a list away, as a spreadsheet or as letters."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from riskportal.accounts.sessions import UNATTENDED
from riskportal.audit.log import Action
from riskportal.practices.access import member_required
from riskportal.practices.campaigns import downloads, links, printing, progress, selections, tasks
from riskportal.practices.campaigns.access import campaign_of
from riskportal.practices.campaigns.models import Campaign, Participant, PrintRun
from riskportal.practices.changes import audit
from riskportal.practices.models import Membership
from riskportal.results.views import download
from riskportal.web.shortcuts import public_link

RELOAD_SECONDS = 3


def _chosen(campaign: Campaign, view: str) -> tuple[QuerySet[Participant], PrintRun.Kind | None]:
    if view not in (named := selections.by_name(campaign)):
        raise Http404
    progress.catch_up(campaign)
    chosen, kind = selections.selected(campaign, view), named[view].letters
    if kind == PrintRun.Kind.INVITATION:
        chosen = links.usable(chosen)
        links.renew(chosen)
    return chosen, kind


@require_POST
@member_required()
def download_list(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    campaign, view = campaign_of(membership, key), request.POST.get("view", "act_now")
    chosen, kind = _chosen(campaign, view)
    rows = list(chosen.select_related("patient"))
    audit(Action.DOWNLOAD_CAMPAIGN_LIST, membership, campaign.id)
    content = downloads.as_csv(rows, kind, public_link(request, "/").removesuffix("/"))
    return download(content, "text/csv; charset=utf-8", f"{view.replace('_', '-')}.csv")


@require_POST
@member_required()
def start_printing(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    campaign, view = campaign_of(membership, key), request.POST.get("view", "not_answered")
    chosen, kind = _chosen(campaign, view)
    keys = list(map(str, chosen.values_list("id", flat=True)[: printing.MOST_LETTERS + 1]))
    if kind is None or not 0 < len(keys) <= printing.MOST_LETTERS:
        too_many = (
            f"At most {printing.MOST_LETTERS:,} letters are printed at once. Use the CSV file."
        )
        messages.warning(request, too_many if kind and keys else "There are no letters to print.")
        return redirect(f"{campaign.get_absolute_url()}?view={view}")
    with transaction.atomic():
        site = public_link(request, "/").removesuffix("/")
        run = campaign.print_runs.create(kind=kind, participants=keys, total=len(keys), site=site)
        tasks.print_letters.defer(key=str(run.id))
        audit(Action.PRINT_CAMPAIGN_LETTERS, membership, campaign.id)
    return redirect(campaign.url("print_run", run.id))


@require_safe
@member_required()
def print_run(request: HttpRequest, membership: Membership, key: UUID, run: UUID) -> HttpResponse:
    campaign = campaign_of(membership, key)
    found = get_object_or_404(campaign.print_runs.defer("participants"), id=run)
    if "download" in request.GET and found.is_ready:
        audit(Action.DOWNLOAD_LETTER, membership, campaign.id)
        return download(*printing.finished_file(found))
    context = {
        "membership": membership,
        "run": found,
        "in_a_file": printing.LETTERS_IN_A_FILE,
        "reloads": not (found.is_ready or found.has_failed or "still" in request.GET),
        "back": campaign.get_absolute_url(),
    }
    response = render(request, "campaigns/print_run.html", context)
    if context["reloads"]:
        response["Refresh"] = f"{RELOAD_SECONDS}; url={request.path}?{UNATTENDED}"
    return response
