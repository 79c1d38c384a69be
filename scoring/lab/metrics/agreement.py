"""How far two tests select the same people."""

import numpy as np
from numpy.typing import ArrayLike
from sklearn.metrics import cohen_kappa_score


def kappa(first: ArrayLike, second: ArrayLike) -> float:
    """Cohen's kappa: 0 is chance and 1 is full agreement. NaN if only one answer is ever given."""
    if len(np.union1d(first, second)) < 2:
        return np.nan
    return float(cohen_kappa_score(first, second))
