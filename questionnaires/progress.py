"""How far through a check someone is. The number still to come is a ceiling, never a guess."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from questionnaires.flow import Path, Step

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text

PARTS = (_("How you feel"), _("About you"), _("Your health"))


@dataclass(frozen=True)
class Progress:
    number: int
    part: int
    at_most: int
    may_stop_early: bool
    parts: int = len(PARTS)

    @property
    def part_name(self) -> "Text":
        return PARTS[self.part - 1]

    @property
    def part_states(self) -> list[str]:
        return [*["done"] * (self.part - 1), "current", *["ahead"] * (self.parts - self.part)]


def progress_at(path: Path, step: Step) -> Progress:
    instrument, question = path.instrument, step.question
    reached = path.steps[: path.steps.index(step) + 1]
    done = {each.question.key for each in reached}
    if question in instrument.closing:
        ahead = instrument.closing
    elif question in instrument.pool:
        ahead = (*instrument.pool, *instrument.closing)
    else:
        ahead = instrument.sequence[instrument.sequence.index(question) :]
    carried = {name for name, answer in path.saved.items() if answer.get("carried")}
    to_come = {q.key for q in ahead if q.key not in done and q.inputs[0].name not in carried}
    return Progress(
        number=sum(not each.carried or each is step for each in reached),
        part=1 if question in instrument.signs else 2 if question in instrument.eligibility else 3,
        at_most=len(to_come),
        may_stop_early=any(q.key in to_come for q in instrument.pool),
    )
