from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import include, path
from django.utils.module_loading import import_string

from riskportal.accounts.access import View
from riskportal.data_admin.access import admin_required
from riskportal.data_admin.views import (
    adjustments,
    funnel,
    home,
    languages,
    model_versions,
    people,
    practices,
    service_status,
)
from riskportal.data_admin.views.people import as_admin
from riskportal.practices.administration.views.practice import audit_log, settings
from riskportal.practices.administration.views.staffing import team_pages


def _releasing(name: str) -> View:
    """Imported when an admin first asks, so that serving the public loads no pandas or pyarrow."""

    @admin_required
    def view(request: HttpRequest, **rest: Any) -> HttpResponse:
        found: View = import_string(f"riskportal.data_admin.views.releases.{name}")
        return found(request, **rest)

    return view


app_name = "data_admin"

_ONE_LANGUAGE = [
    path("", languages.language, name="language"),
    path("catalogue.po", languages.catalogue, name="language_catalogue"),
    path("check/", languages.check, name="language_check"),
    path("checks/<uuid:key>/revoke/", languages.revoke_check, name="revoke_language_check"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("campaigns/", funnel.funnel_page, name="funnel"),
    path("campaigns/download/", funnel.download_funnel, name="download_funnel"),
    path("planner/", home.plan_tests, name="planner"),
    path("site/", include("riskportal.data_admin.site.urls")),
    path("planner/apply/", adjustments.apply_threshold, name="apply_threshold"),
    path("recalibration/", adjustments.recalibration, name="recalibration"),
    path("recalibration/<uuid:key>/roll-back/", adjustments.roll_back, name="roll_back"),
    path("checks/", service_status.checks, name="checks"),
    path("approval/", service_status.approval, name="approval"),
    path("approval/<uuid:key>/revoke/", service_status.revoke, name="revoke"),
    path("languages/", languages.languages, name="languages"),
    path("languages/<slug:code>/", include(_ONE_LANGUAGE)),
    path("releases/", _releasing("releases"), name="releases"),
    path("releases/new/", _releasing("new_release"), name="new_release"),
    path("releases/<uuid:key>/", _releasing("release"), name="release"),
    path("releases/<uuid:key>/freeze/", _releasing("freeze"), name="freeze"),
    path("releases/<uuid:key>/workbook/", _releasing("make_workbook"), name="make_workbook"),
    path("releases/<uuid:key>/files/<str:name>", _releasing("download"), name="download"),
    path("practices/", practices.practices, name="practices"),
    path("practices/new/", practices.new_practice, name="new_practice"),
    path("practices/<slug:slug>/settings/", as_admin(settings), name="settings"),
    path("practices/<slug:slug>/staff/", include(team_pages(as_admin, "staff"))),
    path("admins/", include(team_pages(as_admin, "admins"))),
    path("second-factor/<uuid:key>/", people.reset_second_factor, name="reset_second_factor"),
    path("models/", model_versions.model_versions, name="versions"),
    path("models/<uuid:key>/withdraw/", model_versions.withdraw, name="withdraw"),
    path("audit/", as_admin(audit_log), name="audit_log"),
]
