"""What every question declares, and how it reads its saved answers."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from django.utils.translation import gettext_lazy as _

from questionnaires.answers import Answer, Answers, Unknown
from questionnaires.conditions import ALWAYS, When
from questionnaires.questions.dates import Dated
from scoring.adaptive import Topic
from scoring.conflicts import conflict_in
from scoring.kinds import Input
from scoring.people import Record

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text

UNKNOWN_LABELS = {Unknown.DONT_KNOW: _("I don't know"), Unknown.DECLINED: _("Prefer not to say")}


@dataclass(frozen=True)
class Help:
    """Further help, folded away under its title."""

    title: "Text"
    text: "Text"


@dataclass(frozen=True, eq=False)
class Question(ABC):
    """One page. Its form, its row in a summary and its part in scoring all derive from this."""

    _: KW_ONLY
    ask: "Text"
    label: "Text"
    """Names the answer in a summary or letter."""
    hint: "Text" = ""
    help: Help | None = None
    picture: str = ""
    """A template that draws how to answer."""
    when: When = ALWAYS
    unknown: Unknown | None = Unknown.DONT_KNOW
    """The way out that is offered. With None, the question must be answered."""
    implies: tuple[Input, ...] = ()
    """Coarser inputs that scoring derives from this question's own."""
    dated: Dated | None = None
    """Set where the page also asks when the value was measured."""
    fleeting: bool = False
    """It is about how someone is today, so it is asked again on another day."""
    revision: int = 1
    """Raise it when the meaning changes, so that open drafts are asked again."""

    @property
    @abstractmethod
    def inputs(self) -> tuple[Input, ...]: ...

    @abstractmethod
    def values(self, answers: Answers, earlier: Record) -> Record | None:
        """The known values by column, or None if they no longer fit this question."""

    @abstractmethod
    def describe_known(self, answers: Answers) -> list[str]: ...

    @cached_property
    def key(self) -> str:
        """The last part of the page's address."""
        return self.inputs[0].name.replace("_", "-")

    @property
    def unknown_label(self) -> "Text":
        return UNKNOWN_LABELS[self.unknown] if self.unknown else ""

    def text_for(self, item: Input) -> "Text":
        """The words that ask for one of its inputs."""
        return self.ask

    def covers(self, topic: Topic) -> bool:
        return topic.inputs[0] in (*self.inputs, *self.implies)

    def only_if(self, when: When) -> Self:
        return replace(self, when=when)

    def inputs_for(self, earlier: Record) -> tuple[Input, ...]:
        """The inputs that this person is asked for."""
        return self.inputs

    def read(self, saved: Answers, earlier: Record) -> tuple[Answers, Record] | None:
        """The saved answers to this question and their values, or None if it must be asked."""
        answers: dict[str, Answer] = {}
        known: dict[str, Answer] = {}
        for item in self.inputs_for(earlier):
            answer = saved.get(item.name)
            if answer is None or answer.get("revision", 1) != self.revision:
                return None
            if "value" in answer:
                known[item.name] = answer
            elif answer.get("unknown") != self.unknown:
                return None
            answers[item.name] = answer
        values = self.values(known, earlier)
        if values is None:
            return None
        if self.dated:
            values = {**values, **self.dated.columns(answers[self.inputs[0].name])}
        return None if conflict_in({**earlier, **values}, self.inputs) else (answers, values)

    def describe(self, answers: Answers) -> list[str]:
        """The answer in the person's own words and units, a line for each part."""
        own = {item.name: answers[item.name] for item in self.inputs if item.name in answers}
        known = {name: answer for name, answer in own.items() if "value" in answer}
        if not known:
            return [str(self.unknown_label)]
        first = next(iter(known.values()))
        when = self.dated.describe(first) if self.dated and self.dated.applies_to(first) else []
        return [*self.describe_known(known), *when]
