"""A logistic equation that adds one term for each factor, answered or not.

An unknown answer's term is a stand-in: the value that gives the expected risk of people of the
same age, BMI, sex and ethnicity. It never falls as BMI rises and lies within the term's own limits,
so the equation is monotone whichever answers are missing. `estimate` then applies the updates.
"""

from dataclasses import dataclass

import numpy as np

from scoring import inputs
from scoring.fitted.factors import Predictor, basis_of
from scoring.fitted.parameters import Coefficients
from scoring.fitted.updates import updated
from scoring.kinds import Floats, Mask
from scoring.logistic import logistic
from scoring.model import Estimate
from scoring.people import People

_PEOPLE_IN_CACHE = 4096
_DEVIATIONS_IN_RANGE = 2


@dataclass(frozen=True)
class Terms:
    """A row for each factor and a column for each person."""

    values: Floats
    unanswered: Mask
    """Unknown, able to move the figure, and a question that the person could be asked."""
    variance: Floats
    """How much the answer might yet move the log odds; 0 once it is known."""


class Equation:
    def __init__(self, factors: tuple[Predictor, ...], coefficients: Coefficients) -> None:
        self.factors = factors
        self.intercept = coefficients.intercept
        self._updates, self._usual = coefficients.updates, coefficients.typical
        self._basis = basis_of(factors)
        terms = [coefficients.terms[factor.name] for factor in factors]
        self._rises = np.array([self._by_ramp(term.rises) for term in terms])
        self._stand_in_rises = np.array([self._by_ramp(term.stand_in_rises) for term in terms])
        self._typical = self._by_ramp(coefficients.typical)[:, None]
        self._base, self._lowest, self._highest, self._spread = np.array(
            [(term.stand_in_base, term.lowest, term.highest, term.spread) for term in terms], float
        ).T[..., None]
        self._first_curve = np.array([self._basis.curves.index(f.curves[0]) for f in factors])
        self._from_age = np.array([[factor.from_age] for factor in factors])
        self._widens = np.array([[not factor.optional_measurement] for factor in factors])
        self._is_choice = np.array([[factor.is_choice] for factor in factors])

    def _by_ramp(self, values: dict[str, float]) -> Floats:
        row = np.zeros(len(self._basis.names))
        row[[self._basis.names.index(name) for name in values]] = list(values.values())
        return row

    def _terms(self, readings: Floats, age: Floats) -> Terms:
        ramps = self._basis.ramps(readings)
        np.copyto(ramps, self._typical, where=np.isnan(ramps))
        stand_ins = (self._stand_in_rises @ ramps + self._base).clip(self._lowest, self._highest)
        unknown = np.isnan(readings[self._first_curve])
        unanswered = unknown & ~(age < self._from_age) & (self._lowest < self._highest)
        # The variance of a yes or no with this mean; `spread` scales it for finer answers.
        widest = (stand_ins - self._lowest) * (self._highest - stand_ins)
        values = np.where(unknown, stand_ins, self._rises @ ramps)
        return Terms(values, unanswered, self._spread * widest * unanswered)

    def terms(self, people: People) -> Terms:
        return self._terms(self._basis.read(people), people[inputs.AGE])

    def log_odds(self, terms: Terms) -> Floats:
        total: Floats = terms.values.sum(axis=0)
        return self.intercept + total

    def _reach(self, terms: Terms, room: Floats) -> Floats:
        """How far the unknown answers could move the log odds, given each one's room to move."""
        counted = terms.unanswered & self._widens
        room = room * counted
        likely = _DEVIATIONS_IN_RANGE * np.sqrt((terms.variance * counted).sum(axis=0))
        any_one_choice = (room * self._is_choice).max(axis=0)
        reach: Floats = likely.clip(any_one_choice, room.sum(axis=0))
        return reach

    def estimate(self, people: People) -> Estimate:
        readings, age = self._basis.read(people), people[inputs.AGE]
        figures = np.empty((3, len(people)))
        for start in range(0, len(people), _PEOPLE_IN_CACHE):
            block = slice(start, start + _PEOPLE_IN_CACHE)
            terms = self._terms(readings[:, block], age[block])
            log_odds = self.log_odds(terms)
            figures[:, block] = (
                log_odds,
                log_odds - self._reach(terms, terms.values - self._lowest),
                log_odds + self._reach(terms, self._highest - terms.values),
            )
        value, low, high = logistic(updated(figures, people, self._updates, self._usual))
        return Estimate(value, low, high)
