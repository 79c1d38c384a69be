"""Number boxes, with a choice of unit where there is one."""

from functools import cache

from django import forms
from django.utils.translation import gettext as _

from questionnaires.answers import Answer, Answers
from questionnaires.forms.base import QuestionForm
from questionnaires.forms.fields import LONGEST_NUMBER, TickField
from questionnaires.forms.reading import Misread, read_amount
from questionnaires.questions import Amount, Measure
from questionnaires.questions.unit_options import Box, UnitOption
from riskportal.web.layout import Checkboxes, Group, NumberBox, Radios, Row

_GOES_WITH = {"st_lb": "st_lb", "in": "ft_in"}


def _units_field(amount: Amount) -> str:
    return f"{amount.item.name}_units"


def unit_options_used(saved: Answers) -> frozenset[str]:
    return frozenset(answer["way"] for answer in saved.values() if "way" in answer)


@cache
def _fields_of(question: Measure) -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {}
    for amount in question.amounts:
        if len(amount.unit_options) > 1:
            fields[_units_field(amount)] = forms.ChoiceField(
                choices={option.name: option.label for option in amount.unit_options.values()},
                widget=forms.RadioSelect,
                required=False,
            )
        for option in amount.unit_options.values():
            for box in option.boxes:
                fields[box.name] = forms.CharField(
                    label=box.label if len(option.boxes) > 1 else amount.label,
                    required=False,
                    max_length=LONGEST_NUMBER,
                )
    if question.unknown:
        fields[question.unknown.value] = TickField(label=question.unknown_label)
    return fields


class MeasureForm(QuestionForm[Measure]):
    def add_fields(self) -> None:
        question = self.question
        self.read: dict[str, Answer] = {}
        self.fields.update(_fields_of(question))
        for amount in question.amounts:
            saved = self.saved_answer(amount.item.name)
            if saved.get("way") not in amount.unit_options:
                saved = Answer()
            self.initial.update(saved.get("typed", {}))
            self.initial[_units_field(amount)] = saved.get("way") or self._usual_option(amount).name
        if question.unknown and "unknown" in self.saved_answer(question.inputs[0].name):
            self.initial[question.unknown] = "yes"

    def _usual_option(self, amount: Amount) -> UnitOption:
        """Offer imperial units first to someone who has used them already."""
        used, unit_options = unit_options_used(self.saved), list(amount.unit_options.values())
        return next(
            (option for option in unit_options if _GOES_WITH.get(option.name) in used),
            unit_options[0],
        )

    def contents(self) -> list[object]:
        parts = [self._layout_of(amount) for amount in self.question.amounts]
        if self.question.unknown and not self.is_optional:
            parts.append(Checkboxes([], alone=[self.question.unknown.value]))
        return parts

    def errors_under_heading(self) -> list[str]:
        return []

    def _layout_of(self, amount: Amount) -> object:
        lone = self.question.second is None
        if len(amount.unit_options) == 1:
            (box,) = next(iter(amount.unit_options.values())).boxes
            return NumberBox(box.name, box.printed, hide_label=lone)
        boxes = {
            option.name: Row(
                *(self._box(box, alone=len(option.boxes) == 1) for box in option.boxes)
            )
            for option in amount.unit_options.values()
        }
        radios = Radios(_units_field(amount), reveals=boxes)
        return radios if lone else Group(radios, legend=amount.label)

    @staticmethod
    def _box(box: Box, *, alone: bool) -> NumberBox:
        """A lone box shows its unit after it, and each of a pair shows its unit as its label."""
        return NumberBox(box.name, box.printed if alone else "", hide_label=alone)

    def _option_used(self, amount: Amount) -> UnitOption:
        if chosen := self.cleaned_data.get(_units_field(amount)):
            return amount.unit_options[chosen]
        filled = (option for option in amount.unit_options.values() if self._is_filled(option))
        return next(filled, next(iter(amount.unit_options.values())))

    def _is_filled(self, option: UnitOption) -> bool:
        return any(self.cleaned_data.get(box.name) for box in option.boxes)

    def check_answers(self) -> None:
        question = self.question
        unit_options = {amount: self._option_used(amount) for amount in question.amounts}
        if question.unknown and self.cleaned_data[question.unknown]:
            if filled := next(filter(self._is_filled, unit_options.values()), None):
                message = _("Enter a number or tick “%(option)s”, but not both")
                self.add_error(filled.boxes[0].name, message % {"option": question.unknown_label})
            return
        every_option = (o for amount in question.amounts for o in amount.unit_options.values())
        if self.is_optional and not any(map(self._is_filled, every_option)):
            return
        for amount, option in unit_options.items():
            try:
                self.read[amount.item.name] = read_amount(amount, option, self.cleaned_data)
            except Misread as misread:
                self.add_error(misread.box.name, misread.message)

    def first_field(self) -> str:
        return self._option_used(self.question.first).boxes[0].name

    def known_answers(self) -> dict[str, Answer] | None:
        return self.read or None
