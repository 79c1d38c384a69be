"""An instrument: a named check, made of questions in parts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from django.core.exceptions import ImproperlyConfigured
from django.utils import translation

from questionnaires.conditions import ALWAYS
from questionnaires.questions import Question
from questionnaires.wording import fingerprint, wording_of
from scoring.adaptive import TOPICS, Topic
from scoring.advice import Pathway
from scoring.kinds import Input
from scoring.people import Record

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


@dataclass(frozen=True, kw_only=True, eq=False)
class Instrument:
    slug: str
    pathway: Pathway | None = None
    """Which advice applies. Only an instrument that leads to another has none."""
    title: "Text"
    summary: "Text"
    credit: "Text" = ""
    bring: "Text" = ""
    """What helps to have to hand."""
    signs: tuple[Question, ...] = ()
    """Only an emergency ends the check before all of these are answered."""
    eligibility: tuple[Question, ...] = ()
    """Someone whom the check is not for leaves after these."""
    questions: tuple[Question, ...] = ()
    pool: tuple[Question, ...] = ()
    """Asked in the order that tells most about this person, until the advice is settled.

    One that no model reads cannot be weighed, so it is asked of everyone whom it applies to.
    """
    closing: tuple[Question, ...] = ()
    leads_to: Callable[[Record], str] | None = None
    """Set where the outcome is another instrument's slug, and not a result."""

    def __post_init__(self) -> None:
        if mistake := next(self._mistakes(), None):
            raise ImproperlyConfigured(f"The instrument {self.slug!r} {mistake}.")

    def _mistakes(self) -> Iterator[str]:
        if (self.pathway is None) == (self.leads_to is None):
            yield "needs a pathway, or else leads_to"
        for topic in TOPICS if self.pool else ():
            if not any(question.covers(topic) for question in self.sequence):
                yield f"has a pool, but no question on {topic.name}, which the models may ask for"
        asked: set[Input] = set()
        asked_of_all: set[Input] = set()
        for question in self.sequence:
            never = f"can never ask {question.key!r}"
            if question.inputs != self.by_key[question.key].inputs:
                yield f"has two questions with the key {question.key!r}"
            if question.inputs[0] in asked_of_all:
                yield f"{never}: an earlier question asks everyone for {question.inputs[0].name}"
            if not question.when.can_hold(asked):
                yield f"{never}: no earlier answer makes it true that {question.when.description}"
            asked.update(question.inputs)
            if question.when is ALWAYS:
                asked_of_all.update(question.inputs, question.implies)

    @cached_property
    def unweighed(self) -> tuple[Question, ...]:
        """The pool's questions that no model reads."""
        return tuple(q for q in self.pool if not any(map(q.covers, TOPICS)))

    @cached_property
    def sequence(self) -> tuple[Question, ...]:
        return (*self.signs, *self.eligibility, *self.questions, *self.pool, *self.closing)

    @cached_property
    def by_key(self) -> dict[str, Question]:
        return {question.key: question for question in self.sequence}

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        return tuple(item for question in self.by_key.values() for item in question.inputs)

    def question_on(self, topic: Topic) -> Question:
        return next(question for question in self.by_key.values() if question.covers(topic))

    @cached_property
    def version(self) -> str:
        """Changes whenever the title does, or a question's wording, options or routing."""
        routing = [(question.when.description, question.revision) for question in self.sequence]
        with translation.override(None):
            return fingerprint(str(self.title), wording_of(self.by_key.values()), routing)
