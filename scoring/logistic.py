"""From log odds to a probability."""

import numpy as np

from scoring.kinds import Floats


def logistic(log_odds: Floats) -> Floats:
    probability: Floats = 1 / (1 + np.exp(-log_odds))
    return probability
