from typing import Any

from crispy_forms.layout import Layout
from django import forms
from django.http import HttpResponse
from django.urls import include, path
from formtools.wizard.views import SessionWizardView

from benchmarks.peers.canrisk import QUESTIONS
from riskportal.web.layout import Group, PortalForm, Radios


def page_for(text: str, options: tuple[str, ...]) -> type[PortalForm]:
    class OneQuestion(PortalForm):
        answer = forms.ChoiceField(choices=list(enumerate(options)), widget=forms.RadioSelect)

        def layout(self) -> Layout:
            return Layout(Group(Radios("answer"), legend=text, heading_level=1))

    return OneQuestion


class Wizard(SessionWizardView):
    template_name = "wizard.html"

    def done(self, form_list: list[PortalForm], **kwargs: Any) -> HttpResponse:
        self.request.session["answers"] = [form.cleaned_data for form in form_list]
        return HttpResponse("Finished")


PAGES = [page_for(*question) for question in QUESTIONS.items()]
urlpatterns = [path("wizard/", Wizard.as_view(PAGES)), path("", include("survey.urls"))]
