"""Questions answered by choosing: one option, or every box that applies."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from questionnaires.answers import Answers
from questionnaires.conditions import ALWAYS, When
from questionnaires.questions.base import Question
from scoring.kinds import Choice, Input
from scoring.people import Record

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


@dataclass(frozen=True)
class Option:
    label: "Text"
    hint: "Text" = ""

    def __str__(self) -> str:
        return str(self.label)


@dataclass(frozen=True, eq=False)
class PickOne(Question):
    item: Choice
    options: Mapping[str, "Text | Option"] = field(kw_only=True)

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        return (self.item,)

    def values(self, answers: Answers, earlier: Record) -> Record | None:
        values = {name: answer["value"] for name, answer in answers.items()}
        return values if all(code in self.options for code in values.values()) else None

    def describe_known(self, answers: Answers) -> list[str]:
        return [str(self.options[str(answers[self.item.name]["value"])])]


@dataclass(frozen=True, eq=False)
class YesNo(PickOne):
    options: Mapping[str, "Text | Option"] = field(
        kw_only=True, default_factory=lambda: {"yes": _("Yes"), "no": _("No")}
    )


@dataclass(frozen=True, eq=False)
class PickSeveral(PickOne):
    """Several boxes may be ticked, and the input takes the first of their codes in `precedence`."""

    boxes: Mapping[str, tuple[Option, str]] = field(kw_only=True)
    """By name, each with the code that it counts as."""
    precedence: tuple[str, ...] = field(kw_only=True)

    def code_for(self, ticked: Iterable[str]) -> str:
        return min((self.boxes[name][1] for name in ticked), key=self.precedence.index)

    def describe_known(self, answers: Answers) -> list[str]:
        ticked = answers[self.item.name].get("ticked", ())
        labels = [str(option) for name, (option, _code) in self.boxes.items() if name in ticked]
        return labels or super().describe_known(answers)


@dataclass(frozen=True)
class Tick:
    """One box, which answers a yes-or-no input."""

    item: Choice
    label: "Text"
    hint: "Text" = ""
    when: When = ALWAYS


@dataclass(frozen=True, eq=False)
class TickAll(Question):
    name: str
    ticks: tuple[Tick, ...] = field(kw_only=True)
    none: "Text" = field(kw_only=True, default_factory=lambda: _("None of these"))

    @cached_property
    def key(self) -> str:
        return self.name

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        return tuple(tick.item for tick in self.ticks)

    def text_for(self, item: Input) -> "Text":
        return next(tick.label for tick in self.ticks if tick.item is item)

    def inputs_for(self, earlier: Record) -> tuple[Input, ...]:
        return tuple([tick.item for tick in self.ticks if tick.when.holds(earlier)])

    def values(self, answers: Answers, earlier: Record) -> Record | None:
        return {name: answer["value"] for name, answer in answers.items()}

    def describe_known(self, answers: Answers) -> list[str]:
        ticked = [t for t in self.ticks if answers.get(t.item.name, {}).get("value") == "yes"]
        return [str(tick.label) for tick in ticked] or [str(self.none)]
