"""Radio buttons and tick boxes. Each field is named after its input."""

from functools import cache
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from questionnaires.answers import Answer
from questionnaires.forms.base import NONE, Asked, QuestionForm
from questionnaires.forms.fields import TickField
from questionnaires.questions import PickOne, PickSeveral, TickAll
from riskportal.web.layout import Checkboxes, Radios


@cache
def _radio_field(question: PickOne) -> forms.Field:
    choices: dict[str, Any] = dict(question.options)
    if question.unknown:
        choices[question.unknown] = question.unknown_label
    message = gettext_lazy("Choose an answer")
    return forms.ChoiceField(
        choices=choices,
        widget=forms.RadioSelect,
        error_messages={"required": message, "invalid_choice": message},
    )


class PickOneForm(QuestionForm[PickOne]):
    def add_fields(self) -> None:
        name = self.question.item.name
        saved = self.saved_answer(name)
        self.fields[name] = _radio_field(self.question)
        self.initial[name] = saved.get("value", saved.get("unknown"))

    def contents(self) -> list[object]:
        return [Radios(self.question.item.name, or_before=self.question.unknown)]

    def known_answers(self) -> dict[str, Answer] | None:
        name = self.question.item.name
        code = self.cleaned_data[name]
        return None if code == self.question.unknown else {name: Answer(value=code)}


class _BoxesForm(QuestionForm[Asked]):
    ticks: list[str]
    alone: list[str]
    """Boxes that cannot be ticked with any other."""

    def contents(self) -> list[object]:
        return [Checkboxes(self.ticks, alone=self.alone)]

    def check_answers(self) -> None:
        ticked = [name for name, value in self.cleaned_data.items() if value]
        alone = next((name for name in ticked if name in self.alone), None)
        if not ticked:
            message = _("Tick all that apply, or tick “%(option)s”")
            self.add_error(self.ticks[0], message % {"option": self.fields[self.alone[0]].label})
        elif alone and len(ticked) > 1:
            message = _("You ticked “%(option)s” and another box. Tick one or the other")
            self.add_error(self.ticks[0], message % {"option": self.fields[alone].label})


class PickSeveralForm(_BoxesForm[PickSeveral]):
    def add_fields(self) -> None:
        question = self.question
        saved = self.saved_answer(question.item.name)
        self.boxes = {f"{question.item.name}_{name}": name for name in question.boxes}
        self.ticks, self.alone = list(self.boxes), [str(question.unknown)]
        for field, name in self.boxes.items():
            option = question.boxes[name][0]
            self.fields[field] = TickField(label=option.label, help_text=option.hint)
            self.initial[field] = name in saved.get("ticked", [saved.get("value")])
        self.fields[self.alone[0]] = TickField(label=question.unknown_label)
        self.initial[self.alone[0]] = saved.get("unknown") == question.unknown

    def known_answers(self) -> dict[str, Answer] | None:
        ticked = [name for field, name in self.boxes.items() if self.cleaned_data[field]]
        if not ticked:
            return None
        answer = Answer(value=self.question.code_for(ticked), ticked=ticked)
        return {self.question.item.name: answer}


@cache
def _tick_fields(question: TickAll) -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {
        tick.item.name: TickField(label=tick.label, help_text=tick.hint) for tick in question.ticks
    }
    fields[NONE] = TickField(label=question.none)
    if question.unknown:
        fields[question.unknown.value] = TickField(label=question.unknown_label)
    return fields


class TickAllForm(_BoxesForm[TickAll]):
    def add_fields(self) -> None:
        question = self.question
        self.ticks = [item.name for item in question.inputs_for(self.earlier)]
        self.alone = [NONE, question.unknown.value] if question.unknown else [NONE]
        fields = _tick_fields(question)
        self.fields = {name: fields[name] for name in self.ticks + self.alone}

        saved = {name: self.saved_answer(name) for name in self.ticks}
        self.initial = {name: answer.get("value") for name, answer in saved.items()}
        if all(answer.get("value") == "no" for answer in saved.values()):
            self.initial[NONE] = "yes"
        if question.unknown and all("unknown" in answer for answer in saved.values()):
            self.initial[question.unknown] = "yes"

    def known_answers(self) -> dict[str, Answer] | None:
        if self.question.unknown and self.cleaned_data[self.question.unknown]:
            return None
        return {
            name: Answer(value="yes" if self.cleaned_data[name] else "no") for name in self.ticks
        }
