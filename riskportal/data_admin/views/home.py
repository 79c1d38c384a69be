import re
from contextlib import suppress
from typing import Any

from crispy_forms.layout import Layout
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
from riskportal.data_admin.dashboard import planner, workload
from riskportal.data_admin.models import Snapshot
from riskportal.practices.models import Practice
from riskportal.web.layout import PortalForm, Row
from riskportal.web.shortcuts import form_page
from scoring.fitted.cards import shipped_cards
from scoring.fitted.models import parameters_in_force

_MOST_A_MONTH = 10_000_000


class CountField(forms.IntegerField):
    """Takes "1,000". Django's `localize` would also read "1,5" as 15."""

    def to_python(self, value: Any) -> int | None:
        if re.fullmatch(r"\s*[1-9]\d{0,2}(,\d{3})+\s*", str(value)):
            value = value.replace(",", "")
        return super().to_python(value)


def _a_month(label: str, hint: str) -> forms.IntegerField:
    return CountField(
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


class FilterForm(PortalForm):
    def __init__(self, data: Any, periods: list[Any], practices: list[Practice]) -> None:
        super().__init__(data)
        choices = {
            "period": [("", "All time"), *periods],
            "practice": [("", "Everyone"), *((str(each.id), each.name) for each in practices)],
        }
        for name, offered in choices.items():
            self.fields[name] = forms.ChoiceField(
                label=name.capitalize(),
                choices=offered,
                required=False,
                error_messages={"invalid_choice": f"Choose a {name} from the list"},
            )

    def layout(self) -> Layout:
        return Layout(Row("period", "practice"))


def _filtered(request: HttpRequest, sections: dict[str, Snapshot]) -> dict[str, Any]:
    """The filters only choose among views that were hidden together. They count nothing."""
    figures = {name: section.figures or {} for name, section in sections.items()}
    reach, practices = figures.get("reach", {}), list(Practice.objects.all())
    form = FilterForm(request.GET, reach.get("periods", []), practices)
    if not form.is_valid():
        return {"form": form, "workload": workload.by_practice(practices)}
    period, practice = form.cleaned_data["period"], form.cleaned_data["practice"]
    times = figures.get("review_times", {}).get("practices", [])
    return {
        "form": form,
        "workload": workload.by_practice([p for p in practices if practice in ("", str(p.id))]),
        "people": reach.get("views", {}).get(period, {}).get(practice),
        "review_times": [row for row in times if practice in ("", row["id"])],
    }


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
    sections = Snapshot.objects.in_bulk(["starts", "reach", "review_times", "calibration"])
    # A new site should not wait ten minutes for its first figures, and has few rows to read.
    if not any(section.figures for section in sections.values()):
        queue_refresh()
    context = {
        "backups": backup_status.summary(),
        "sections": sections,
        "newcomers": Snapshot.NEWCOMERS,
        **_filtered(request, sections),
    }
    return render(request, "data_admin/home.html", context)


@require_safe
@admin_required
def plan_tests(request: HttpRequest) -> HttpResponse:
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about="Planner")
    form = PlannerForm(request.GET or {"people": planner.USUAL_PEOPLE, "tests": 300})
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
