from typing import Any

from crispy_forms.layout import Layout
from django import forms
from django.http import HttpResponse
from django.urls import include, path
from formtools.wizard.views import SessionWizardView

from riskportal.web.layout import Group, PortalForm, Radios

PAGES = 10


class YesOrNo(PortalForm):
    answer = forms.ChoiceField(choices={"yes": "Yes", "no": "No"}, widget=forms.RadioSelect)

    def layout(self) -> Layout:
        return Layout(Group(Radios("answer"), legend="A question?", heading_level=1))


class Wizard(SessionWizardView):
    template_name = "wizard.html"

    def done(self, form_list: list[YesOrNo], **kwargs: Any) -> HttpResponse:
        self.request.session["answers"] = [form.cleaned_data for form in form_list]
        return HttpResponse("Finished")


urlpatterns = [path("wizard/", Wizard.as_view([YesOrNo] * PAGES)), path("", include("survey.urls"))]
