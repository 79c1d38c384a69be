"""From responses to a frozen release."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from riskportal.data_admin.anonymising import generalising
from riskportal.data_admin.anonymising.cells import REASONS, Cells, Rows
from riskportal.data_admin.anonymising.columns import EVERYDAY, PRACTICE, Column
from riskportal.data_admin.anonymising.facts import Facts, describe
from riskportal.data_admin.anonymising.plan import Plan, Refusal
from riskportal.data_admin.anonymising.rescoring import rescored
from riskportal.data_admin.anonymising.responses import Responses
from riskportal.data_admin.anonymising.sensitive_facts import is_sensitive
from scoring.kinds import Privacy

Progress = Callable[[float], object]
"""Is told the share of the work that is done, from 0 to 1."""

_ROWS_AT_ONCE = 32_768
_LEAST_KEPT = 0.2  # of the answers given, for a usual column to be worth releasing
_LEAST_SCORED = 0.01  # of the rows, likewise


@dataclass(frozen=True)
class Frozen:
    """All that is kept of a release. Every download is made from these two alone."""

    parquet: bytes
    facts: Facts


@dataclass(frozen=True)
class Outcome:
    frozen: Frozen
    held_back: pa.Array
    """The `person` keys left out. Never release the others again."""
    true_of_everyone: list[str]
    """Columns left out as sensitive for everyone. For the admin alone: naming them reveals it."""


def anonymise(responses: Responses, plan: Plan, *, seed: int | None = None) -> Outcome:
    """Make a release. Its facts are the preview: the same input gives the same facts.

    Give a seed only in tests, since it would let the order of rows be undone.
    """
    random, own = np.random.default_rng(seed), responses.cells
    chosen = plan.columns_for(responses)
    universal = [c for c in chosen if c.is_guarded and is_sensitive(c, own[c.name]).all()]
    columns = [
        replace(c, privacy=Privacy.QUASI_IDENTIFIER)
        if c.item in EVERYDAY and not plan.is_extract
        else c
        for c in chosen
        if c not in universal
    ]
    groups = generalising.grouped(responses, columns, plan)
    cells = generalising.generalised(responses, columns, groups, plan)
    if (practice := cells.get(PRACTICE.name)) is not None:
        labels = random.permutation(len(responses.columns[PRACTICE.name].codes))
        practice[practice >= 0] = labels[practice[practice >= 0]]

    def leave_out_if_under(name: str, fewest: float) -> None:
        if plan.columns is None and (cells[name] >= 0).sum() < max(plan.k, fewest):
            del cells[name]

    # Answers go first, since a score may rest only on what is released.
    for name in list(cells):
        leave_out_if_under(name, _LEAST_KEPT * (own[name] >= 0).sum())
    if not cells:
        raise Refusal("None of the chosen answers can be released. Choose more columns.")
    for name, scores in rescored(columns, cells, plan).items():
        cells[name] = scores
        leave_out_if_under(name, _LEAST_SCORED * len(scores))

    kept = [column for column in columns if column.name in cells]
    parquet = _parquet(kept, cells, random.permutation(len(groups.rows)))
    return Outcome(
        Frozen(parquet, describe(responses, columns, groups, cells, plan)),
        responses.people.take(np.delete(np.arange(len(responses)), groups.rows)),
        [column.name for column in universal],
    )


def _words(codes: tuple[str, ...], cells: Cells) -> pa.DictionaryArray:
    words = pa.array([*reversed(REASONS), *codes])
    return pa.DictionaryArray.from_arrays(cells.astype(np.int32) + len(REASONS), words)


def _arrays(column: Column, cells: Cells) -> Iterator[tuple[str, pa.Array]]:
    if not column.is_number:
        yield column.name, _words(column.codes, cells)
        return
    yield column.name, pa.array(column.values(cells), mask=cells < 0)
    if column.reason_name:
        yield column.reason_name, _words(("known",), np.minimum(cells, 0))


def _parquet(columns: list[Column], cells: dict[str, Cells], order: Rows) -> bytes:
    def batch(rows: Rows) -> pa.RecordBatch:
        return pa.record_batch(dict(a for c in columns for a in _arrays(c, cells[c.name][rows])))

    output, schema = io.BytesIO(), batch(order[:0]).schema
    with pq.ParquetWriter(output, schema, compression="zstd", write_statistics=False) as file:
        for start in range(0, len(order), _ROWS_AT_ONCE):
            file.write_batch(batch(order[start : start + _ROWS_AT_ONCE]))
    return output.getvalue()
