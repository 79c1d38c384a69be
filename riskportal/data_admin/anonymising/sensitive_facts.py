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
"""A row for each person, with a bit for each sensitive fact.

The first word has two bits for type 1 and type 2 diabetes, then one for each raised HbA1c.
"""

DIAGNOSES = [inputs.DIABETES.codes.index(code) for code in ("type1", "type2")]
_HBA1C = ("hba1c_mmol_mol", "outcome_hba1c_mmol_mol")
_HBA1C_TO_REVIEW = 58  # NICE NG28: this high, it says more than that someone has diabetes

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
    guarded = [column for column in columns if column.is_guarded]
    flags = np.zeros((size, len(guarded) // 64 + 2), dtype=np.uint64)
    for place, column in enumerate(guarded):
        own, (word, bit) = cells[column.name], divmod(place, 64)
        sensitive = is_sensitive(column, own)
        if column.name in _HBA1C:
            flags[sensitive, 0] |= np.uint64(4 << _HBA1C.index(column.name))
            sensitive = own >= _HBA1C_TO_REVIEW
        flags[sensitive, word + 1] |= np.uint64(1 << bit)
    if any(column.item is inputs.DIABETES for column in columns):
        for bit, code in enumerate(DIAGNOSES):
            flags[cells[inputs.DIABETES.name] == code, 0] |= np.uint64(1 << bit)
    return flags


def reveal_nothing(shared: Flags) -> Mask:
    """Of the facts that each group shares. A raised HbA1c is no news where it shows diabetes."""
    safe: Mask = ((shared[:, 0] == 0) | (shared[:, 0] % 4 > 0)) & ~shared[:, 1:].any(axis=1)
    return safe
