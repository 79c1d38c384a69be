"""A curve is straight between its knots and flat beyond them, so it has no steps and is bounded.

It is the sum of ramps that each climb from 0 to 1 between two knots. A ramp's coefficient is the
rise in log odds over that stretch, so a curve whose coefficients are not negative never falls.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from scoring.kinds import Floats
from scoring.people import People


@dataclass(frozen=True, eq=False)
class Curve:
    name: str
    read: Callable[[People], Floats]
    knots: tuple[float, ...] = (0, 1)
    never_falls: bool = False

    @property
    def ramps(self) -> list[str]:
        """The names that its coefficients go by."""
        if self.knots == (0, 1):
            return [self.name]
        return [f"{self.name} {start:g} to {end:g}" for start, end in pairwise(self.knots)]


class Basis:
    """Several curves' ramps. Arrays have a row for each curve or ramp and a column a person."""

    def __init__(self, curves: Iterable[Curve]) -> None:
        self.curves = list(dict.fromkeys(curves))
        self.names = [name for curve in self.curves for name in curve.ramps]
        self._curve_of = np.array([i for i, curve in enumerate(self.curves) for _ in curve.ramps])
        self.never_falls = np.array([self.curves[i].never_falls for i in self._curve_of])
        stretches = np.array([pair for curve in self.curves for pair in pairwise(curve.knots)])
        self._start, self._width = stretches[:, :1], np.diff(stretches)

    def rows(self, curves: Iterable[Curve]) -> list[int]:
        return [self.names.index(name) for curve in curves for name in curve.ramps]

    def read(self, people: People) -> Floats:
        return np.array([curve.read(people) for curve in self.curves])

    def ramps(self, readings: Floats) -> Floats:
        ramps: Floats = (readings[self._curve_of] - self._start) / self._width
        return ramps.clip(0, 1, out=ramps)
