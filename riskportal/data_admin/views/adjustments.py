"""Recalibrating from the site's own results, applying a threshold, and rolling either back."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from questionnaires.models import SiteAdjustment
from riskportal.accounts.access import staff_user
from riskportal.audit.log import Action, record
from riskportal.data_admin import adjustments
from riskportal.data_admin.access import admin_required
from riskportal.data_admin.dashboard import cohort, planner
from riskportal.data_admin.models import Snapshot
from riskportal.data_admin.views.home import PlannerForm, queue_refresh
from riskportal.data_admin.views.service_status import ApprovalForm, changed, one_admin_at_a_time
from riskportal.web.shortcuts import form_page, posted
from scoring.fitted.adjustment import AS_FITTED, Adjustment, adjustment_in_force
from scoring.fitted.cards import shipped_cards

_PAGE = "data_admin:recalibration"


def _offer(
    request: HttpRequest, proposed: Adjustment, summary: str, template: str, context: dict[str, Any]
) -> HttpResponse:
    """A page that shows a change, and puts it in force with an approval of just what it showed."""
    is_change = proposed != adjustment_in_force()
    is_barred = is_change and adjustments.meets_a_withdrawal(proposed)
    form = ApprovalForm(posted(request), proposed.fingerprint)
    if form.is_bound and (is_barred or not is_change):
        messages.error(request, "Nothing was changed or approved: that is no longer on offer.")
        return redirect(_PAGE)
    if form.is_valid():
        adjustments.put_in_force(proposed, summary, form.cleaned_data, by=staff_user(request))
        return changed(request, "The change is approved and in force.", _PAGE)
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about="Recalibration and threshold")
    context |= {
        "form": form,
        "is_change": is_change,
        "is_barred": is_barred,
        "threshold": 100 * adjustments.threshold_under(adjustment_in_force()),
        "new_threshold": 100 * adjustments.threshold_under(proposed),
    }
    return render(request, template, context)


@form_page
@admin_required
@one_admin_at_a_time()
def recalibration(request: HttpRequest) -> HttpResponse:
    from scoring.fitted.recalibrating import FEWEST_OF_EACH  # serving the public loads no scipy

    section = Snapshot.objects.filter(section=adjustments.section_name()).first()
    if not (section and section.figures):
        queue_refresh()
    found = adjustments.findings(section)
    titles = " and ".join(f"“{each.title}”" for each in found if each.is_better)
    context = {
        "section": section,
        "findings": found,
        "fewest": FEWEST_OF_EACH,
        "window": cohort.WINDOW.days,
        "newcomers": Snapshot.NEWCOMERS,
        "latest": SiteAdjustment.objects.standing().first(),
        "history": SiteAdjustment.objects.select_related("approval"),
    }
    proposed, template = adjustments.recalibrated(found), "data_admin/recalibration.html"
    return _offer(request, proposed, f"Recalibrated {titles}", template, context)


@form_page
@admin_required
@one_admin_at_a_time()
def apply_threshold(request: HttpRequest) -> HttpResponse:
    plan = PlannerForm(request.GET)
    people = plan.cleaned_data["people"] if plan.is_valid() else planner.USUAL_PEOPLE
    choices = {str(each.fitted): each for each in planner.choices(people) if each.may_be_applied}
    if (choice := choices.get(request.GET.get("threshold", ""))) is None:
        messages.error(request, "Choose a threshold from the table.")
        return redirect("data_admin:planner")
    is_shipped = choice.fitted == adjustments.threshold_under(AS_FITTED)
    proposed = replace(adjustment_in_force(), threshold=None if is_shipped else choice.fitted)
    now = next(each for each in choices.values() if each.is_in_force)
    context = {
        "choice": choice,
        "now": now,
        "people": people,
        "difference": abs(choice.tests - now.tests),
        "cards": shipped_cards(),
    }
    summary = f"Moved the threshold from {now.threshold}% to {choice.threshold}%"
    return _offer(request, proposed, summary, "data_admin/apply_threshold.html", context)


@form_page
@admin_required
@one_admin_at_a_time()
def roll_back(request: HttpRequest, key: UUID) -> HttpResponse:
    found = get_object_or_404(SiteAdjustment, id=key)
    standing = list(SiteAdjustment.objects.standing()[:2])
    if found not in standing[:1]:
        messages.error(request, "Nothing was rolled back: that is not the latest change in force.")
        return redirect(_PAGE)
    if request.method == "POST":
        adjustments.roll_back(found, by=staff_user(request))
        return changed(request, "The change is rolled back.", _PAGE)
    earlier = standing[1] if standing[1:] else None
    restored = earlier.adjustment if earlier else AS_FITTED
    context = {
        "latest": found,
        "earlier": earlier,
        "new_threshold": 100 * adjustments.threshold_under(restored),
        "change_in_testing": adjustments.change_in_testing(restored),
        "approval": adjustments.standing_approval(restored).first(),
        "is_withdrawn": adjustments.is_withdrawn(restored),
    }
    return render(request, "data_admin/roll_back.html", context)
