"""Recalibrating from the people who happened to be tested, and judging it on others.

Mostly people at high risk are tested, and those tested at a low figure were picked by a rule that
knows something more. So each tested person is weighted to stand for the untested with the same band
of risk and the same advice (Begg and Greenes, Biometrics 1983). This assumes that, within such a
group, being tested says nothing more about the result.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from scoring.fitted.adjustment import Recalibration
from scoring.fitted.regression import fit_logistic
from scoring.kinds import Floats, Mask

FEWEST_OF_EACH = 100
"""With the outcome and without, over both halves, which is our choice. Vergouwe and others
(J Clin Epidemiol 2005;58:475) suggest as many in the validation sample alone."""
SLOPE_PENALTY = 10.0
"""Holds a small cohort's slope near 1, as a prior of 1 ± 0.3 would."""
FEWEST_IN_A_GROUP, HEAVIEST_WEIGHT = 10, 20
"""Fewer tested than this, or under 1 in 20, cannot stand for their group."""
NEARLY_ALL = 0.9
"""The tested must stand for this much of a band for it to be used."""
_Z_95 = 1.96


def verification_weights(band: NDArray[np.intp], advised: Mask, tested: Mask) -> Floats:
    """How many people each stands for. 0 if untested, or in a band that the tested misrepresent."""
    group = 2 * band + advised
    size = 2 * (band.max(initial=0) + 1)
    people = np.bincount(group, minlength=size)
    verified = np.bincount(group[tested], minlength=size)
    is_known = (verified >= FEWEST_IN_A_GROUP) & (people <= HEAVIEST_WEIGHT * verified)
    known, whole = (each.reshape(-1, 2).sum(axis=1) for each in (people * is_known, people))
    is_used = tested & is_known[group] & (known >= NEARLY_ALL * whole)[band]
    return np.where(is_used, people[group] / verified[group].clip(1), 0.0)


def shows_the_slope(weight: Floats) -> bool:
    """A slope from high risks alone can be too flat, and would then inflate everyone else's."""
    return bool(weight.sum() >= NEARLY_ALL * len(weight))


@dataclass(frozen=True)
class Gain:
    """Mean log loss, where lower is better, and the 95% interval of its fall."""

    before: float
    after: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        return self.low > 0


@dataclass(frozen=True)
class Sample:
    """Tested people."""

    risk: Floats
    """From the model as it was fitted."""
    has_outcome: Mask
    weight: Floats

    def take(self, rows: Mask) -> "Sample":
        return Sample(self.risk[rows], self.has_outcome[rows], self.weight[rows])

    @property
    def is_enough(self) -> bool:
        return bool(min(self.has_outcome.sum(), (~self.has_outcome).sum()) >= FEWEST_OF_EACH)

    def mean(self, values: Floats | Mask) -> float:
        return float(np.average(values, weights=self.weight))

    def fit(self, *, with_slope: bool) -> Recalibration | None:
        """None if the outcome does not rise with the figure.

        A slope is kept only if it is clearly better, since a chance one inflates the highest risks.
        """
        level, line = self._line(with_slope=False), self._line(with_slope=with_slope)
        if level is None or line is None:
            return None
        return line if self.gain(level, line).is_clear else level

    def _line(self, *, with_slope: bool) -> Recalibration | None:
        log_odds = np.log(self.risk / (1 - self.risk))
        shift, steeper = fit_logistic(
            np.array([log_odds]) if with_slope else np.empty((0, len(log_odds))),
            self.has_outcome.astype(float),
            penalty=SLOPE_PENALTY,
            offset=log_odds,
            weights=self.weight / self.weight.mean(),
        )
        slope = round(1 + float(steeper.sum()), 3)
        return Recalibration(round(shift, 3), slope) if slope > 0 else None

    def _losses(self, line: Recalibration) -> Floats:
        risk = line.risks(self.risk)
        return -np.log(np.where(self.has_outcome, risk, 1 - risk))

    def gain(self, before: Recalibration, after: Recalibration) -> Gain:
        old, new = self._losses(before), self._losses(after)
        fall = self.mean(old - new)
        error = float(np.linalg.norm(self.weight * (old - new - fall)) / self.weight.sum())
        return Gain(self.mean(old), self.mean(new), fall - _Z_95 * error, fall + _Z_95 * error)
