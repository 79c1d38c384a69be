"""Choosing a threshold, and what follows from one. A score at the threshold is selected."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from sklearn.metrics import roc_curve

from scoring.kinds import Floats
from scoring.lab.metrics.sample import mixed_sample, sample


@dataclass(frozen=True)
class Roc:
    """One point for each distinct score, from selecting nobody to selecting everybody."""

    false_positive_rate: Floats
    sensitivity: Floats
    threshold: Floats


@dataclass(frozen=True)
class Accuracy:
    """A share of nobody is NaN."""

    sensitivity: float
    specificity: float
    ppv: float
    npv: float
    selected: float


def roc(outcome: ArrayLike, score: ArrayLike) -> Roc:
    return Roc(*roc_curve(*mixed_sample(outcome, score), drop_intermediate=False))


def youden_threshold(outcome: ArrayLike, score: ArrayLike) -> float:
    """The score at which sensitivity plus specificity is greatest."""
    curve = roc(outcome, score)
    return float(
        curve.threshold[1:][np.argmax((curve.sensitivity - curve.false_positive_rate)[1:])]
    )


def threshold_for_sensitivity(outcome: ArrayLike, score: ArrayLike, sensitivity: float) -> float:
    """The highest threshold that finds at least this share of the cases."""
    curve = roc(outcome, score)
    return float(curve.threshold[np.searchsorted(curve.sensitivity, sensitivity)])


def _share(flags: ArrayLike) -> float:
    values = np.asarray(flags)
    return float(values.mean()) if values.size else np.nan


def accuracy(outcome: ArrayLike, selected: ArrayLike) -> Accuracy:
    """Of a yes-or-no test, such as `risk >= threshold`."""
    case, flags = sample(outcome, selected)
    chosen = flags == 1
    return Accuracy(
        sensitivity=_share(chosen[case]),
        specificity=_share(~chosen[~case]),
        ppv=_share(case[chosen]),
        npv=_share(~case[~chosen]),
        selected=_share(chosen),
    )
