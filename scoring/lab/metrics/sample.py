"""What every metric asks of its data."""

import numpy as np
from numpy.typing import ArrayLike

from scoring.kinds import Floats, Mask


def sample(outcome: ArrayLike, score: ArrayLike) -> tuple[Mask, Floats]:
    """Both as arrays. An unknown is refused, since it would pass for a case or a low score."""
    outcomes, scores = np.asarray(outcome, float), np.asarray(score, float)
    if outcomes.shape != scores.shape:
        raise ValueError("Each person needs one outcome and one score.")
    if not np.isin(outcomes, (0, 1)).all():
        raise ValueError("An outcome must be 0 or 1.")
    if np.isnan(scores).any():
        raise ValueError("A score is unknown: leave those people out first.")
    return outcomes == 1, scores


def mixed_sample(outcome: ArrayLike, score: ArrayLike) -> tuple[Mask, Floats]:
    """The same, for a metric that sets cases against the rest."""
    case, scores = sample(outcome, score)
    if case.all() or not case.any():
        raise ValueError("This needs people with the outcome and people without it.")
    return case, scores
