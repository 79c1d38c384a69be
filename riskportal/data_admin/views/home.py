from contextlib import suppress

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from procrastinate.exceptions import AlreadyEnqueued

from riskportal.accounts.access import staff_user
from riskportal.audit.log import Action, record
from riskportal.data_admin import backup_status, tasks
from riskportal.data_admin.access import admin_required
from riskportal.data_admin.dashboard import planner
from riskportal.data_admin.models import Snapshot
from riskportal.web.layout import PortalForm
from riskportal.web.shortcuts import form_page
from scoring.fitted.cards import shipped_cards
from scoring.fitted.models import parameters_in_force

_MOST_A_MONTH = 10_000_000


def _a_month(label: str, hint: str) -> forms.IntegerField:
    return forms.IntegerField(
        label=label,
        help_text=hint,
        min_value=1,
        max_value=_MOST_A_MONTH,
        widget=forms.TextInput({"inputmode": "numeric", "class": "nhsuk-input--width-10"}),
        error_messages=dict.fromkeys(
            ("required", "invalid", "min_value", "max_value"),
            f"{label} must be a whole number from 1 to {_MOST_A_MONTH:,}",
        ),
    )


class PlannerForm(PortalForm):
    people = _a_month("People checked a month", "Adults with no diagnosis of diabetes.")
    tests = _a_month("Blood tests a month", "How many you can offer them.")


def queue_refresh() -> None:
    with suppress(AlreadyEnqueued), transaction.atomic():
        tasks.refresh_dashboard.defer()


@form_page
@admin_required
def home(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        queue_refresh()
        messages.success(request, "The figures are being updated. Reload the page in a moment.")
        return redirect("data_admin:home")
    record(Action.VIEW_DASHBOARD, actor=staff_user(request))
    sections = Snapshot.objects.in_bulk()
    # A new site should not wait ten minutes for its first figures, and has few rows to read.
    if not any(section.figures for section in sections.values()):
        queue_refresh()
    context = {
        "backups": backup_status.summary(),
        "sections": sections,
        "newcomers": Snapshot.NEWCOMERS,
    }
    return render(request, "data_admin/home.html", context)


@require_safe
@admin_required
def plan_tests(request: HttpRequest) -> HttpResponse:
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about="Planner")
    form = PlannerForm(request.GET or {"people": 1000, "tests": 300})
    context = {
        "form": form,
        "cards": shipped_cards(),
        "is_local": parameters_in_force().origin == "local",
    }
    if form.is_valid():
        choices = planner.choices(form.cleaned_data["people"])
        best = planner.best_within(form.cleaned_data["tests"], choices)
        context |= {"choices": choices, "best": best, **form.cleaned_data}
    return render(request, "data_admin/planner.html", context)
