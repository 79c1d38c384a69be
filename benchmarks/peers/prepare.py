"""Makes the peers' tables and static files, and the survey's questions."""

from django.apps import apps
from django.core.management import call_command

from benchmarks.peers import site  # noqa: F401
from benchmarks.peers.canrisk import QUESTIONS

call_command("migrate", verbosity=0)
call_command("collectstatic", verbosity=0, interactive=False)
surveys = apps.get_model("survey", "Survey")
survey = surveys.objects.create(
    name="Survey", need_logged_user=False, display_method=surveys.BY_QUESTION
)
for number, (text, options) in enumerate(QUESTIONS.items()):
    survey.questions.create(
        text=text, order=number, required=True, type="radio", choices=",".join(options)
    )
