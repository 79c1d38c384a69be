"""Logistic regression with weakly informative Cauchy priors (Gelman et al., 2008)."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit

from scoring.kinds import Floats
from scoring.lab.metrics.interval import Interval

_INTERCEPT_SCALE, _SLOPE_SCALE = 10.0, 2.5
_MOST_STEPS, _SETTLED = 200, 1e-9


class CauchyLogistic:
    """The posterior mode, by approximate EM inside iteratively weighted least squares.

    A Cauchy prior is a normal one whose variance is unknown, so each step is a ridge regression
    followed by a new estimate of each coefficient's variance.
    """

    def fit(self, predictors: ArrayLike, outcome: ArrayLike) -> Self:
        values, cases = np.asarray(predictors, float), np.asarray(outcome, float)
        # One scale suits every prior once a step of 1 is a binary's range, or two deviations.
        spread = [np.ptp(v) if len(np.unique(v)) <= 2 else 2 * v.std(ddof=1) for v in values.T]
        self._centre, self._spread = values.mean(axis=0), np.where(spread, spread, 1)
        design = self._design(values)
        scale = np.array([_INTERCEPT_SCALE, *[_SLOPE_SCALE] * values.shape[1]])
        mode, variance = np.zeros(len(scale)), scale**2
        for _ in range(_MOST_STEPS):
            risk = expit(design @ mode)
            information = (design.T * (risk * (1 - risk))) @ design
            covariance = np.linalg.inv(information + np.diag(1 / variance))
            step = covariance @ (design.T @ (cases - risk) - mode / variance)
            mode += step
            variance = (mode**2 + covariance.diagonal() + scale**2) / 2
            if np.abs(step).max() < _SETTLED:
                break
        self._mode, self._error = mode, np.sqrt(covariance.diagonal())
        return self

    def _design(self, predictors: ArrayLike) -> Floats:
        scaled = (np.asarray(predictors, float) - self._centre) / self._spread
        return np.column_stack([np.ones(len(scaled)), scaled])

    def predict_proba(self, predictors: ArrayLike) -> Floats:
        """A column for each outcome, as scikit-learn's learners give."""
        risk = expit(self._design(predictors) @ self._mode)
        return np.column_stack([1 - risk, risk])

    @property
    def coefficients(self) -> list[Interval]:
        """The log odds ratio for one unit of each predictor."""
        slopes, errors = self._mode[1:] / self._spread, self._error[1:] / self._spread
        return list(map(Interval.normal, slopes, errors))
