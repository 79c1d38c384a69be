"""Fits one equation: its curves, then its level, then a stand-in for each unknown answer."""

import numpy as np
from scipy.special import expit

from scoring.fitted.factors import CONTEXT, Predictor, basis_of
from scoring.fitted.parameters import Coefficients, Term
from scoring.fitted.regression import fit_logistic
from scoring.kinds import Floats
from scoring.lab.cohort import Cohort

RIDGE = 1.0
SHARING = 50.0
"""How firmly a rare outcome's coefficients are held to those of a commoner, related one."""
STAND_IN_RIDGE = 0.1
PERIODS_FOR_LEVEL = 2
"""Less diabetes goes undiagnosed each cycle, so the latest set the level."""
FEWEST_ANSWERS = 100
"""A factor that fewer people answered is left out."""
DECIMALS = 4


def _rounded(value: float) -> float:
    return round(float(value), DECIMALS) + 0.0  # the sum turns -0.0 into 0.0


class _Design:
    """A cohort's ramps, with each unknown one filled by its regression on the context."""

    def __init__(self, factors: tuple[Predictor, ...], cohort: Cohort) -> None:
        self.basis = basis_of(factors)
        self.own = self.basis.rows(curve for factor in factors for curve in factor.curves)
        self.context = self.basis.rows(CONTEXT)
        ramps = self.basis.ramps(self.basis.read(cohort.people))
        self.known = ~np.isnan(ramps)
        self.known[self.known.sum(axis=1) < FEWEST_ANSWERS] = False
        self.means = np.where(self.known, ramps, 0).sum(axis=1) / self.known.sum(axis=1).clip(1)
        self.ramps = np.where(self.known, ramps, self.means[:, None])

        predictors = np.vstack([self.ramps[self.context], np.ones(len(cohort))]).T
        for row in sorted(set(self.own) - set(self.context)):
            known = self.known[row]
            if known.any() and not known.all():
                line = np.linalg.lstsq(predictors[known], ramps[row, known])[0]
                self.ramps[row, ~known] = (predictors[~known] @ line).clip(0, 1)

    def named(self, rows: list[int], values: Floats) -> dict[str, float]:
        return {self.basis.names[row]: _rounded(values[row]) for row in rows}


def _rises(design: _Design, cohort: Cohort, related: Floats | None) -> Floats:
    """A coefficient for each ramp. Each period has a level of its own, so drift biases none."""
    periods = np.equal.outer(np.unique(cohort.period)[:-1], cohort.period)
    rows = np.vstack([design.ramps[design.own], periods])
    size, padding = len(design.own), (0, len(periods))
    never_negative = np.pad(design.basis.never_falls[design.own], padding)

    def fit(outcome: Floats, penalty: float, towards: Floats) -> Floats:
        return fit_logistic(
            rows,
            outcome,
            never_negative=never_negative,
            penalty=np.pad(np.full(size, penalty), padding),
            towards=np.pad(towards, padding),
        )[1][:size]

    rises = np.zeros(len(design.ramps))
    if related is None:
        rises[design.own] = fit(cohort.outcome, RIDGE, np.zeros(size))
    else:
        shared = fit(related, RIDGE, np.zeros(size))
        scale = fit_logistic(np.vstack([shared @ rows[:size], periods]), cohort.outcome)[1][0]
        rises[design.own] = fit(cohort.outcome, SHARING, max(scale, 0) * shared)
    return rises.round(DECIMALS)


def _term(factor: Predictor, design: _Design, rises: Floats, log_odds: Floats) -> Term:
    rows = design.basis.rows(factor.curves)
    known = design.known[rows[0]]
    if not known.any():
        return Term({}, 0.0, 0.0, 0.0, {}, 0.0)
    values = rises[rows] @ design.ramps[rows][:, known]
    lowest, highest = _rounded(values.min()), _rounded(values.max())
    if factor.required or lowest == highest:
        return Term(design.named(rows, rises), lowest, highest, lowest, {}, 0.0)

    # Aiming at the risk, not at the term's mean, allows for the curve of the logistic function.
    context = [row for row in design.context if row not in rows]
    predictors = design.ramps[context][:, known]
    slopes = np.zeros(len(rises))
    base, slopes[context] = fit_logistic(
        predictors,
        expit(log_odds[known]),
        offset=log_odds[known] - values,
        never_negative=design.basis.never_falls[context],
        penalty=STAND_IN_RIDGE,
    )
    stand_ins = (base + slopes[context] @ predictors).clip(lowest, highest)
    widest = np.mean((stand_ins - lowest) * (highest - stand_ins))
    return Term(
        rises=design.named(rows, rises),
        lowest=lowest,
        highest=highest,
        stand_in_base=_rounded(base),
        stand_in_rises=design.named(context, slopes),
        spread=_rounded(np.var(values - stand_ins) / widest) if widest else 0.0,
    )


def fit_coefficients(
    factors: tuple[Predictor, ...], cohort: Cohort, related: Floats | None = None
) -> Coefficients:
    """`related` is a commoner outcome in the same people, from which to borrow strength."""
    rises = _rises(_Design(factors, cohort), cohort, related)
    latest = cohort.latest(PERIODS_FOR_LEVEL)
    design = _Design(factors, latest)
    total = rises @ design.ramps
    intercept, _ = fit_logistic(np.empty((0, len(latest))), latest.outcome, offset=total)
    terms = {factor.name: _term(factor, design, rises, intercept + total) for factor in factors}
    return Coefficients(_rounded(intercept), terms, design.named(design.context, design.means))
