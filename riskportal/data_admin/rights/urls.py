from django.urls import path

from questionnaires.views.information import page
from riskportal.data_admin.rights import views

app_name = "rights"

urlpatterns = [
    path("check/<slug:slug>/<uuid:key>/your-data/", views.own_data, name="own_data"),
    path("erased/", page("rights/erased.html"), name="erased"),
    path(
        "practice/<slug:slug>/results/<uuid:key>/data/", views.patients_data, name="patients_data"
    ),
]
