"""The data that the outside implementations were given.

RandomState's stream is frozen across numpy versions, which the recorded outputs rely on.
"""

import numpy as np
from scipy.special import expit

_random = np.random.RandomState(7)
_signal, _noise = _random.normal(size=(2, 600))

OUTCOME = _random.uniform(size=600) < expit(1.2 * _signal - 1.3)
RISK = expit(1.5 * _signal + 0.5 * _noise - 1)
POINTS = np.round(2 * _signal + 2 * _noise)
YEARS = np.ceil(_random.exponential(10 * np.exp(-0.7 * _signal)))
EVENT = _random.uniform(size=600) < 0.6
