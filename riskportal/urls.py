from django.urls import include, path

from riskportal.health import health

urlpatterns = [
    path("health/", health, name="health"),
    path("", include("questionnaires.urls")),
    path("", include("riskportal.results.urls")),
    path("", include("riskportal.practices.urls")),
]

handler500 = "questionnaires.views.information.server_error"
