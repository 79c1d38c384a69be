"""An instrument: a named check, made of questions in parts."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from django.utils import translation

from questionnaires.questions import Question
from scoring.adaptive import Topic
from scoring.kinds import Input
from scoring.people import Record

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


@dataclass(frozen=True, kw_only=True, eq=False)
class Instrument:
    slug: str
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
    """Asked in the order that tells most about this person, until the advice is settled."""
    closing: tuple[Question, ...] = ()
    leads_to: Callable[[Record], str] | None = None
    """Set where the outcome is another instrument's slug, and not a result."""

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
        """Changes whenever a question's wording, inputs or routing does."""
        with translation.override(None):
            text = [
                (q.key, str(q.ask), str(q.hint), q.inputs, q.when.description, q.revision)
                for q in self.by_key.values()
            ]
        return hashlib.sha256(repr(text).encode()).hexdigest()[:8]
