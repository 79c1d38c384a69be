"""Replays saved answers through an instrument. A path is never stored, so it cannot go stale."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from django.utils import timezone

from questionnaires.answers import Answer, Answers, Unknown
from questionnaires.instrument import Instrument
from questionnaires.pages import Page, Screen, alone, questions_on
from questionnaires.questions import Question
from questionnaires.recency import recency_of_results
from scoring import adaptive
from scoring.advice import Guideline, Level, Purpose, Rule, could_be_more_urgent, interruption
from scoring.apps import guideline_in_force
from scoring.fitted.models import UNDIAGNOSED_DIABETES
from scoring.kinds import Input
from scoring.people import People, Record


class Known(NamedTuple):
    """All that advice depends on, in a form that can be hashed."""

    record: tuple[tuple[str, str | float | None], ...]
    today: date
    guideline: Guideline
    model_version: str


@dataclass(slots=True)
class Step:
    question: Question
    earlier: Record
    """The values in force before this question."""
    screen: Screen
    answers: Answers

    @property
    def carried(self) -> bool:
        return all(answer.get("carried") for answer in self.answers.values())


@dataclass
class Path:
    """Where a set of saved answers leads."""

    instrument: Instrument
    saved: Answers
    thorough: bool = False
    """Ask all of the pool, and never stop early."""
    extra: str = ""
    """The name of the extra to ask."""
    steps: list[Step] = field(default_factory=list)
    """The questions that are answered."""
    answers: dict[str, Answer] = field(default_factory=dict)
    """The answers in force."""
    record: dict[str, str | float | None] = field(default_factory=dict)
    """Their values by column, for scoring."""
    asked: set[Input] = field(default_factory=set)
    next: Screen | None = None
    interruption: list[Rule] = field(default_factory=list)
    """Advice that ends the check here, most urgent first."""

    @property
    def is_complete(self) -> bool:
        return self.next is None or bool(self.interruption)

    @property
    def answered(self) -> list[Step]:
        """The answers that a result rests on."""
        return [step for step in self.steps if step.question not in self.instrument.after_result]

    @property
    def extra_pages(self) -> tuple[Page, ...]:
        return self.instrument.extra_pages(self.extra)

    @property
    def screens(self) -> list[Screen]:
        """Those that this person has seen, in order, and then the one to answer next."""
        seen = dict.fromkeys(step.screen for step in self.answered if not step.carried)
        last = [self.next] if self.next and not self.interruption else []
        return [*(screen for screen in seen if screen is not self.next), *last]

    def screen(self, key: str, *, by_itself: bool = False) -> Screen | None:
        """What may be opened under a question's key: nobody can skip ahead."""
        step = next((step for step in self.steps if step.question.key == key), None)
        if step and (by_itself or step.screen not in self.screens or step.carried):
            return alone(step.question, step.earlier)
        if step:
            return step.screen
        holding = (each for each in self.screens if any(q.key == key for q in each.questions))
        return next(holding, None)

    def screens_before(self, screen: Screen | None) -> list[Screen]:
        screens = self.screens
        return screens[: screens.index(screen)] if screen in screens else screens

    def after(self, key: str) -> Screen | None:
        """The screen that follows this one, which may be answered already after going back."""
        later = self.screens[len(self.screens_before(self.screen(key))) + 1 :]
        return next(iter(later), self.next)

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

    def is_open(self, question: Question) -> bool:
        return question.inputs[0] not in self.asked and question.when.holds(self.record)

    def visit(self, question: Question, screen: Screen | None = None) -> bool:
        """Put the question's saved answers in force. False if it has yet to be answered."""
        if not self.is_open(question):
            return True
        read = question.read(self.saved, self.record)
        if read is None:
            return False
        (answers, values), earlier = read, dict(self.record)
        self.steps.append(Step(question, earlier, screen or alone(question, earlier), answers))
        self.answers.update(answers)
        self.record.update(values)
        self.asked.update(question.inputs, question.implies)
        return True

    def visit_page(self, page: Page) -> Screen | None:
        """Put the page's saved answers in force, and give what is to be shown if any is missing."""
        while questions := tuple(filter(self.is_open, page.questions)):
            shown = tuple(question for question in questions if not self._is_carried(question))
            screen = Screen(page, shown or questions, dict(self.record))
            missing = [question for question in questions if not self.visit(question, screen)]
            if missing:
                return screen if set(missing) <= set(shown) else alone(missing[0], self.record)
        return None

    def _is_carried(self, question: Question) -> bool:
        return bool(
            self.saved.get(question.inputs[0].name, {}).get("carried")
            and question.read(self.saved, self.record)
        )


def replay(
    instrument: Instrument, saved: Answers, *, thorough: bool = False, extra: str = ""
) -> Path:
    """Find the answers in force and the next screen."""
    path = Path(instrument, saved, thorough, extra)
    path.next, least_urgent = _first_unanswered(path)
    rules = _interruption(instrument, _known(path.record))
    if rules and rules[0].level >= least_urgent:
        is_eligible = least_urgent is Level.SELF_CARE
        if is_eligible and path.next and (pressing := _more_pressing(path)):
            is_next = pressing in path.next.questions
            path.next = path.next if is_next else alone(pressing, dict(path.record))
        else:
            path.interruption = _interruption(instrument, _known(path.record))
    if instrument.leads_to and path.next is None:
        path.interruption = turned_away(instrument.leads_to(path.record), path.record)
    for question in instrument.after_result:
        path.visit(question)
    return path


def turned_away(instrument: Instrument, record: Record) -> list[Rule]:
    """The advice with which an instrument would end for someone whom it is not for."""
    rules = _interruption(instrument, _known(record))
    return rules if any(rule.is_exit for rule in rules) else []


def _more_pressing(path: Path) -> Question | None:
    """What must still be asked before advice ends the check, since it could be more urgent."""
    instrument, pages = path.instrument, path.instrument.pages
    fixed = questions_on(
        (*pages.questions, *instrument.unweighed, *path.extra_pages, *pages.closing)
    )
    for question in fixed:
        path.visit(question)
    rules = _interruption(instrument, _known(path.record))
    # Advice that leads on to the right check leaves the asking to that one, unless they came
    # with a blood result, which that one might not ask for.
    has_results = instrument.pathway and instrument.pathway.purpose is Purpose.BLOOD_RESULTS
    if not rules or (rules[0].is_exit and rules[0].next_purpose and not has_results):
        return None
    left = [question for question in fixed if question.inputs[0] not in path.asked]
    unasked_inputs = tuple(item for question in left for item in question.inputs)
    urgent = _could_be_more_urgent(instrument, _known(path.record), unasked_inputs)
    pressing = [question for question in left if urgent & set(question.inputs)]
    behind_a_condition = [each.when for each in pressing if not each.when.can_hold(path.asked)]

    def matters(question: Question) -> bool:
        opened = (when.can_hold({*path.asked, *question.inputs}) for when in behind_a_condition)
        return question in pressing or any(opened)

    return next((q for q in left if q.when.holds(path.record) and matters(q)), None)


def unasked(path: Path) -> list[Question]:
    """The pool's remaining questions, on the pages that could move this person's figure."""
    person = _person(_known(path.record))
    pages = _worth_asking(path.instrument, person, frozenset(path.asked))
    return list(filter(path.is_open, questions_on(pages)))


def _first_unanswered(path: Path) -> tuple[Screen | None, Level]:
    """The next screen, and the least urgent advice that may end the check before it."""
    pages = path.instrument.pages
    # Other advice depends on who they are: a child's or a pregnant woman's is not an adult's.
    if screen := _next_in(path, (*pages.signs, *pages.eligibility)):
        return screen, Level.EMERGENCY
    screen = (
        _next_in(path, pages.questions)
        or _next_in_the_pool(path)
        or _next_in(path, path.instrument.unweighed)
        or _next_in(path, path.extra_pages)
    )
    if screen is None:
        # An extra that was answered for an earlier result still counts.
        for question in questions_on(pages.extras):
            path.visit(question)
    return screen or _next_in(path, pages.closing), Level.SELF_CARE


def _next_in(path: Path, pages: Iterable[Page]) -> Screen | None:
    return next(filter(None, map(path.visit_page, pages)), None)


def _next_in_the_pool(path: Path) -> Screen | None:
    instrument = path.instrument
    while instrument.pool:
        chosen = _choose(instrument, _known(path.record), frozenset(path.asked), path.thorough)
        if chosen and (screen := path.visit_page(chosen)) is None:
            path.asked.update(item for question in chosen.questions for item in question.inputs)
            continue
        # Stopping early never discards: take up every other saved answer, and choose again.
        steps = len(path.steps)
        for page in instrument.pages.pool:
            if page is not chosen:
                path.visit_page(page)
        if len(path.steps) == steps:
            return screen if chosen else None
    return None


def _known(record: Record) -> Known:
    version = UNDIAGNOSED_DIABETES.version
    return Known(tuple(record.items()), timezone.localdate(), guideline_in_force(), version)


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
) -> Page | None:
    person = _person(known)
    if thorough:
        return next(iter(_worth_asking(instrument, person, asked)), None)
    topic = adaptive.next_topic(person, asked, known.guideline)
    return None if topic is None else instrument.page_on(topic)


def _worth_asking(instrument: Instrument, person: People, asked: frozenset[Input]) -> list[Page]:
    if not instrument.pool:
        return []
    topics = adaptive.remaining_topics(person, asked)
    return list(dict.fromkeys(map(instrument.page_on, topics)))
