"""Facts about health that no whole group may share, since finding the group would reveal them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from riskportal.data_admin.anonymising.cells import Cells
from riskportal.data_admin.anonymising.columns import ADVICE, Column
from scoring import inputs
from scoring.advice import Level
from scoring.kinds import Input, Mask

Flags = NDArray[np.uint64]
"""A row for each person, with a bit for each sensitive fact."""

# Listing the harmless codes makes a new code guarded until someone decides otherwise.
_UNREMARKABLE = ("no", "none", "never", "normal", "negative", "not_tested")
_UNREMARKABLE_FOR: dict[Input, tuple[str, ...]] = {
    inputs.GENERAL_HEALTH: ("excellent", "very_good", "good"),
    inputs.ACTIVE: ("yes",),
    inputs.ACTIVE_DAILY: ("yes",),
    inputs.ACTIVE_WEEKLY: ("yes",),
    inputs.VEGETABLES_DAILY: ("yes",),
    inputs.RESULTS_IN_PAST_YEAR: ("no", "yes"),
}


def is_sensitive(column: Column, cells: Cells) -> Mask:
    if column.bands:
        return column.bands.is_sensitive(cells)
    if column == ADVICE:
        return cells >= Level.SEE_GP
    if column.item is None:
        return np.zeros(len(cells), dtype=bool)
    harmless = _UNREMARKABLE_FOR.get(column.item, _UNREMARKABLE)
    sensitive = [place for place, code in enumerate(column.codes) if code not in harmless]
    return np.isin(cells, np.array(sensitive, dtype=cells.dtype), kind="sort")


def as_flags(columns: Sequence[Column], cells: dict[str, Cells], size: int) -> Flags:
    flags = np.zeros((size, len(columns) // 64 + 1), dtype=np.uint64)
    for place, column in enumerate(columns):
        word, bit = divmod(place, 64)
        flags[is_sensitive(column, cells[column.name]), word] |= np.uint64(1 << bit)
    return flags
