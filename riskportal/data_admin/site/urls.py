from django.urls import path

from riskportal.data_admin.site.forms import AppearanceForm, IdentifierForm, LinksForm
from riskportal.data_admin.site.views import edit_site

urlpatterns = [
    path(route, edit_site, {"form_class": form, "template": f"site/{name}.html"}, name=name)
    for route, name, form in (
        ("", "appearance", AppearanceForm),
        ("identifier/", "identifier", IdentifierForm),
        ("local-services/", "local_services", LinksForm),
    )
]
