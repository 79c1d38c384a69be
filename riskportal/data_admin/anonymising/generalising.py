"""Gives everyone in a group the same quasi-identifiers, and holds back those who spoil one."""

from collections.abc import Iterator

import numpy as np

from riskportal.data_admin.anonymising.cells import SUPPRESSED, Cells
from riskportal.data_admin.anonymising.columns import Column
from riskportal.data_admin.anonymising.grouping import Axis, Groups
from riskportal.data_admin.anonymising.sensitive_facts import Flags
from scoring import inputs
from scoring.kinds import Mask

MOST_HELD_BACK = 0.02

# Detail is spent first on what risk depends on most. Tuned on NHANES participants other than
# those whom docs/anonymity.md reports on.
_WEIGHTS = {
    "diabetes": 16.0,
    "sex": 8.0,
    "ethnicity": 4.0,
    "family_diabetes": 3.0,
    "high_blood_pressure": 3.0,
    "age": 2.0,
    "bmi": 1.0,
    "waist_cm": 1.0,
    "height_cm": 0.1,
    "weight_kg": 0.1,
    "education": 0.2,
    "pregnant": 0.3,
    "practice": 0.05,
}
_TESTED_WEIGHT = 32.0
_OTHER_WEIGHT = 0.05
_LAST_RESORT = 1e-12
_GAP_WEIGHT = 0.5
"""Of a number's weight: the cost of mixing people who gave it with people who did not."""

_WORTH_WAITING_FOR = (inputs.SEX.name, inputs.ETHNICITY.name)
_BROADER = {"black": inputs.BLACK_GROUPS, "asian": inputs.ASIAN_GROUPS}


def axes(column: Column, cells: Cells) -> Iterator[Axis]:
    weight = _WEIGHTS.get(column.name, _OTHER_WEIGHT)
    if not column.is_number:
        yield Axis(cells, weight, is_number=False)
        if column.name in _WORTH_WAITING_FOR:
            # Cut as a number, a rare code takes only k people with it, not the whole group.
            yield Axis(cells, _LAST_RESORT, is_number=True)
        return
    known = cells >= 0
    if known.any():
        filled = np.where(known, cells, int(cells[known].mean()))
        yield Axis(filled, weight * known.mean(), is_number=True)
    yield Axis(np.minimum(cells, 0).astype(np.int8), weight * _GAP_WEIGHT, is_number=False)


def tested_axis(cells: Cells) -> Axis:
    """An acquaintance would not know a blood result, but could know that there is one."""
    return Axis(np.minimum(cells, 0), _TESTED_WEIGHT, is_number=False)


def differ_in_being_tested(cells: Cells, groups: Groups) -> Mask:
    mixed: Mask = _agreed(np.minimum(cells[groups.rows], 0), groups) == SUPPRESSED
    return mixed


def shared_values(column: Column, cells: Cells, groups: Groups) -> Cells:
    """One cell a group: its mean, or the narrowest code that is true of everyone in it."""
    cells = cells[groups.rows]
    shared = _agreed(cells, groups)
    if column.is_number:
        # A mean of one or two would be close to one person's own value.
        known = groups.total(cells >= 0)
        mean = np.rint(groups.total(np.maximum(cells, 0)) / np.maximum(known, 1))
        return np.where(2 * known > groups.sizes, mean, shared).astype(cells.dtype)
    if column.item is inputs.ETHNICITY:
        for broad, narrow in _BROADER.items():
            within = np.isin(cells, [column.codes.index(code) for code in narrow])
            all_within = groups.total(within) == groups.sizes
            shared[all_within & (shared == SUPPRESSED)] = column.codes.index(broad)
    return shared


def _agreed(cells: Cells, groups: Groups) -> Cells:
    lowest = groups.each(np.minimum, cells)
    return np.where(lowest == groups.each(np.maximum, cells), lowest, SUPPRESSED)


def without_odd_ones_out(
    groups: Groups, columns: list[Column], cells: dict[str, Cells], flags: Flags, k: int
) -> Groups:
    """Leave out the few for whose sake a whole group would lose its sex or ethnic group."""
    allowance = int(MOST_HELD_BACK * len(groups.rows))
    for column in (column for column in columns if column.name in _WORTH_WAITING_FOR):
        values = cells[column.name][groups.rows]
        codes = np.unique(values)
        usual = codes[np.argmax([groups.total(values == code) for code in codes], axis=0)]
        alike = values == groups.spread(usual)
        rest = Groups(groups.rows[alike], groups.total(alike))
        spoilt = shared_values(column, cells[column.name], groups) == SUPPRESSED
        saved = np.flatnonzero(spoilt & rest.are_safe(flags, k))
        leaving = groups.sizes - rest.sizes
        saved = saved[np.argsort(leaving[saved], kind="stable")]
        saved = saved[leaving[saved].cumsum() <= allowance]
        allowance -= int(leaving[saved].sum())
        stays = alike | ~np.isin(groups.spread(np.arange(len(leaving))), saved)
        groups = Groups(groups.rows[stays], groups.total(stays))
    return groups
