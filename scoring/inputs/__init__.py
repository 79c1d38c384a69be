"""Every input, declared once: name, units, plausible range, clinical code and privacy class.

Labels name an input to staff and in notes; a question has its own wording. A plausible range
refuses slips of the hand and is wider than any model's range.
"""

# The order of these imports is the order of `ALL`, and so of exports and of the reference.
# ruff: noqa: F403, I001

from scoring.inputs.person import *
from scoring.inputs.body import *
from scoring.inputs.signs import *
from scoring.inputs.history import *
from scoring.inputs.habits import *
from scoring.inputs.measurements import *
from scoring.inputs.provenance import *
from scoring.inputs.diagnosis import *
from scoring.inputs.operational import *
from scoring.kinds import Input

ALL: tuple[Input, ...] = tuple(item for item in list(vars().values()) if isinstance(item, Input))
BY_COLUMN: dict[str, Input] = {column: item for item in ALL for column in item.columns}
