"""Whether predicted risks are the right size (Van Calster et al., 2016)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import brentq
from scipy.special import expit, logit
from scipy.stats import binomtest
from sklearn.linear_model import LogisticRegression

from scoring.kinds import Floats, Mask
from scoring.lab.metrics.interval import Interval
from scoring.lab.metrics.sample import mixed_sample, sample

_NEAREST_TO_CERTAIN = 1e-9


@dataclass(frozen=True)
class Calibration:
    intercept: Interval
    """What to add to every log odds to make the total right. Ideally 0."""
    slope: Interval
    """Under 1 when the risks are too extreme. Ideally 1."""
    observed_expected: Interval


@dataclass(frozen=True)
class RiskGroup:
    predicted: float
    observed: Interval


def observed_share(outcome: ArrayLike) -> Interval:
    """The share with the outcome, and Wilson's interval."""
    case = np.asarray(outcome, bool)
    low, high = binomtest(int(case.sum()), case.size).proportion_ci(method="wilson")
    return Interval(float(case.mean()), float(low), float(high))


def observed_expected(outcome: ArrayLike, risk: ArrayLike) -> Interval:
    """Cases seen over cases predicted, taking the prediction as fixed."""
    case, risks = sample(outcome, risk)
    seen, expected = observed_share(case), float(risks.mean())
    return Interval(seen.value / expected, seen.low / expected, seen.high / expected)


def _intercept(case: Mask, log_odds: Floats) -> Interval:
    shift = brentq(lambda shift: expit(log_odds + shift).sum() - case.sum(), -50, 50)
    fitted = expit(log_odds + shift)
    return Interval.normal(shift, (fitted * (1 - fitted)).sum() ** -0.5)


def _slope(case: Mask, log_odds: Floats) -> Interval:
    column = log_odds[:, None]
    line = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-8).fit(column, case)
    weight = line.predict_proba(column).prod(axis=1)
    information = (weight * (log_odds - np.average(log_odds, weights=weight)) ** 2).sum()
    return Interval.normal(line.coef_[0, 0], information**-0.5)


def calibration(outcome: ArrayLike, risk: ArrayLike) -> Calibration:
    case, risks = mixed_sample(outcome, risk)
    log_odds = logit(risks.clip(_NEAREST_TO_CERTAIN, 1 - _NEAREST_TO_CERTAIN))
    return Calibration(
        _intercept(case, log_odds), _slope(case, log_odds), observed_expected(case, risks)
    )


def quantile_groups(risk: Floats, groups: int = 10) -> list[NDArray[np.bool_]]:
    """Masks of about equal size, lowest risk first. Ties stay together, so there may be fewer."""
    group = np.searchsorted(np.quantile(risk, np.linspace(0, 1, groups + 1)[1:-1]), risk)
    return [group == number for number in np.unique(group)]


def calibration_curve(outcome: ArrayLike, risk: ArrayLike, groups: int = 10) -> list[RiskGroup]:
    case, risks = sample(outcome, risk)
    return [
        RiskGroup(float(risks[rows].mean()), observed_share(case[rows]))
        for rows in quantile_groups(risks, groups)
    ]
