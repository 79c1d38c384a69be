"""What is said about a release. It is plain JSON, and holds no exact or small count."""

from typing import Literal, NotRequired, TypedDict

import numpy as np

from riskportal.data_admin.anonymising.cells import SUPPRESSED, Cells
from riskportal.data_admin.anonymising.columns import ADVICE, Column
from riskportal.data_admin.anonymising.counts import safe_count, safe_percent
from riskportal.data_admin.anonymising.dictionary import NOTICEABLE, Entry, entries
from riskportal.data_admin.anonymising.grouping import Groups
from riskportal.data_admin.anonymising.plan import Plan
from riskportal.data_admin.anonymising.responses import Responses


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
    awaiting_test: NotRequired[int | None]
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


def _loss(column: Column, own: Cells, released: Cells, k: int) -> Loss:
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


def _singled_out(groups: Groups, noticeable: list[Cells]) -> int:
    """How many rows someone could pick out if they also knew every noticeable answer."""
    key = groups.spread(np.arange(len(groups.sizes)))
    for cells in noticeable:
        key = key * 16 + cells - SUPPRESSED
    return int((np.unique(key, return_counts=True)[1] == 1).sum())


def describe(
    responses: Responses, columns: list[Column], groups: Groups, cells: dict[str, Cells], plan: Plan
) -> Facts:
    k, size = plan.k, len(groups.rows)
    kept = [column for column in columns if column.name in cells]
    noticeable = {name: each for name, each in cells.items() if name in NOTICEABLE}
    told = responses.cells[ADVICE.name][groups.rows]
    agreeing = int((told == cells.get(ADVICE.name, SUPPRESSED)).sum())
    levels = ADVICE.codes if ADVICE in kept else ()
    given = {code: int((told == level).sum()) for level, code in enumerate(levels)}
    return Facts(
        kind="extract" if plan.is_extract else "anonymous",
        k=k,
        people=safe_count(size, k),
        held_back=safe_count(len(responses) - size, k),
        typical_group=int(np.median(groups.sizes)),
        highest_risk_percent=-(-100 // k),
        average_risk_percent=-(-100 * len(groups.sizes) // size),
        singled_out_percent=safe_percent(_singled_out(groups, [*noticeable.values()]), size, k),
        too_empty=[column.label for column in columns if column not in kept],
        noticeable=list(noticeable),
        losses=[
            _loss(column, responses.cells[column.name][groups.rows], cells[column.name], k)
            for column in kept
            if column.is_quasi_identifier or (column.bands and not plan.is_extract)
        ],
        advice_agrees_percent=safe_percent(agreeing, size, k),
        advice_given={code: safe_count(count, k) for code, count in given.items()},
        dictionary=[entry for column in kept for entry in entries(column, responses.versions)],
    )
