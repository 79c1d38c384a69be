"""An instrument: a named check, made of pages in parts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from django.core.exceptions import ImproperlyConfigured

from questionnaires.conditions import ALWAYS
from questionnaires.pages import Extra, Page, Part, pages_in, questions_on
from questionnaires.questions import Question
from questionnaires.wording import fingerprint, wording_of
from riskportal.languages.catalogues import in_english
from scoring.adaptive import GROUPS, TOPICS, Topic
from scoring.advice import Pathway
from scoring.kinds import Input
from scoring.people import Record

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


class Pages(NamedTuple):
    """An instrument's pages by part, in order."""

    signs: tuple[Page, ...]
    eligibility: tuple[Page, ...]
    questions: tuple[Page, ...]
    pool: tuple[Page, ...]
    extras: tuple[Page, ...]
    closing: tuple[Page, ...]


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
    signs: Part = ()
    eligibility: Part = ()
    """Until these are answered, only an emergency ends the check."""
    questions: Part = ()
    pool: Part = ()
    """Asked in the order that tells most about this person, until the advice is settled.

    The result offers the rest. A page that no model reads is asked of everyone.
    """
    extras: tuple[Extra, ...] = ()
    closing: Part = ()
    """What an answer in the pool or an extra can bring in."""
    after_result: tuple[Question, ...] = ()
    """Asked on the result's own page. An answer is kept, and never waited for."""
    leads_to: "Callable[[Record], Instrument] | None" = None
    """Set where the outcome is another instrument, and not a result."""

    def __post_init__(self) -> None:
        if mistake := next(self._mistakes(), None):
            raise ImproperlyConfigured(f"The instrument {self.slug!r} {mistake}.")

    def _mistakes(self) -> Iterator[str]:
        if (self.pathway is None) == (self.leads_to is None):
            yield "needs a pathway, or else leads_to"
        for topic in TOPICS if self.pool else ():
            if not any(question.covers(topic) for question in self.sequence):
                yield f"has a pool, but no question on {topic.name}, which the models may ask for"
        for page in self.every_page:
            # A translated title is not read here, since that would need Django's settings.
            if len(page.questions) > 1 and isinstance(page.title, str) and not page.title:
                yield f"needs a title for the page that begins with {page.questions[0].key!r}"
        yield from self._unaskable()

    def _unaskable(self) -> Iterator[str]:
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
    def pages(self) -> Pages:
        extras = tuple(page for extra in self.extras for page in extra.pages)
        parts = (self.signs, self.eligibility, self.questions, self.pool, extras, self.closing)
        return Pages(*map(pages_in, parts))

    @cached_property
    def every_page(self) -> tuple[Page, ...]:
        return tuple(page for part in self.pages for page in part)

    @cached_property
    def unweighed(self) -> tuple[Page, ...]:
        """The pool's pages that no model reads."""
        weighed = {self.page_on(topic) for topic in TOPICS} if self.pool else set()
        return tuple(page for page in self.pages.pool if page not in weighed)

    @cached_property
    def adaptive_pages(self) -> tuple[Page, ...]:
        """The pool's pages that can come before a first result."""
        weighed = (self.page_on(topic) for group in GROUPS for topic in group if self.pool)
        return (*dict.fromkeys(weighed), *self.unweighed)

    @cached_property
    def sequence(self) -> tuple[Question, ...]:
        return (*questions_on(self.every_page), *self.after_result)

    @cached_property
    def by_key(self) -> dict[str, Question]:
        return {question.key: question for question in self.sequence}

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        return tuple(item for question in self.by_key.values() for item in question.inputs)

    def question_on(self, topic: Topic) -> Question:
        return next(question for question in self.by_key.values() if question.covers(topic))

    def page_on(self, topic: Topic) -> Page:
        question = self.question_on(topic)
        return next(page for page in self.every_page if question in page.questions)

    def extra_pages(self, name: str) -> tuple[Page, ...]:
        return next((extra.pages for extra in self.extras if extra.name == name), ())

    @cached_property
    def version(self) -> str:
        """Changes whenever the title does, or a question's wording, options or routing."""
        routing = [(question.when.description, question.revision) for question in self.sequence]
        with in_english():
            return fingerprint(str(self.title), wording_of(self.by_key.values()), routing)
