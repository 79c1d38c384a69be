"""What a row of the referral policy holds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from functools import reduce

import numpy as np

from scoring.advice.case import Case
from scoring.advice.pathways import EVERYWHERE
from scoring.kinds import Mask

Predicate = Callable[[Case], Mask]


class Level(IntEnum):
    SELF_CARE = 0
    BLOOD_TEST = 1
    SEE_GP = 2
    SAME_DAY = 3
    EMERGENCY = 4

    @property
    def code(self) -> str:
        """The level as a file or a stored result spells it."""
        return self.name.lower()


class Concern(StrEnum):
    """A person is told only the first rule on each concern, so no two can contradict each other."""

    BLOOD_SUGAR = "blood_sugar"
    KETONES = "ketones"
    DIABETES_TYPE = "diabetes_type"
    PANCREAS = "pancreas"
    PRESSURE = "pressure"
    CHOLESTEROL = "cholesterol"
    HEART = "heart"
    SCOPE = "scope"  # the check is not for this person


@dataclass(frozen=True, kw_only=True)
class Rule:
    """Patient text is `action`, `deadline`, `reason` and `steps`.

    It is %-formatted with `emergency_number` and `urgent_number` when it is shown. A source's tag
    is [C] confirmed, [S] single source or [U] unconfirmed.
    """

    name: str
    level: Level
    concern: Concern
    action: str
    deadline: str
    reason: str
    steps: tuple[str, ...] = ()
    source: str
    criterion: str
    note: str
    """A few words for staff, in a scored file."""
    next_instrument: str | None = None
    recheck_months: int | None = None
    checks: tuple[str, ...] = EVERYWHERE
    is_exit: bool = False
    """The check is not for this person: it stops, and gives no figure."""
    lets_check_finish: bool = False
    """Same-day advice that waits for the last question, so the clinician gets every answer."""
    needs_finished_check: bool = False
    """It reads a model or a missing answer, so it says nothing of a check that ended early."""
    applies: Predicate = field(repr=False, compare=False)

    @property
    def ends_check(self) -> bool:
        return self.is_exit or (self.level >= Level.SAME_DAY and not self.lets_check_finish)


def any_applies(rules: Iterable[Rule], case: Case) -> Mask:
    return reduce(np.logical_or, (rule.applies(case) for rule in rules))


@dataclass(frozen=True, kw_only=True)
class Guidance:
    """Something worth knowing that is not a referral, and never changes the level."""

    name: str
    heading: str
    text: str
    source: str
    beside_urgent_advice: bool = False
    before_figures: bool = False
    applies: Predicate = field(repr=False, compare=False)
