from django.urls import include, path

from riskportal.practices.administration.views.practice import audit_log, settings
from riskportal.practices.administration.views.staffing import team_pages
from riskportal.programme.views import home, model_versions, people, practices
from riskportal.programme.views.people import as_admin

app_name = "programme"

urlpatterns = [
    path("", home.home, name="home"),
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
