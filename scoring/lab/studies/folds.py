"""Splits that keep the people who are reported on apart from those who are fitted on."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.model_selection import StratifiedKFold, train_test_split

from scoring.kinds import Floats, Mask

Rows = NDArray[np.intp]


def held_out(outcome: ArrayLike, share: float, seed: int) -> Mask:
    """A random share of the cases, and the same share of the others."""
    everyone = np.arange(np.size(outcome))
    _, rows = train_test_split(everyone, test_size=share, stratify=outcome, random_state=seed)
    return np.isin(everyone, rows)


def out_of_fold(
    predict: Callable[[Rows, Rows], ArrayLike], outcome: ArrayLike, folds: int, seed: int
) -> Floats:
    """Each person's `predict(train, test)`, from the fold that left them out."""
    splits = list(StratifiedKFold(folds, shuffle=True, random_state=seed).split(outcome, outcome))
    predictions = np.concatenate([np.asarray(predict(*split), float) for split in splits])
    return predictions[np.argsort(np.concatenate([test for _, test in splits]))]
