from django.urls import include, path

from riskportal.practices.record import api, http, views

app_name = "record"

_ONE_PRACTICE = [
    path("results/<uuid:key>/bundle.json", views.bundle, name="bundle"),
    path("tokens/", views.tokens_page, name="tokens"),
    path("tokens/<uuid:key>/revoke/", views.revoke_token, name="revoke_token"),
]

_API = [
    path("metadata", api.metadata, name="api_metadata"),
    path("Bundle", api.bundles, name="api_bundles"),
    path("Bundle/<uuid:key>", api.one_bundle, name="api_bundle"),
    path("Questionnaire", api.questionnaires, name="api_questionnaires"),
    path("Questionnaire/<str:key>", api.one_questionnaire, name="api_questionnaire"),
]

urlpatterns = [
    path("practice/<slug:slug>/", include(_ONE_PRACTICE)),
    path(f"{http.BASE}/", include(_API)),
]
