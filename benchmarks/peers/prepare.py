"""Makes the peers' tables, and the survey's ten questions."""

from django.apps import apps
from django.core.management import call_command

from benchmarks.peers import site  # noqa: F401
from benchmarks.peers.urls import PAGES

call_command("migrate", verbosity=0)
surveys = apps.get_model("survey", "Survey")
survey = surveys.objects.create(
    name="Survey", need_logged_user=False, display_method=surveys.BY_QUESTION
)
for number in range(PAGES):
    survey.questions.create(
        text="A question?", order=number, required=True, type="radio", choices="yes,no"
    )
