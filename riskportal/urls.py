from django.urls import include, path

from riskportal.health import health

urlpatterns = [
    path("", include("questionnaires.urls")),
    path("health/", health, name="health"),
    path("", include("riskportal.results.urls")),
    path("staff/", include("riskportal.accounts.urls")),
    path("", include("riskportal.practices.administration.urls")),
    path("", include("riskportal.practices.urls")),
    path("", include("riskportal.programme.rights.urls")),
    path("manage/", include("riskportal.programme.urls")),
]

handler500 = "riskportal.outages.failure_page"
