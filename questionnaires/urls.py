from django.urls import include, path

from questionnaires.views import access, information, research, starting, steps
from riskportal.web import retention

app_name = "questionnaires"

_ONE_SUBMISSION = [
    path("q/<slug:question_key>/", steps.question, name="question"),
    path("", steps.resume, name="resume"),
    path("answers/", steps.ending, name="answers"),
    path("advice/", steps.ending, name="advice"),
    path("next/", steps.follow, name="follow"),
    path("research/", research.research, name="research"),
]

urlpatterns = [
    path("check/<slug:slug>/<uuid:key>/", include(_ONE_SUBMISSION)),
    path("check/<slug:slug>/", starting.start, name="start"),
    path("", starting.home, name="home"),
    path("return/", access.come_back, name="come_back"),
    path("finish/", access.finish, name="finish"),
    path("finished/", information.page("questionnaires/finished.html"), name="finished"),
    path("how-it-works/", information.how_it_works, name="how_it_works"),
    path(
        "privacy/",
        information.page("information/privacy.html", retention=retention),
        name="privacy",
    ),
    path(
        "accessibility/", information.page("information/accessibility.html"), name="accessibility"
    ),
    path("software/", information.software, name="software"),
]
