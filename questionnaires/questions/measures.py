"""Questions answered with one or two numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from questionnaires.answers import Answer, Answers
from questionnaires.questions.base import Question
from questionnaires.questions.unit_options import UnitOption, offered_for, unit_options_for
from scoring.kinds import Input, Number
from scoring.people import Record
from scoring.typed import read_number

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


@dataclass(frozen=True)
class Amount:
    item: Number
    label: "Text"
    noun: "Text"
    """Completes "Enter …", such as "your height"."""

    @cached_property
    def unit_options(self) -> Mapping[str, UnitOption]:
        return offered_for(self.item)

    def describe(self, answer: Answer) -> str:
        return " ".join(
            f"{read_number(typed, box.symbols):g} {box.printed}".strip()
            for box in unit_options_for(self.item)[answer["way"]].boxes
            if (typed := answer["typed"].get(box.name))
        )


@dataclass(frozen=True, eq=False)
class Measure(Question):
    first: Amount
    second: Amount | None = None

    @cached_property
    def amounts(self) -> tuple[Amount, ...]:
        return (self.first, self.second) if self.second else (self.first,)

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        return tuple(amount.item for amount in self.amounts)

    def text_for(self, item: Input) -> "Text":
        labels: dict[Input, Text] = {amount.item: amount.label for amount in self.amounts}
        return labels[item] if self.second else self.ask

    def values(self, answers: Answers, earlier: Record) -> Record | None:
        return self.columns(answers)

    def columns(self, answers: Answers) -> Record | None:
        values: dict[str, float] = {}
        for amount in self.amounts:
            if answer := answers.get(amount.item.name):
                option = unit_options_for(amount.item).get(answer.get("way", ""))
                if (
                    option is None
                    or not option.unit.low <= float(answer["value"]) <= option.unit.high
                ):
                    return None
                values[amount.item.column(option.unit)] = float(answer["value"])
        return values

    def describe_known(self, answers: Answers) -> list[str]:
        if self.second is None:
            return [self.first.describe(answers[self.first.item.name])]
        return [
            _("%(label)s: %(amount)s")
            % {"label": amount.label, "amount": amount.describe(answers[amount.item.name])}
            for amount in self.amounts
        ]
