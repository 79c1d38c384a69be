"""Net reclassification improvement (Pencina et al., 2008)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from scoring.lab.metrics.interval import Interval
from scoring.lab.metrics.sample import mixed_sample


@dataclass(frozen=True)
class Reclassification:
    cases: Interval
    """The share of cases moved up, less the share moved down."""
    others: Interval
    """The share of everyone else moved down, less the share moved up."""
    total: Interval


def net_reclassification(outcome: ArrayLike, old: ArrayLike, new: ArrayLike) -> Reclassification:
    """Pass ordered categories for the categorical index, or risks for the continuous one."""
    case, before = mixed_sample(outcome, old)
    move = np.sign(mixed_sample(outcome, new)[1] - before)
    gains = move[case], -move[~case]
    means = [gain.mean() for gain in gains]
    errors = [np.sqrt(gain.var() / len(gain)) for gain in gains]
    cases, others = map(Interval.normal, means, errors)
    return Reclassification(cases, others, Interval.normal(sum(means), np.hypot(*errors)))
