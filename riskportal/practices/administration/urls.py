from django.urls import include, path

from riskportal.practices.administration.views import joining, practice
from riskportal.practices.administration.views.practice import as_manager
from riskportal.practices.administration.views.staffing import team_pages

app_name = "administration"

urlpatterns = [
    path("staff/join/<token>/", joining.join, name="join"),
    path("practice/<slug:slug>/settings/", as_manager(practice.settings), name="settings"),
    path("practice/<slug:slug>/staff/", include(team_pages(as_manager, "staff"))),
    path("practice/<slug:slug>/audit/", as_manager(practice.audit_log), name="audit_log"),
]
