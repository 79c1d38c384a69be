"""A figure with its 95% interval."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import norm

Z95 = float(norm.ppf(0.975))


@dataclass(frozen=True)
class Interval:
    value: float
    low: float
    high: float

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

    def __format__(self, spec: str) -> str:
        """`f"{interval:.2f}"` reads "0.81 (0.78 to 0.84)"."""
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"
