"""Pages, which put questions that belong together in front of someone at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from questionnaires.questions import Measure, Question
from scoring.people import Record

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


class Page:
    """Each question is shown if it could apply, given the earlier pages.

    One that an answer above it rules out need not be answered, and does not count. One that an
    answer on this page brings in is shown next, by itself.
    """

    def __init__(
        self,
        *questions: Question,
        title: "Text" = "",
        optional: tuple[Measure, ...] = (),
        folded: tuple[Measure, ...] = (),
    ) -> None:
        """`optional` questions may be left empty. So may `folded` ones, which start closed."""
        self.questions = (*questions, *optional, *folded)
        self.title = title
        self.optional: tuple[Question, ...] = (*optional, *folded)
        self.folded: tuple[Question, ...] = folded


Part = tuple[Page | Question, ...]
"""A run of pages. A question by itself stands for a page of one."""


def pages_in(part: Part) -> tuple[Page, ...]:
    return tuple(each if isinstance(each, Page) else Page(each) for each in part)


def questions_on(pages: Iterable[Page]) -> tuple[Question, ...]:
    return tuple(question for page in pages for question in page.questions)


@dataclass(frozen=True, eq=False)
class Screen:
    """A page as one person sees it."""

    page: Page
    questions: tuple[Question, ...]
    earlier: Record
    """The values in force before it."""

    @property
    def key(self) -> str:
        """The last part of its address. Any of its questions' keys opens it too."""
        return self.questions[0].key

    @property
    def is_shared(self) -> bool:
        """Otherwise its one question is its heading."""
        return len(self.questions) > 1 or self.questions[0] in self.page.optional

    @property
    def title(self) -> "Text":
        return self.page.title if self.is_shared else self.questions[0].ask


def alone(question: Question, earlier: Record) -> Screen:
    return Screen(Page(question), (question,), earlier)


class Extra:
    """Pages that a result offers to ask, for a new result."""

    def __init__(self, name: str, offer: "Text", *part: Page | Question) -> None:
        self.name = name
        self.offer = offer
        self.pages = pages_in(part)
