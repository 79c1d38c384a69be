"""What is said about a release. It is plain JSON, and holds no exact or small count."""

from typing import Literal, NotRequired, TypedDict

import numpy as np

from riskportal.data_admin.anonymising.cells import SUPPRESSED, Cells
from riskportal.data_admin.anonymising.columns import Column
from riskportal.data_admin.anonymising.counts import safe_count, safe_percent
from riskportal.data_admin.anonymising.dictionary import NOTICEABLE, Entry


class Loss(TypedDict):
    column: str
    label: str
    unit: str
    suppressed_percent: int | None  # of those who answered; before 0.3.0, of everyone
    typical_shift: float | None  # the mean distance from a person's own value to their group's


class Facts(TypedDict):
    """A count or percentage is None where it stands for few people or none."""

    kind: NotRequired[Literal["anonymous", "extract"]]  # absent before 0.3.0
    number: NotRequired[int]  # this and the date are given when it is frozen
    frozen_on: NotRequired[str]
    k: int
    people: int | None
    held_back: int | None
    typical_group: int
    highest_risk_percent: int  # of picking a person's row, knowing all their quasi-identifiers
    average_risk_percent: int
    singled_out_percent: int | None  # rows alone in their group, given the `noticeable` columns
    too_empty: NotRequired[list[str]]  # labels of usual columns that were left out
    noticeable: list[str]
    losses: list[Loss]
    advice_agrees_percent: int | None
    advice_given: dict[str, int | None]
    dictionary: list[Entry]


def loss(column: Column, own: Cells, released: Cells, k: int) -> Loss:
    answered = own >= 0
    both = answered & (released >= 0)
    shift = None
    if column.is_number and column.is_quasi_identifier and safe_count(int(both.sum()), k):
        shift = round(float(np.abs(own[both] - released[both]).mean()) * column.step, 1)
    return Loss(
        column=column.name,
        label=column.label,
        unit=column.unit,
        suppressed_percent=safe_percent(int((answered & ~both).sum()), int(answered.sum()), k),
        typical_shift=shift,
    )


def singled_out(group: Cells, cells: dict[str, Cells]) -> int:
    """How many rows someone could pick out if they also knew every noticeable answer."""
    key = group.astype(np.int64)
    for name in NOTICEABLE:
        if name in cells:
            key = key * 16 + cells[name] - SUPPRESSED
    return int((np.unique(key, return_counts=True)[1] == 1).sum())
