"""Number boxes, with a choice of unit where there is one."""

from functools import cache

from django import forms
from django.utils.translation import gettext as _

from questionnaires.answers import Answer, Answers
from questionnaires.forms.base import QuestionForm
from questionnaires.forms.choices import TickField
from questionnaires.forms.reading import Misread, read_amount
from questionnaires.questions import Amount, Measure
from questionnaires.questions.ways import Box, Way
from riskportal.layout import Checkboxes, Group, NumberBox, Radios, Row
from scoring.conflicts import conflict_in

LONGEST_NUMBER = 30
_GOES_WITH = {"st_lb": "st_lb", "in": "ft_in"}


def _units_field(amount: Amount) -> str:
    return f"{amount.item.name}_units"


def ways_used(saved: Answers) -> frozenset[str]:
    return frozenset(answer["way"] for answer in saved.values() if "way" in answer)


@cache
def _fields_of(question: Measure) -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {}
    for amount in question.amounts:
        if len(amount.ways) > 1:
            fields[_units_field(amount)] = forms.ChoiceField(
                choices={way.name: way.label for way in amount.ways.values()},
                widget=forms.RadioSelect,
                required=False,
            )
        for way in amount.ways.values():
            for box in way.boxes:
                fields[box.name] = forms.CharField(
                    label=box.label if len(way.boxes) > 1 else amount.label,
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
            self.initial.update(saved.get("typed", {}))
            self.initial[_units_field(amount)] = saved.get("way") or self._usual_way(amount).name
        if question.unknown and "unknown" in self.saved_answer(question.inputs[0].name):
            self.initial[question.unknown] = "yes"

    def _usual_way(self, amount: Amount) -> Way:
        """Offer imperial units first to someone who has used them already."""
        used, ways = ways_used(self.saved), list(amount.ways.values())
        return next((way for way in ways if _GOES_WITH.get(way.name) in used), ways[0])

    def contents(self) -> list[object]:
        parts = [self._layout_of(amount) for amount in self.question.amounts]
        if self.question.unknown:
            parts.append(Checkboxes([], alone=[self.question.unknown.value]))
        return parts

    def errors_under_heading(self) -> list[str]:
        return []

    def _layout_of(self, amount: Amount) -> object:
        lone = self.question.second is None
        if len(amount.ways) == 1:
            (box,) = next(iter(amount.ways.values())).boxes
            return NumberBox(box.name, box.printed, hide_label=lone)
        boxes = {
            way.name: Row(*(self._box(box, alone=len(way.boxes) == 1) for box in way.boxes))
            for way in amount.ways.values()
        }
        radios = Radios(_units_field(amount), reveals=boxes)
        return radios if lone else Group(radios, legend=amount.label)

    @staticmethod
    def _box(box: Box, *, alone: bool) -> NumberBox:
        """A lone box shows its unit after it, and each of a pair shows its unit as its label."""
        return NumberBox(box.name, box.printed if alone else "", hide_label=alone)

    def _way_used(self, amount: Amount) -> Way:
        if chosen := self.cleaned_data.get(_units_field(amount)):
            return amount.ways[chosen]
        filled = (way for way in amount.ways.values() if self._is_filled(way))
        return next(filled, next(iter(amount.ways.values())))

    def _is_filled(self, way: Way) -> bool:
        return any(self.cleaned_data.get(box.name) for box in way.boxes)

    def clean(self) -> None:
        if self.errors:
            return
        question = self.question
        ways = {amount: self._way_used(amount) for amount in question.amounts}
        if question.unknown and self.cleaned_data[question.unknown]:
            if filled := next(filter(self._is_filled, ways.values()), None):
                message = _("Enter a number or tick “%(option)s”, but not both")
                self.add_error(filled.boxes[0].name, message % {"option": question.unknown_label})
            return
        for amount, way in ways.items():
            try:
                self.read[amount.item.name] = read_amount(amount, way, self.cleaned_data)
            except Misread as misread:
                self.add_error(misread.box.name, misread.message)
        if not self.errors:
            record = {**self.earlier, **(question.columns(self.read) or {})}
            if conflict := conflict_in(record, question.inputs):
                self.add_error(ways[question.first].boxes[0].name, _(conflict.message))

    def known_answers(self) -> dict[str, Answer] | None:
        return self.read or None
