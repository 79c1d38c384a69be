"""A cell is a small integer: a code's position, a count of steps, or why there is no value."""

import numpy as np
from numpy.typing import NDArray

from questionnaires.answers import Unknown

Cells = NDArray[np.signedinteger]
Rows = NDArray[np.intp]

REASONS = (*(reason.value for reason in Unknown), "suppressed")
"""Cell -1 is the first of these, -2 the second, and so on. No input can be negative."""

NOT_ASKED = -1 - REASONS.index(Unknown.NOT_ASKED)
NOT_APPLICABLE = -1 - REASONS.index(Unknown.NOT_APPLICABLE)
SUPPRESSED = -len(REASONS)
