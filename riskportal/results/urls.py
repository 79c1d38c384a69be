from django.urls import include, path

from riskportal.results import views

app_name = "results"

_ONE_SUBMISSION = [
    path("submit/", views.submit, name="submit"),
    path("result/", views.result_page, name="result"),
    path("letter/", views.printable_letter, name="printable_letter"),
    path("letter.pdf", views.letter, name="letter"),
    path("letter-large-print.pdf", views.letter, {"large": True}, name="large_letter"),
    path("reminder.ics", views.reminder, name="reminder"),
]

urlpatterns = [path("check/<slug:slug>/<uuid:key>/", include(_ONE_SUBMISSION))]
