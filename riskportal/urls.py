from django.urls import include, path

from riskportal.web import branding
from riskportal.web.health import health

urlpatterns = [
    path("", include("questionnaires.urls")),
    path("health/", health, name="health"),
    path("site/colour.css", branding.stylesheet, name="site_stylesheet"),
    path("site/logo.png", branding.logo, name="site_logo"),
    path("", include("riskportal.results.urls")),
    path("staff/", include("riskportal.accounts.urls")),
    path("", include("riskportal.practices.administration.urls")),
    path("", include("riskportal.practices.urls")),
    path("", include("riskportal.data_admin.rights.urls")),
    path("manage/", include("riskportal.data_admin.urls")),
]

handler500 = "riskportal.web.outages.failure_page"
