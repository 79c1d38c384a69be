"""Which rows are one patient's. Where that is in doubt, rows are kept apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scoring import inputs
from scoring.batch.columns import Column
from scoring.batch.grid import Grid, Positions, filled
from scoring.batch.series import Series
from scoring.kinds import Floats, Mask

# Words and fillers that many patients share, and what Excel leaves of a long number.
_NO_IDENTIFIER = (
    r"^(0*|9{9,}|1{9,}|[?.]+|#?n/?a|n/?k|null|none|unknown|not\D*|tbc|new|temp|missing|"
    r"\d[.,]?\d*e\+\d+)$"
)
_SLACK = {inputs.SEX: 0, inputs.DATE_OF_BIRTH: 0, inputs.AGE: 1}


@dataclass(frozen=True)
class Block:
    """Consecutive patients, in the order in which the file first names them."""

    rows: Positions
    """The grid's rows, with each patient's together."""
    starts: Positions
    """Where in `rows` each patient's begin."""

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def first_rows(self) -> Positions:
        return self.rows[self.starts]

    @property
    def sizes(self) -> Positions:
        return np.diff(self.starts, append=len(self.rows))

    def gather(self, how: np.ufunc, values: np.ndarray) -> np.ndarray:
        """From a value for each row to one for each patient."""
        return values if len(self) == len(self.rows) else how.reduceat(values, self.starts)

    def spread(self, values: np.ndarray) -> np.ndarray:
        return values if len(self) == len(self.rows) else np.repeat(values, self.sizes)


def _grouped(owners: Positions) -> Block:
    rows = np.argsort(owners, kind="stable")
    return Block(rows, np.flatnonzero(np.diff(owners[rows], prepend=-1)))


@dataclass(frozen=True)
class Patients:
    everyone: Block
    kept_apart: Mask
    """Rows that share an identifier with what seems to be someone else."""
    above_loose_results: Mask
    """A patient's first row, if theirs are followed by results with nobody's details."""

    def __len__(self) -> int:
        return len(self.everyone)

    def blocks(self, size: int) -> Iterator[Block]:
        rows, starts = self.everyone.rows, self.everyone.starts
        for at in range(0, len(starts), size):
            end = starts[at + size] if at + size < len(starts) else len(rows)
            yield Block(rows[starts[at] : end], starts[at : at + size] - starts[at])


def _numbered(grid: Grid, columns: Sequence[Column], detail: str) -> Floats:
    """A number for each distinct text in a detail's column, and NaN where it identifies nobody."""
    column = next((c for c in columns if c.meaning and c.meaning.detail == detail), None)
    if not column:
        return np.full(len(grid), np.nan)
    cells = grid.columns[column.position]
    texts = pc.utf8_trim_whitespace(cells.dictionary)
    if detail != "patient_id":
        texts = pc.replace_substring_regex(pc.utf8_lower(texts), r"[\s-]|^0|\.0$", "")
    numbers = texts.dictionary_encode().indices.to_numpy().astype(float)
    numbers[np.asarray(pc.match_substring_regex(texts, f"(?i){_NO_IDENTIFIER}|^-+$"))] = np.nan
    return np.where(grid.overlong, np.nan, numbers[cells.indices.to_numpy()])


def _first_with_the_same(keys: Floats) -> Positions:
    """Each row's first row with the same key. A row with no key is its own."""
    owners, keyed = np.arange(len(keys)), np.flatnonzero(~np.isnan(keys))
    _, first, inverse = np.unique(keys[keyed], return_index=True, return_inverse=True)
    owners[keyed] = keyed[first][inverse]
    return owners


def _by_identifier(nhs: Floats, local: Floats) -> Positions:
    """By NHS number. A row without one takes that of its record number, if there is only one."""
    same_record = _grouped(_first_with_the_same(local))
    low, high = (same_record.gather(how, nhs[same_record.rows]) for how in (np.fmin, np.fmax))
    borrowed = np.empty(len(nhs))
    borrowed[same_record.rows] = same_record.spread(np.where(low == high, low, np.nan))
    number = np.where(np.isnan(nhs), borrowed, nhs)
    return _first_with_the_same(np.where(np.isnan(number), -1 - local, number))


def _without_details(grid: Grid, columns: Sequence[Column]) -> Mask:
    """A report gives a patient's details once, and their other results on the rows below."""
    personal = [c for c in columns if (c.meaning and c.meaning.detail) or c.item in _SLACK]
    rows: Mask = np.full(len(grid), any(column.item for column in personal))
    for column in personal:
        rows &= ~filled(grid.columns[column.position])
    return rows & ~grid.overlong


def _with_results(size: int, series: Sequence[Series]) -> tuple[Mask, Mask]:
    """The rows with a date, and those with a value."""
    dated, valued = np.zeros((2, size), dtype=bool)
    for each in series:
        valued |= each.cells.says_something[each.texts]
        if each.dates and each.date_texts is not None:
            days = np.fmin(each.dates.day_first, each.dates.month_first)
            dated |= ~np.isnan(days)[each.date_texts]
    return dated, valued


def find_patients(grid: Grid, columns: Sequence[Column], series: Sequence[Series]) -> Patients:
    nhs, local = (_numbered(grid, columns, name) for name in ("nhs_number", "patient_id"))
    own = np.arange(len(grid))
    owners = _by_identifier(nhs, local)
    kept_apart = np.zeros(len(grid), dtype=bool)
    if (owners != own).any():
        groups = _grouped(owners)
        signs = {s.item: s.cells.value[s.texts] for s in series if s.item in _SLACK}
        if inputs.DATE_OF_BIRTH in signs:
            signs.pop(inputs.AGE, None)  # it may be their age at each test
        checks = [(values, _SLACK[item]) for item, values in signs.items()]
        # Two practices can use one record number.
        names = (_numbered(grid, columns, name) for name in ("name", "surname"))
        checks += [(np.where(np.isnan(nhs), values, np.nan), 0) for values in names]
        for values, slack in checks:
            low, high = (groups.gather(how, values[groups.rows]) for how in (np.fmin, np.fmax))
            kept_apart[groups.rows] |= groups.spread(high - low > slack)
        owners = np.where(kept_apart, own, owners)
    nameless = _without_details(grid, columns)
    dated, valued = _with_results(len(grid), series)
    above = np.maximum.accumulate(np.where(nameless, 0, own))
    is_identified = ~np.isnan(nhs[above]) | ~np.isnan(local[above])
    joined = nameless & dated & is_identified
    above_loose = np.zeros(len(grid), dtype=bool)
    above_loose[owners[above[nameless & valued & ~joined]]] = True
    everyone = _grouped(np.where(joined, owners[above], owners))
    return Patients(everyone, kept_apart, above_loose & ~nameless)


def shown_rows(column: pa.DictionaryArray, block: Block) -> Positions:
    """For each patient, their first row that has anything in this column."""
    if len(block) == len(block.rows):
        return block.rows
    texts = column.take(block.rows).dictionary_decode().dictionary_encode()
    first = block.gather(np.fmin, np.where(filled(texts), block.rows, np.nan))
    return np.where(np.isnan(first), block.first_rows, first).astype(np.int64)
