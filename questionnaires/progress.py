"""How far through a check someone is. The number still to come is a ceiling, never a guess."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from questionnaires.flow import Path
from questionnaires.pages import Screen
from questionnaires.questions import Question

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text

PARTS = (_("How you feel"), _("About you"), _("Your health"))


@dataclass(frozen=True)
class Progress:
    number: int
    part: int
    at_most: int
    """Pages to come, leaving out a follow-up to an unusual answer."""
    parts: int = len(PARTS)

    @property
    def part_name(self) -> "Text":
        return PARTS[self.part - 1]

    @property
    def part_states(self) -> list[str]:
        return [*["done"] * (self.part - 1), "current", *["ahead"] * (self.parts - self.part)]


def progress_at(path: Path, screen: Screen) -> Progress:
    pages = path.instrument.pages
    earlier = path.screens_before(screen)
    done = {screen.page, *(each.page for each in earlier)}
    pool = pages.pool if path.thorough else path.instrument.adaptive_pages
    carried = {name for name, answer in path.saved.items() if answer.get("carried")}
    unsettled = {item for question in screen.questions for item in question.inputs}

    def could_apply(question: Question) -> bool:
        when = question.when
        return when.holds(screen.earlier) or when.can_hold(unsettled)

    to_come = [
        page
        for page in (*pages.eligibility, *pages.questions, *pool, *path.extra_pages)
        if page not in done
        and any(
            question.inputs[0].name not in carried and could_apply(question)
            for question in page.questions
        )
    ]
    part = 1 if screen.page in pages.signs else 2 if screen.page in pages.eligibility else 3
    return Progress(number=len(earlier) + 1, part=part, at_most=len(to_come))
