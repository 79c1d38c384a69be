"""What a row of a guideline holds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import timedelta
from enum import IntEnum, StrEnum
from functools import reduce

import numpy as np

from scoring.advice.case import Case
from scoring.advice.findings import Finding
from scoring.advice.pathway import EVERYWHERE, Purpose
from scoring.kinds import Floats, Mask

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

    EMERGENCY = "emergency"
    BLOOD_SUGAR = "blood_sugar"
    LOW_SUGAR = "low_sugar"
    RED_CELLS = "red_cells"
    KETONES = "ketones"
    DIABETES_TYPE = "diabetes_type"
    PANCREAS = "pancreas"
    PRESSURE = "pressure"
    CHOLESTEROL = "cholesterol"
    TRIGLYCERIDES = "triglycerides"
    PULSE = "pulse"
    KIDNEYS = "kidneys"
    LIVER = "liver"
    WHITE_CELLS = "white_cells"
    FEET = "feet"
    WEIGHT = "weight"
    HEART = "heart"
    SCOPE = "scope"  # the pathway is not for this person


class PracticeAction(StrEnum):
    """What a practice is prompted to do with a result."""

    PHONE_NOW = "phone_now"
    CONTACT_TODAY = "contact_today"
    APPOINTMENT = "appointment"
    PREVENTION = "prevention"
    BLOOD_TEST = "blood_test"
    NO_ACTION = "no_action"


_USUAL_ACTION = {
    Level.EMERGENCY: PracticeAction.PHONE_NOW,
    Level.SAME_DAY: PracticeAction.CONTACT_TODAY,
    Level.SEE_GP: PracticeAction.APPOINTMENT,
    Level.BLOOD_TEST: PracticeAction.BLOOD_TEST,
    Level.SELF_CARE: PracticeAction.NO_ACTION,
}


@dataclass(frozen=True)
class Deadline:
    text: str
    within: timedelta | None = None
    """None where nothing is overdue, as in "At your next review"."""


@dataclass(frozen=True, kw_only=True)
class Rule:
    """Patient text is `action`, `deadline`, `reason` and `steps`.

    It is %-formatted with the guideline's terms, `emergency_number` and `urgent_number` when it is
    shown. `source` is for the reference alone, where its tags are explained.
    """

    name: str
    level: Level
    concern: Concern
    action: str
    deadline: Deadline
    reason: str
    steps: tuple[str, ...] = ()
    source: str
    criterion: str
    note: str
    """A few words for staff, in a scored file."""
    finding: Finding | None = field(default=None, repr=False, compare=False)
    suggests: PracticeAction | None = None
    """For the practice, where it is not the usual action at this level."""
    next_purpose: Purpose | None = None
    recheck_months: int | None = None
    """Counted from the blood sugar test that the advice rests on, or else from today."""
    tested_on: Callable[[Case], Floats] | None = field(default=None, repr=False, compare=False)
    """The day of that test, where the rule accepts one that is not recent."""
    purposes: tuple[Purpose, ...] = EVERYWHERE
    is_floor: bool = False
    """It holds whatever our model says, so a short questionnaire must ask what it reads."""
    for_want_of_data: bool = False
    """It says only that too little is known. Alone, it makes a file's row `not_assessed`."""
    is_exit: bool = False
    """The pathway is not for this person: it stops, and gives no figure."""
    waits_for_last_question: bool = False
    """Same-day advice that waits for the last question, so the clinician gets every answer."""
    needs_all_answers: bool = False
    """It reads a model or a missing answer, so it says nothing of a submission that ended early."""
    applies: Predicate = field(repr=False, compare=False)

    @property
    def ends_early(self) -> bool:
        return self.is_exit or (self.level >= Level.SAME_DAY and not self.waits_for_last_question)

    @property
    def practice_action(self) -> PracticeAction:
        return self.suggests or _USUAL_ACTION[self.level]

    @property
    def urgency(self) -> tuple[Level, timedelta]:
        """Greater for a higher level, and within a level for a nearer deadline."""
        within = self.deadline.within
        return self.level, timedelta.min if within is None else -within

    @property
    def patient_texts(self) -> tuple[str, ...]:
        return (self.action, self.deadline.text, self.reason, *self.steps)

    @property
    def texts(self) -> tuple[str, ...]:
        return (*self.patient_texts, self.criterion, self.note)


def any_applies(rules: Iterable[Rule], case: Case) -> Mask:
    return reduce(np.logical_or, (rule.applies(case) for rule in rules), case.nobody)


@dataclass(frozen=True, kw_only=True)
class Guidance:
    """Something worth knowing that is not a referral, and never changes the level."""

    name: str
    heading: str
    text: str
    source: str
    beside_urgent_advice: bool = False
    before_figures: bool = False
    allows_referral: bool = False
    """A practice may refer these people to the prevention programme."""
    applies: Predicate = field(repr=False, compare=False)

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.heading, self.text)
