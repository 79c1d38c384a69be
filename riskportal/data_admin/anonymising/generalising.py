"""Gives everyone in a group the same quasi-identifiers, and holds back those who spoil one."""

from collections.abc import Iterator

import numpy as np

from riskportal.data_admin.anonymising.cells import SUPPRESSED, Cells
from riskportal.data_admin.anonymising.columns import DERIVED, REVEAL_SEX, Column
from riskportal.data_admin.anonymising.grouping import Axis, Cutter, Groups
from riskportal.data_admin.anonymising.plan import Plan
from riskportal.data_admin.anonymising.responses import Responses
from riskportal.data_admin.anonymising.sensitive_facts import DIAGNOSES, Flags, as_flags
from scoring import inputs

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


def _axes(column: Column, cells: Cells) -> Iterator[Axis]:
    weight = _WEIGHTS.get(column.name, _OTHER_WEIGHT)
    if not column.is_number:
        yield Axis(cells, weight, is_number=False)
        if column.name in _WORTH_WAITING_FOR:
            # Cut as a number, a rare code takes only k people with it, not the whole group.
            yield Axis(cells, _LAST_RESORT, is_number=True)
        if column.item is inputs.DIABETES:
            # Raised results may keep both types from leaving together, but not one at a time.
            for code in DIAGNOSES:
                yield Axis((cells == code).astype(np.int8), weight, is_number=False)
        return
    known = cells >= 0
    if known.any():
        filled = np.where(known, cells, int(cells[known].mean()))
        yield Axis(filled, weight * known.mean(), is_number=True)
    yield Axis(np.minimum(cells, 0).astype(np.int8), weight * _GAP_WEIGHT, is_number=False)


def grouped(responses: Responses, columns: list[Column], plan: Plan) -> Groups:
    cells, quasi = responses.cells, [column for column in columns if column.is_quasi_identifier]
    flags = as_flags(columns, cells, len(responses))
    axes = [axis for column in quasi for axis in _axes(column, cells[column.name])]
    if not plan.is_extract:
        # An acquaintance would not know a blood result, but could know that there is one.
        tested = (np.minimum(cells[column.name], 0) for column in columns if column.bands)
        axes += [Axis(each, _TESTED_WEIGHT, is_number=False) for each in tested]
    groups = Cutter(axes, flags, plan.k).groups()
    return _without_odd_ones_out(groups, quasi, cells, flags, plan.k)


def generalised(
    responses: Responses, columns: list[Column], groups: Groups, plan: Plan
) -> dict[str, Cells]:
    """The answers as they may leave, in the order of the groups' rows."""
    shown: dict[str, Cells] = {}
    for column in (column for column in columns if column.privacy != DERIVED):
        cells = responses.cells[column.name][groups.rows]
        if column.is_quasi_identifier:
            cells = groups.spread(_shared_values(column, cells, groups))
        elif column.bands:
            if not plan.is_extract:
                mixed = ~groups.agree(np.minimum(cells, 0))
                cells[mixed.repeat(groups.sizes)] = SUPPRESSED
            cells = column.bands.pooled(cells, plan.k)
        elif column.item in REVEAL_SEX and inputs.SEX.name in shown:
            cells[shown[inputs.SEX.name] == SUPPRESSED] = SUPPRESSED
        shown[column.name] = cells
    return shown


def _shared_values(column: Column, cells: Cells, groups: Groups) -> Cells:
    """One cell a group: its mean, or the narrowest code that is true of everyone in it."""
    shared = np.where(groups.agree(cells), cells[groups.starts], SUPPRESSED)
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


def _without_odd_ones_out(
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
        spoilt = _shared_values(column, values, groups) == SUPPRESSED
        saved = np.flatnonzero(spoilt & rest.are_safe(flags, k))
        leaving = groups.sizes - rest.sizes
        saved = saved[np.argsort(leaving[saved], kind="stable")]
        saved = saved[leaving[saved].cumsum() <= allowance]
        allowance -= int(leaving[saved].sum())
        stays = alike | ~np.isin(groups.spread(np.arange(len(leaving))), saved)
        groups = Groups(groups.rows[stays], groups.total(stays))
    return groups
