"""The ways that the lab puts a 95% interval on a figure."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import norm

from scoring.fitted.cards import Statistic

Z95 = float(norm.ppf(0.975))


class Interval(Statistic):
    @classmethod
    def normal(cls, value: float, error: float) -> Self:
        """From an estimate and its standard error."""
        return cls(float(value), float(value - Z95 * error), float(value + Z95 * error))

    @classmethod
    def of_draws(cls, draws: ArrayLike) -> Self:
        """The mean and middle 95% of repeated estimates."""
        values = np.asarray(draws, float)
        low, high = np.percentile(values, [2.5, 97.5])
        return cls(float(values.mean()), float(low), float(high))
