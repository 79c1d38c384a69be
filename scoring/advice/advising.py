"""Applies a guideline: which rules hold, and which of them a person is told."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from scoring import inputs
from scoring.advice.case import Case
from scoring.advice.guideline import Guideline
from scoring.advice.pathway import FILE, Pathway, Purpose
from scoring.advice.rule import Concern, Guidance, Level, PracticeAction, Rule, any_applies
from scoring.kinds import Choice, Input, Mask, Number, day_from
from scoring.model import Estimate, Note
from scoring.months import add_months
from scoring.people import People
from scoring.text import as_sentence

_MONTH = timedelta(days=365.25 / 12)
_PRESSING = (Level.SEE_GP, -timedelta(weeks=1))
_WARNING_SIGNS = [s for s in (*inputs.EMERGENCY_SIGNS, *inputs.SYMPTOMS) if s != inputs.TIREDNESS]


class Advice:
    """The guideline's answer for each person. `level` holds the values of `Level`."""

    def __init__(self, case: Case, guideline: Guideline) -> None:
        self.case = case
        self.guideline = guideline
        self.level: NDArray[np.int8] = np.zeros(len(case.people), dtype=np.int8)
        self._ended = _ends_early(case, guideline)
        self._told = self._choose()

    def _choose(self) -> list[tuple[Rule, Mask]]:
        """Rules run from the most urgent down, so `level` is final for all that could hide one."""
        told = []
        finished = ~self._ended
        open_topics = {concern: np.ones(len(finished), dtype=bool) for concern in Concern}
        for rule in self.guideline.rules_by_purpose[self.case.purpose]:
            # An emergency stands alone. Same-day advice leaves room only for other referrals.
            is_referral = rule.level >= Level.SEE_GP and not rule.is_exit
            hidden_from = Level.EMERGENCY if is_referral else Level.SAME_DAY
            tell = open_topics[rule.concern] & (self.level < hidden_from)
            if rule.needs_all_answers:
                tell &= finished
            if tell.any() and (tell := tell & rule.applies(self.case)).any():
                told.append((rule, tell))
                open_topics[rule.concern] &= ~tell
                np.maximum(self.level, tell * np.int8(rule.level), out=self.level)
        return told

    @cached_property
    def not_assessed(self) -> Mask:
        """Too little is known, and no rule calls for anything. Their `level` is not a finding."""
        lacking = found = self.case.nobody
        for rule, applies in self._told:
            if rule.for_want_of_data:
                lacking = lacking | applies
            elif rule.level > Level.SELF_CARE:
                found = found | applies
        return lacking & ~found

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        """Why, in a few words for staff, most urgent first."""
        answered = np.array([self.case.people.known(sign) for sign in _WARNING_SIGNS])
        some = np.logical_or.reduce(answered)
        by_urgency = sorted(self._told, key=lambda told: told[0].urgency, reverse=True)
        return (
            *(Note(rule.note, applies) for rule, applies in by_urgency),
            Note("warning signs not assessed", ~some),
            Note("some warning signs not assessed", some & ~answered.all(axis=0)),
        )

    @cached_property
    def _guidance(self) -> list[tuple[Guidance, Mask]]:
        calm = self.level < Level.SAME_DAY
        return [
            (item, item.applies(self.case) & (calm | item.beside_urgent_advice))
            for item in self.guideline.guidance
        ]

    def rules_for(self, row: int) -> list[Rule]:
        """The first rule on each concern that is worth telling. The most urgent is the headline."""
        told = (rule for rule, applies in self._told if applies[row])
        return sorted(told, key=lambda rule: rule.urgency, reverse=True)

    def finding_for(self, rule: Rule, row: int) -> str:
        """What the rule found in this person, for a clinician. Never empty."""
        found = rule.finding(self.case, row) if rule.finding else ""
        return found or as_sentence(rule.note)

    def guidance_for(self, row: int) -> list[Guidance]:
        return [item for item, applies in self._guidance if applies[row]]

    def recheck_on(self, row: int) -> date | None:
        """When to check again, and never before today. None if a clinician has to decide that."""
        if self.level[row] >= Level.SAME_DAY:
            return None
        today = self.case.people.as_of
        due = (
            add_months(self._counted_from(rule, row), rule.recheck_months)
            for rule in self.rules_for(row)
            if rule.recheck_months
        )
        return min((max(day, today) for day in due), default=None)

    def _counted_from(self, rule: Rule, row: int) -> date:
        """Advice that asks for a new test counts from that one, which is yet to come."""
        tested_on = (rule.tested_on(self.case) if rule.tested_on else self.case.tested_on)[row]
        if rule.practice_action is PracticeAction.BLOOD_TEST or np.isnan(tested_on):
            return self.case.people.as_of
        return day_from(tested_on) if self.case.screened[row] else self.case.people.as_of

    def recheck_months_for(self, row: int) -> int | None:
        """The same in months from today, to the nearest and at least one."""
        day = self.recheck_on(row)
        return max(1, round((day - self.case.people.as_of) / _MONTH)) if day else None

    def hides_figures_for(self, row: int) -> bool:
        """A figure would distract from urgent care, or not describe them, or be outranked."""
        return bool(
            self.level[row] >= Level.SAME_DAY
            or self._ended[row]
            or self.case.new_diabetes_range[row]
            or self.case.outranks_figures[row]
            or self.case.figures_out_of_date[row]
            or self.case.purpose is Purpose.DIABETES_TYPE
        )


def advise(
    people: People,
    pathway: Pathway,
    guideline: Guideline,
    estimates: Mapping[str, Estimate] | None = None,
) -> Advice:
    """Advise everyone. Estimates that are not given are computed."""
    month_first = guideline.country.month_first
    case = Case(people, pathway, guideline.cut_offs, estimates, month_first=month_first)
    return Advice(case, guideline)


def _ends_early(case: Case, guideline: Guideline) -> Mask:
    rules = guideline.rules_by_purpose[case.purpose]
    return any_applies((rule for rule in rules if rule.ends_early), case)


def interruption(person: People, pathway: Pathway, guideline: Guideline) -> list[Rule]:
    """The advice that ends one person's questions now, headline first, or nothing if they go on.

    It is what `advise` gives for the same answers, so a symptom that is more pressing than an
    exit comes before it. No model is evaluated.
    """
    case = Case(person, pathway, guideline.cut_offs)
    return Advice(case, guideline).rules_for(0) if _ends_early(case, guideline)[0] else []


def _extremes(item: Input) -> Sequence[float]:
    if isinstance(item, Number):
        return item.units[0].low, item.units[0].high
    return range(len(item.codes)) if isinstance(item, Choice) else ()


def could_be_more_urgent(
    person: People, pathway: Pathway, guideline: Guideline, unasked: Iterable[Input]
) -> list[Input]:
    """The unasked inputs with an answer that would raise the level or bring the deadline nearer,
    or add advice that cannot wait beyond a week. Nothing outranks an emergency.

    Each is tried alone, at every code or at both ends of its range. Ask again after each answer.
    """
    trials = [(item, value) for item in unasked for value in _extremes(item)]
    columns = {item: np.full(len(trials) + 1, person[item][0]) for item, _ in trials}
    for row, (item, value) in enumerate(trials):
        columns[item][row] = value
    copies = person.take(np.zeros(len(trials) + 1, dtype=int)).replace(columns)
    advice = advise(copies, pathway, guideline)
    *tried, now = map(advice.rules_for, range(len(copies)))
    if now and now[0].level is Level.EMERGENCY:
        return []

    def matters(rule: Rule) -> bool:
        return rule not in now and (
            not now or rule.urgency >= _PRESSING or rule.urgency > now[0].urgency
        )

    pairs = zip(trials, tried, strict=True)
    return list(dict.fromkeys(item for (item, _), rules in pairs if any(map(matters, rules))))


def floor_level(people: People, guideline: Guideline) -> NDArray[np.int8]:
    """`Level.BLOOD_TEST` where a floor rule calls for a test, and otherwise `Level.SELF_CARE`."""
    floor = (rule for rule in guideline.rules if rule.is_floor and rule.level is Level.BLOOD_TEST)
    due = any_applies(floor, Case(people, FILE, guideline.cut_offs))
    return np.where(due, Level.BLOOD_TEST, Level.SELF_CARE).astype(np.int8)


def floor_rank(people: People, guideline: Guideline) -> NDArray[np.int8]:
    """0 where no floor rule holds, and otherwise one more than the level of the highest."""
    case = Case(people, FILE, guideline.cut_offs)
    ranks = [rule.applies(case) * (rule.level + 1) for rule in guideline.rules if rule.is_floor]
    highest: NDArray[np.int8] = np.array([case.nobody, *ranks], dtype=np.int8).max(axis=0)
    return highest
