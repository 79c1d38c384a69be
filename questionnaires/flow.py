"""Replays saved answers through an instrument. A path is never stored, so it cannot go stale."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from django.utils import timezone

from questionnaires.answers import Answer, Answers, Unknown
from questionnaires.instrument import Instrument
from questionnaires.questions import Question
from questionnaires.recency import recency_of_results
from scoring import adaptive
from scoring.advice import Guideline, Level, Rule, could_be_more_urgent, interruption
from scoring.apps import guideline_in_force
from scoring.kinds import Input
from scoring.people import People, Record


class Known(NamedTuple):
    """All that advice depends on, in a form that can be hashed."""

    record: tuple[tuple[str, str | float | None], ...]
    today: date
    guideline: Guideline


@dataclass(slots=True)
class Step:
    question: Question
    earlier: Record
    """The values in force before this question."""
    answers: Answers | None = None

    @property
    def carried(self) -> bool:
        return bool(self.answers and all(a.get("carried") for a in self.answers.values()))


@dataclass
class Path:
    """Where a set of saved answers leads."""

    instrument: Instrument
    saved: Answers
    steps: list[Step] = field(default_factory=list)
    """The questions up to and including the first that is unanswered."""
    answers: dict[str, Answer] = field(default_factory=dict)
    """The answers in force."""
    record: dict[str, str | float | None] = field(default_factory=dict)
    """Their values by column, for scoring."""
    asked: set[Input] = field(default_factory=set)
    next: Question | None = None
    interruption: list[Rule] = field(default_factory=list)
    """Advice that ends the check here, most urgent first."""

    @property
    def is_complete(self) -> bool:
        return self.next is None or bool(self.interruption)

    @property
    def answered(self) -> list[Step]:
        return [step for step in self.steps if step.answers is not None]

    def step(self, key: str) -> Step | None:
        """The step that may be opened under this key: nobody can skip ahead."""
        steps = self.answered if self.interruption else self.steps
        return next((step for step in steps if step.question.key == key), None)

    def before(self, step: Step | None) -> Question | None:
        """The last page seen before this step, or before the end."""
        earlier = self.steps[: self.steps.index(step)] if step else self.answered
        return next((each.question for each in reversed(earlier) if not each.carried), None)

    def after(self, key: str) -> Question | None:
        """The page that follows this one, which may be answered already after going back."""
        keys = [step.question.key for step in self.steps]
        later = self.steps[keys.index(key) + 1 :] if key in keys else []
        return next((step.question for step in later if not step.carried), self.next)

    def frozen_answers(self) -> dict[str, Answer]:
        """The answers in force, and why each of the instrument's other inputs is unknown."""
        unknown = {
            item.name: Answer(unknown=Unknown.NOT_ASKED if applies else Unknown.NOT_APPLICABLE)
            for question in self.instrument.by_key.values()
            for item in question.inputs
            for applies in [
                question.when.holds(self.record) and item in question.inputs_for(self.record)
            ]
        }
        return unknown | self.answers | recency_of_results(self.answers)

    def visit(self, question: Question) -> bool:
        """Put the question's saved answers in force. False if it has yet to be answered."""
        if question.inputs[0] in self.asked or not question.when.holds(self.record):
            return True
        read = question.read(self.saved, self.record)
        if read is None:
            return False
        answers, values = read
        self.steps.append(Step(question, dict(self.record), answers))
        self.answers.update(answers)
        self.record.update(values)
        self.asked.update(question.inputs, question.implies)
        return True


def replay(instrument: Instrument, saved: Answers, *, thorough: bool = False) -> Path:
    """Find the answers in force and the next question. `thorough` never stops early."""
    path = Path(instrument, saved)
    path.next, least_urgent = _first_unanswered(path, thorough)
    rules = _interruption(instrument, _known(path))
    if rules and rules[0].level >= least_urgent:
        is_eligible = least_urgent is Level.SELF_CARE
        if is_eligible and path.next and (pressing := _more_pressing(path)):
            path.next = pressing
        else:
            path.interruption = _interruption(instrument, _known(path))
    if path.next:
        path.steps.append(Step(path.next, dict(path.record)))
    return path


def _more_pressing(path: Path) -> Question | None:
    """What must still be asked before advice ends the check, since it could be more urgent."""
    instrument = path.instrument
    fixed = (*instrument.questions, *instrument.unweighed)
    for question in fixed:
        path.visit(question)
    rules = _interruption(instrument, _known(path))
    # Advice that leads on to the right check leaves the asking to that one.
    if not rules or (rules[0].is_exit and rules[0].next_purpose):
        return None
    left = [question for question in fixed if question.inputs[0] not in path.asked]
    unasked_inputs = tuple(item for question in left for item in question.inputs)
    urgent = _could_be_more_urgent(instrument, _known(path), unasked_inputs)
    pressing = [question for question in left if urgent & set(question.inputs)]
    behind_a_condition = [each.when for each in pressing if not each.when.can_hold(path.asked)]

    def matters(question: Question) -> bool:
        opened = (when.can_hold({*path.asked, *question.inputs}) for when in behind_a_condition)
        return question in pressing or any(opened)

    return next((q for q in left if q.when.holds(path.record) and matters(q)), None)


def unasked(path: Path) -> list[Question]:
    """The pool's remaining questions that could move this person's figure."""
    return _worth_asking(path.instrument, _person(_known(path)), frozenset(path.asked))


def _first_unanswered(path: Path, thorough: bool) -> tuple[Question | None, Level]:
    """The next question, and the least urgent advice that may end the check before it."""
    instrument = path.instrument
    if question := _next_in(path, instrument.signs):
        return question, Level.EMERGENCY
    if question := _next_in(path, instrument.eligibility):
        return question, Level.SAME_DAY
    question = (
        _next_in(path, instrument.questions)
        or _next_in_the_pool(path, thorough)
        or _next_in(path, instrument.unweighed)
        or _next_in(path, instrument.closing)
    )
    return question, Level.SELF_CARE


def _next_in(path: Path, questions: Iterable[Question]) -> Question | None:
    return next((question for question in questions if not path.visit(question)), None)


def _next_in_the_pool(path: Path, thorough: bool) -> Question | None:
    pool = path.instrument.pool
    while pool:
        chosen = _choose(path.instrument, _known(path), frozenset(path.asked), thorough)
        if chosen is not None and not chosen.when.holds(path.record):
            path.asked.update(chosen.inputs)
        elif chosen is None or not path.visit(chosen):
            # Stopping early never discards: take up every other saved answer, and choose again.
            steps = len(path.steps)
            for question in pool:
                path.visit(question)
            if len(path.steps) == steps:
                return chosen
    return None


def _known(path: Path) -> Known:
    return Known(tuple(path.record.items()), timezone.localdate(), guideline_in_force())


@lru_cache(maxsize=16)
def _person(known: Known) -> People:
    """The rules and the choice of question read the same answers, one after the other."""
    return People.of(dict(known.record), as_of=known.today)


# Each request replays what the last one worked out, and these are pure functions.
@lru_cache(maxsize=1024)
def _interruption(instrument: Instrument, known: Known) -> list[Rule]:
    pathway = instrument.pathway
    return interruption(_person(known), pathway, known.guideline) if pathway else []


@lru_cache(maxsize=256)
def _could_be_more_urgent(
    instrument: Instrument, known: Known, items: tuple[Input, ...]
) -> frozenset[Input]:
    pathway, person = instrument.pathway, _person(known)
    return frozenset(
        could_be_more_urgent(person, pathway, known.guideline, items) if pathway else ()
    )


@lru_cache(maxsize=4096)
def _choose(
    instrument: Instrument, known: Known, asked: frozenset[Input], thorough: bool
) -> Question | None:
    person = _person(known)
    if thorough:
        return next(iter(_worth_asking(instrument, person, asked)), None)
    topic = adaptive.next_topic(person, asked, known.guideline)
    return None if topic is None else instrument.question_on(topic)


def _worth_asking(
    instrument: Instrument, person: People, asked: frozenset[Input]
) -> list[Question]:
    if not instrument.pool:
        return []
    topics = adaptive.remaining_topics(person, asked, guideline_in_force())
    return [instrument.question_on(topic) for topic in topics]
