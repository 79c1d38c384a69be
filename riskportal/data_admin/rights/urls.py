from django.urls import path

from riskportal.data_admin.rights import own_data, views

app_name = "rights"

urlpatterns = [
    path("check/<slug:slug>/<uuid:key>/your-data/", own_data.own_data, name="own_data"),
    path("erased/", own_data.erased, name="erased"),
    path(
        "practice/<slug:slug>/results/<uuid:key>/data/", views.patients_data, name="patients_data"
    ),
    path(
        "practice/<slug:slug>/campaigns/<uuid:key>/delete/",
        views.delete_campaign,
        name="delete_campaign",
    ),
]
