"""Decision curves (Vickers and Elkin, 2006)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from scoring.kinds import Floats
from scoring.lab.metrics.sample import sample


@dataclass(frozen=True)
class DecisionCurve:
    """Net benefit: cases found per person, less false alarms weighed by the threshold's odds."""

    threshold: Floats
    model: Floats
    everyone: Floats


def decision_curve(outcome: ArrayLike, risk: ArrayLike, thresholds: ArrayLike) -> DecisionCurve:
    """Thresholds are risks under 1. A yes-or-no test may stand in for the risk."""
    case, risks = sample(outcome, risk)
    threshold = np.asarray(thresholds, float)
    odds = threshold / (1 - threshold)
    found, alarmed = (
        (len(group) - np.searchsorted(np.sort(group), threshold)) / len(risks)
        for group in (risks[case], risks[~case])
    )
    return DecisionCurve(threshold, found - alarmed * odds, case.mean() - (~case).mean() * odds)
