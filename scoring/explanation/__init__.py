"""The numbers that explain one person's figure, for any continuous model.

Each comes from scoring the same person with other answers, so it describes people like them. None
is the effect of a treatment.
"""

from scoring.explanation.drivers import Driver, drivers
from scoring.explanation.peers import typical_risk
from scoring.explanation.what_if import WhatIf, what_ifs

__all__ = ["Driver", "WhatIf", "drivers", "typical_risk", "what_ifs"]
