"""What is said about a release. It is plain JSON, and holds no exact or small count."""

from typing import TypedDict

import numpy as np

from riskportal.data_admin.anonymising.cells import SUPPRESSED, Cells
from riskportal.data_admin.anonymising.columns import Column
from riskportal.data_admin.anonymising.counts import safe_count, safe_percent
from riskportal.data_admin.anonymising.dictionary import NOTICEABLE, Entry


class Loss(TypedDict):
    column: str
    label: str
    unit: str
    suppressed_percent: int | None
    typical_shift: float | None  # the mean distance from a person's own value to their group's


class Facts(TypedDict):
    """A count or percentage is None where it stands for few people or none."""

    k: int
    people: int | None
    held_back: int | None
    typical_group: int
    highest_risk_percent: int  # of picking a person's row, knowing all their quasi-identifiers
    average_risk_percent: int
    singled_out_percent: int | None  # rows alone in their group, given the `noticeable` columns
    noticeable: list[str]
    losses: list[Loss]
    advice_agrees_percent: int | None
    advice_given: dict[str, int | None]
    dictionary: list[Entry]


def loss(column: Column, own: Cells, released: Cells, k: int) -> Loss:
    both = (own >= 0) & (released >= 0)
    shift = None
    if column.is_number and safe_count(int(both.sum()), k):
        shift = round(float(np.abs(own[both] - released[both]).mean()) * column.step, 1)
    return Loss(
        column=column.name,
        label=column.label,
        unit=column.unit,
        suppressed_percent=safe_percent(int((released == SUPPRESSED).sum()), len(own), k),
        typical_shift=shift,
    )


def singled_out(group: Cells, cells: dict[str, Cells]) -> int:
    """How many rows someone could pick out if they also knew every noticeable answer."""
    key = group.astype(np.int64)
    for name in NOTICEABLE:
        if name in cells:
            key = key * 16 + cells[name] - SUPPRESSED
    return int((np.unique(key, return_counts=True)[1] == 1).sum())
