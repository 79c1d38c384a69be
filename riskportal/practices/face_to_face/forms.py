"""The venue, the person's answers, and the details with which their result is sent."""

from typing import Any

from crispy_forms.layout import Layout
from django import forms
from django.http import QueryDict

from questionnaires.answers import Answers, Unknown
from questionnaires.forms.base import NONE, QuestionForm
from questionnaires.forms.page import PageForm
from questionnaires.questions import Question, TickAll
from riskportal.practices.face_to_face.questions import FOLDED, FURTHER, OPENED_BY, SCREEN, SECTIONS
from riskportal.practices.forms.sending import SendingForm
from riskportal.practices.typed_dates import date_boxes
from riskportal.results.models import Result
from riskportal.web.layout import Group, PortalForm
from scoring.people import Record


class VenueForm(PortalForm):
    venue = forms.CharField(
        max_length=80,
        help_text="Such as Mill Lane Pharmacy. The practice sees it. It stays for the next person.",
        error_messages={"required": "Enter the venue"},
    )


class AnswersForm(PageForm):
    def __init__(self, data: QueryDict | None, saved: Answers | None = None) -> None:
        unasked = (Unknown.NOT_ASKED, Unknown.NOT_APPLICABLE)
        given = {n: each for n, each in (saved or {}).items() if each.get("unknown") not in unasked}
        super().__init__(SCREEN, given, data)

    def _form(
        self, question: Question, earlier: Record, data: QueryDict | None
    ) -> QuestionForm[Any]:
        form = super()._form(question, earlier, data)
        if question in FURTHER and not any(form[name].data for name in form.fields):
            form = super()._form(question, earlier, None)
        if isinstance(question, TickAll) and not form.is_bound:
            # The page shows every box, but one that did not apply to them has no saved answer.
            kept = [self.saved[each.name] for each in question.inputs if each.name in self.saved]
            if kept and all(answer.get("value") == "no" for answer in kept):
                form.initial[NONE] = "yes"
        form.heading_level = 3
        return form

    def sections(self) -> list[tuple[str, list[tuple[QuestionForm[Any], str, str]]]]:
        """Each heading with its forms, and the words and fields that open a folded one."""
        form_of = {form.question: form for form in self.forms}
        return [
            (heading, [(form_of[q], FOLDED.get(q, ""), OPENED_BY.get(q, "")) for q in questions])
            for heading, questions in SECTIONS.items()
        ]


class DetailsForm(SendingForm):
    def __init__(self, result: Result, data: QueryDict | None) -> None:
        super().__init__(result, data)
        for name in ("sender", "carer_name", "carer_phone", "carer_relationship"):
            del self.fields[name]
        # The browser would otherwise offer one person's details to the next.
        for field in self.fields.values():
            field.widget.attrs["autocomplete"] = "off"
        for name, label in (("phone", "Phone number"), ("identifier", self.asked.name)):
            self.fields[name].label, self.fields[name].help_text = f"{label} (optional)", ""

    def layout(self) -> Layout:
        return Layout(
            "given_name",
            "family_name",
            Group(date_boxes(), legend="Date of birth"),
            "postcode",
            "phone",
            *self.identifier_fields(),
            self.interpreter_question(),
        )

    def addressee(self) -> dict[str, Any]:
        """As much as has been typed, for a letter that is printed and not sent."""
        self.is_valid()
        names = (self.cleaned_data.get(name, "") for name in ("given_name", "family_name"))
        return {"name": " ".join(names).strip(), "date_of_birth": getattr(self, "born", None)}
