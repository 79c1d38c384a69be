"""Applies the policy: which rules hold, and which of them a person is told."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from scoring import inputs
from scoring.advice import pathways
from scoring.advice.case import Case
from scoring.advice.guidance import GUIDANCE
from scoring.advice.policy import RULES
from scoring.advice.rule import Concern, Guidance, Level, Rule, any_applies
from scoring.kinds import Mask
from scoring.model import Estimate, Note
from scoring.people import People

_IN_FORCE = {check: [r for r in RULES if check in r.checks] for check in pathways.EVERYWHERE}
_ENDING = {check: [r for r in rules if r.ends_check] for check, rules in _IN_FORCE.items()}
_WARNING_SIGNS = [s for s in (*inputs.EMERGENCY_SIGNS, *inputs.SYMPTOMS) if s != inputs.TIREDNESS]


class Advice:
    """The policy's answer for each person. `level` holds the values of `Level`."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.level: NDArray[np.int8] = np.zeros(len(case.people), dtype=np.int8)
        self._ended = any_applies(_ENDING[case.check], case)
        self._told = self._choose()

    def _choose(self) -> list[tuple[Rule, Mask]]:
        """Rules run from the most urgent down, so `level` is final for all that could hide one."""
        told = []
        finished = ~self._ended
        open_topics = {concern: np.ones(len(finished), dtype=bool) for concern in Concern}
        for rule in _IN_FORCE[self.case.check]:
            # An emergency stands alone. Same-day advice leaves room only for other referrals.
            is_referral = rule.level >= Level.SEE_GP and not rule.is_exit
            hidden_from = Level.EMERGENCY if is_referral else Level.SAME_DAY
            tell = open_topics[rule.concern] & (self.level < hidden_from)
            if rule.needs_finished_check:
                tell &= finished
            if tell.any() and (tell := tell & rule.applies(self.case)).any():
                told.append((rule, tell))
                open_topics[rule.concern] &= ~tell
                np.maximum(self.level, tell * np.int8(rule.level), out=self.level)
        return told

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        """Why, in a few words for staff, most urgent first."""
        answered = np.array([self.case.people.known(sign) for sign in _WARNING_SIGNS])
        some = np.logical_or.reduce(answered)
        return (
            *(Note(rule.note, applies) for rule, applies in self._told),
            Note("warning signs not assessed", ~some),
            Note("some warning signs not assessed", some & ~answered.all(axis=0)),
        )

    @cached_property
    def _guidance(self) -> list[tuple[Guidance, Mask]]:
        calm = self.level < Level.SAME_DAY
        return [
            (item, item.applies(self.case) & (calm | item.beside_urgent_advice))
            for item in GUIDANCE
        ]

    def rules_for(self, row: int) -> list[Rule]:
        """The headline, then the first rule on each other concern that is worth telling."""
        return [rule for rule, applies in self._told if applies[row]]

    def guidance_for(self, row: int) -> list[Guidance]:
        return [item for item, applies in self._guidance if applies[row]]

    def recheck_months_for(self, row: int) -> int | None:
        """When to check again. None if a clinician has to decide that."""
        if self.level[row] >= Level.SAME_DAY:
            return None
        months = (rule.recheck_months for rule in self.rules_for(row))
        return min(filter(None, months), default=None)

    def hides_figures_for(self, row: int) -> bool:
        """A figure would distract from urgent care, or not describe them, or be outranked."""
        return bool(
            self.level[row] >= Level.SAME_DAY
            or self._ended[row]
            or self.case.new_diabetes_range[row]
            or self.case.check == pathways.DIABETES_TYPE
        )


def advise(
    people: People, instrument: str | None = None, estimates: Mapping[str, Estimate] | None = None
) -> Advice:
    """Advise everyone, in an instrument or in batch. Estimates that are not given are computed."""
    return Advice(Case(people, instrument, estimates))


def interruption(person: People, instrument: str) -> list[Rule]:
    """The advice that ends one person's check now, headline first, or nothing if it goes on.

    It is what `advise` gives for the same answers, so a symptom that is more pressing than an
    exit comes before it. No model is evaluated.
    """
    case = Case(person, instrument)
    if any_applies(_ENDING[instrument], case)[0]:
        return Advice(case).rules_for(0)
    return []
