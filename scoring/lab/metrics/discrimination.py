"""The area under the ROC curve, with the intervals and tests of DeLong et al. (1988)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import norm, rankdata

from scoring.kinds import Floats
from scoring.lab.metrics.interval import Interval
from scoring.lab.metrics.sample import mixed_sample


@dataclass(frozen=True)
class Comparison:
    difference: Interval
    p_value: float
    """Two-sided."""


def _placements(outcome: ArrayLike, score: ArrayLike) -> tuple[Floats, Floats]:
    """The share of the other group that each case, and each non-case, is rightly ranked against.

    Midranks give these without visiting every pair (Sun and Xu, 2014).
    """
    case, scores = mixed_sample(outcome, score)
    ranks = rankdata(scores)
    of_cases = (ranks[case] - rankdata(scores[case])) / (~case).sum()
    of_others = 1 - (ranks[~case] - rankdata(scores[~case])) / case.sum()
    return of_cases, of_others


def _error(*placements: Floats) -> float:
    if min(map(len, placements)) < 2:
        return np.nan
    return float(np.sqrt(sum(group.var(ddof=1) / len(group) for group in placements)))


def auc(outcome: ArrayLike, score: ArrayLike) -> Interval:
    """The chance that a case scores above a non-case; a tie counts as half."""
    of_cases, of_others = _placements(outcome, score)
    area = Interval.normal(of_cases.mean(), _error(of_cases, of_others))
    return Interval(area.value, max(area.low, 0.0), min(area.high, 1.0))


def compare_aucs(outcome: ArrayLike, score: ArrayLike, rival: ArrayLike) -> Comparison:
    """The AUC of `score` minus that of `rival`, on the same people."""
    ours, theirs = _placements(outcome, score), _placements(outcome, rival)
    of_cases, of_others = ours[0] - theirs[0], ours[1] - theirs[1]
    difference, error = float(of_cases.mean()), _error(of_cases, of_others)
    p_value = float(difference == 0) if error == 0 else 2 * norm.sf(abs(difference) / error)
    return Comparison(Interval.normal(difference, error), float(p_value))
