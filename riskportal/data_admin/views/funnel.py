"""The campaigns of all practices. These read only the snapshot, which holds no exact count."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from riskportal.accounts.access import staff_user
from riskportal.audit.log import Action, record
from riskportal.data_admin.access import admin_required
from riskportal.data_admin.models import Snapshot
from riskportal.data_admin.views.home import queue_refresh
from riskportal.practices.campaigns.downloads import columns_as_csv
from riskportal.practices.campaigns.funnel import EVERYONE, STEPS, Funnel
from riskportal.results.views import download


def _snapshot() -> Snapshot | None:
    return Snapshot.objects.filter(section="funnel").first()


def _quarters(snapshot: Snapshot | None) -> list[Funnel]:
    return list(snapshot.figures["quarters"]) if snapshot and snapshot.figures else []


@require_safe
@admin_required
def funnel_page(request: HttpRequest) -> HttpResponse:
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about="Campaigns")
    snapshot = _snapshot()
    quarters = {each["quarter"]: each for each in _quarters(snapshot)}
    if not quarters:
        queue_refresh()
    context = {
        "snapshot": snapshot,
        "quarters": list(quarters),
        "steps": list(STEPS),
        "funnel": quarters.get(request.GET.get("quarter", ""), next(iter(quarters.values()), None)),
    }
    return render(request, "data_admin/funnel.html", context)


@require_safe
@admin_required
def download_funnel(request: HttpRequest) -> HttpResponse:
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about="Campaigns, as CSV")
    rows = [
        {"quarter": funnel["quarter"], "breakdown": each["title"], "group": row["label"], **row}
        for funnel in _quarters(_snapshot())
        for each in ({"title": EVERYONE, "rows": [funnel["everyone"]]}, *funnel["breakdowns"])
        for row in each["rows"]
    ]
    columns = {
        name: ["hidden" if row[name] is None else str(row[name]) for row in rows]
        for name in ("quarter", "breakdown", "group", *STEPS, "tests_per_case")
    }
    return download(columns_as_csv(columns), "text/csv; charset=utf-8", "campaigns-by-quarter.csv")
