"""From responses to a frozen release."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from riskportal.data_admin.anonymising import generalising
from riskportal.data_admin.anonymising.cells import REASONS, SUPPRESSED, Cells
from riskportal.data_admin.anonymising.columns import (
    ADVICE,
    DERIVED,
    EVERYDAY,
    PRACTICE,
    REVEAL_SEX,
    Column,
)
from riskportal.data_admin.anonymising.counts import safe_count, safe_percent
from riskportal.data_admin.anonymising.dictionary import NOTICEABLE, entries
from riskportal.data_admin.anonymising.facts import Facts, loss, singled_out
from riskportal.data_admin.anonymising.grouping import Cutter, Groups
from riskportal.data_admin.anonymising.plan import Plan, Refusal
from riskportal.data_admin.anonymising.rescoring import rescored
from riskportal.data_admin.anonymising.responses import Responses
from riskportal.data_admin.anonymising.sensitive_facts import as_flags, is_sensitive
from scoring import inputs
from scoring.kinds import Privacy

Progress = Callable[[float], None]
"""Is told the share of the work that is done, from 0 to 1."""

_ROWS_AT_ONCE = 32_768
_GROUPING_SHARE = 0.4
_LEAST_KEPT = 0.2  # of the answers given, for a usual column to be worth releasing
_LEAST_SCORED = 0.01  # of the rows, likewise


def unwatched(_done: float) -> None:
    """Progress that nobody is shown."""


@dataclass(frozen=True)
class Frozen:
    """All that is kept of a release. Every download is made from these two alone."""

    parquet: bytes
    facts: Facts


@dataclass(frozen=True)
class Outcome:
    frozen: Frozen
    released: pa.Array
    """The `person` keys in the release, in no relation to its rows. Never release them again."""
    held_back: pa.Array
    """The `person` keys left out, who can wait for a later release."""
    true_of_everyone: list[str]
    """Columns left out as sensitive for everyone. For the admin alone: naming them reveals it."""


def anonymise(
    responses: Responses, plan: Plan, progress: Progress = unwatched, *, seed: int | None = None
) -> Outcome:
    """Make a release. Its facts are the preview: the same input gives the same facts.

    Give a seed only in tests, since it would let the order of rows be undone.
    """
    columns = plan.columns_for(responses)
    universal = [c for c in _guarded(columns) if is_sensitive(c, responses.cells[c.name]).all()]
    columns = [column for column in columns if column not in universal]
    if all(column.privacy == DERIVED for column in columns):
        raise Refusal("None of the chosen answers can be released. Choose more columns.")

    if not plan.is_extract:
        columns = [
            replace(c, privacy=Privacy.QUASI_IDENTIFIER) if c.item in EVERYDAY else c
            for c in columns
        ]
    groups = _grouped(responses, columns, plan, lambda done: progress(_GROUPING_SHARE * done))
    draft = _Draft(responses, columns, groups, plan, np.random.default_rng(seed))
    if plan.columns is None:
        _leave_out_empty_columns(draft, plan)
    parquet, agreeing = _freeze(draft, plan, progress)
    kept = np.zeros(len(responses), dtype=bool)
    kept[groups.rows] = True
    return Outcome(
        Frozen(parquet, _facts(draft, responses, plan, agreeing)),
        responses.people.filter(kept),
        responses.people.filter(~kept),
        [column.name for column in universal],
    )


def _guarded(columns: list[Column]) -> list[Column]:
    return [c for c in columns if c.privacy == Privacy.SENSITIVE or c == ADVICE]


def _grouped(responses: Responses, columns: list[Column], plan: Plan, progress: Progress) -> Groups:
    quasi = [column for column in columns if column.is_quasi_identifier]
    flags = as_flags(_guarded(columns), responses.cells, len(responses))
    axes = [axis for c in quasi for axis in generalising.axes(c, responses.cells[c.name])]
    if not plan.is_extract:
        axes += [generalising.tested_axis(responses.cells[c.name]) for c in columns if c.bands]
    groups = Cutter(axes, flags, plan.k).groups(progress)
    return generalising.without_odd_ones_out(groups, quasi, responses.cells, flags, plan.k)


class _Draft:
    """The released cells of any run of rows, made on demand to keep memory low."""

    def __init__(
        self,
        responses: Responses,
        columns: list[Column],
        groups: Groups,
        plan: Plan,
        random: np.random.Generator,
    ) -> None:
        self.columns, self.groups, self._own = columns, groups, responses.cells
        self.too_empty: list[Column] = []
        order = random.permutation(len(groups.rows))
        self.rows = groups.rows[order]
        self.group = groups.spread(np.arange(len(groups.sizes)))[order]
        self._shared = {
            column.name: generalising.shared_values(column, self._own[column.name], groups)
            for column in columns
            if column.is_quasi_identifier
        }
        self._pooled = {}
        for column in columns:
            if column.bands:
                cells = self.own(column)
                if not plan.is_extract:
                    mixed = generalising.differ_in_being_tested(self._own[column.name], groups)
                    cells[mixed[self.group]] = SUPPRESSED
                self._pooled[column.name] = column.bands.pooled(cells, plan.k)
        if (practice := self._shared.get(PRACTICE.name)) is not None:
            sent = practice >= 0
            labels = random.permutation(len(responses.columns[PRACTICE.name].codes))
            practice[sent] = labels[practice[sent]]

    def own(self, column: Column, part: slice = slice(None)) -> Cells:
        return self._own[column.name].take(self.rows[part])

    def released(self, column: Column, part: slice = slice(None)) -> Cells:
        if column.is_quasi_identifier:
            return self._shared[column.name].take(self.group[part])
        if column.bands:
            return self._pooled[column.name][part]
        cells = self.own(column, part)
        if column.item in REVEAL_SEX and inputs.SEX.name in self._shared:
            cells[self._shared[inputs.SEX.name][self.group[part]] == SUPPRESSED] = SUPPRESSED
        return cells


def _leave_out_empty_columns(draft: _Draft, plan: Plan) -> None:
    """Answers go first, since a score may rest only on what is released."""

    def leave_out(columns: list[Column]) -> None:
        draft.too_empty += columns
        draft.columns = [column for column in draft.columns if column not in columns]

    def is_empty(column: Column) -> bool:
        kept, given = ((cells >= 0).sum() for cells in (draft.released(column), draft.own(column)))
        return bool(kept < max(plan.k, _LEAST_KEPT * given))

    leave_out([c for c in draft.columns if c.privacy != DERIVED and is_empty(c)])
    sample = slice(_ROWS_AT_ONCE)
    cells = {c.name: draft.released(c, sample) for c in draft.columns if c.privacy != DERIVED}
    if not cells:
        raise Refusal("Too few people gave the usual answers. Choose other columns.")
    scores = rescored(draft.columns, cells, plan)
    fewest = max(plan.k, _LEAST_SCORED * len(draft.rows[sample]))
    leave_out(
        [c for c in draft.columns if c.name in scores and (scores[c.name] >= 0).sum() < fewest]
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


def _freeze(draft: _Draft, plan: Plan, progress: Progress) -> tuple[bytes, int]:
    """The Parquet file, and the number of rows whose advice is the advice that was given."""
    size, agreeing = len(draft.rows), 0

    def batch(part: slice) -> pa.RecordBatch:
        nonlocal agreeing
        cells = {c.name: draft.released(c, part) for c in draft.columns if c.privacy != DERIVED}
        cells |= rescored(draft.columns, cells, plan)
        if ADVICE.name in cells:
            agreeing += int((cells[ADVICE.name] == draft.own(ADVICE, part)).sum())
        progress(_GROUPING_SHARE + (1 - _GROUPING_SHARE) * min(part.stop / size, 1))
        return pa.record_batch(dict(a for c in draft.columns for a in _arrays(c, cells[c.name])))

    batches = (batch(slice(at, at + _ROWS_AT_ONCE)) for at in range(0, size, _ROWS_AT_ONCE))
    first, output = next(batches), io.BytesIO()
    with pq.ParquetWriter(output, first.schema, compression="zstd", write_statistics=False) as file:
        file.write_batch(first)
        for rest in batches:
            file.write_batch(rest)
    return output.getvalue(), agreeing


def _facts(draft: _Draft, responses: Responses, plan: Plan, agreeing: int) -> Facts:
    k, size, sizes = plan.k, len(draft.rows), draft.groups.sizes
    noticeable = {c.name: draft.released(c) for c in draft.columns if c.name in NOTICEABLE}
    given = np.bincount(draft.own(ADVICE), minlength=len(ADVICE.codes)).tolist()
    advised = dict(zip(ADVICE.codes, given, strict=True)) if ADVICE in draft.columns else {}
    return Facts(
        kind="extract" if plan.is_extract else "anonymous",
        k=k,
        people=safe_count(size, k),
        held_back=safe_count(len(responses) - size, k),
        typical_group=int(np.median(sizes)),
        highest_risk_percent=-(-100 // k),
        average_risk_percent=-(-100 * len(sizes) // size),
        singled_out_percent=safe_percent(singled_out(draft.group, noticeable), size, k),
        too_empty=[column.label for column in draft.too_empty],
        noticeable=list(noticeable),
        losses=[
            loss(column, draft.own(column), draft.released(column), k)
            for column in draft.columns
            if column.is_quasi_identifier or (column.bands and not plan.is_extract)
        ],
        advice_agrees_percent=safe_percent(agreeing, size, k),
        advice_given={level: safe_count(count, k) for level, count in advised.items()},
        dictionary=[entry for c in draft.columns for entry in entries(c, responses.versions)],
    )
