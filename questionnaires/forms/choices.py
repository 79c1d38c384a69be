"""Radio buttons and tick boxes. Each field is named after its input."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from questionnaires.answers import Answer
from questionnaires.forms.base import QuestionForm
from questionnaires.questions import PickOne, TickAll
from riskportal.layout import Checkboxes, Radios

NONE = "none"


class PickOneForm(QuestionForm[PickOne]):
    def add_fields(self) -> None:
        question = self.question
        choices: dict[str, Any] = dict(question.options)
        if question.unknown:
            choices[question.unknown] = question.unknown_label
        saved = self.saved_answer(question.item.name)
        message = _("Choose an answer")
        self.fields[question.item.name] = forms.ChoiceField(
            choices=choices,
            widget=forms.RadioSelect,
            initial=saved.get("value", saved.get("unknown")),
            error_messages={"required": message, "invalid_choice": message},
        )

    def contents(self) -> list[object]:
        return [Radios(self.question.item.name, or_before=self.question.unknown)]

    def known_answers(self) -> dict[str, Answer] | None:
        name = self.question.item.name
        code = self.cleaned_data[name]
        return None if code == self.question.unknown else {name: Answer(value=code)}


class TickField(forms.BooleanField):
    """Ticked only by the value "yes", so that a posted "no" is never read as a tick."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, widget=forms.TextInput, **options)

    def to_python(self, value: Any) -> bool:
        return bool(value == "yes")


class TickAllForm(QuestionForm[TickAll]):
    def add_fields(self) -> None:
        question = self.question
        ticks = question.ticks_for(self.earlier)
        saved = {tick.item.name: self.saved_answer(tick.item.name) for tick in ticks}
        for tick in ticks:
            self.fields[tick.item.name] = TickField(
                label=tick.label, help_text=tick.hint, initial=saved[tick.item.name].get("value")
            )
        self.ticks = list(saved)

        none = all(answer.get("value") == "no" for answer in saved.values())
        self.fields[NONE] = TickField(label=question.none, initial="yes" if none else None)
        if question.unknown:
            unknown = all("unknown" in answer for answer in saved.values())
            self.fields[question.unknown.value] = TickField(
                label=question.unknown_label, initial="yes" if unknown else None
            )
        self.alone = [name for name in self.fields if name not in saved]

    def contents(self) -> list[object]:
        return [Checkboxes(self.ticks, alone=self.alone)]

    def clean(self) -> None:
        ticked = [name for name, value in self.cleaned_data.items() if value]
        alone = next((name for name in ticked if name in self.alone), None)
        if not ticked:
            message = _("Tick all that apply, or tick “%(option)s”")
            self.add_error(self.ticks[0], message % {"option": self.question.none})
        elif alone and len(ticked) > 1:
            message = _("You ticked “%(option)s” and another box. Tick one or the other")
            self.add_error(self.ticks[0], message % {"option": self.fields[alone].label})

    def known_answers(self) -> dict[str, Answer] | None:
        if self.question.unknown and self.cleaned_data[self.question.unknown]:
            return None
        return {
            name: Answer(value="yes" if self.cleaned_data[name] else "no") for name in self.ticks
        }
