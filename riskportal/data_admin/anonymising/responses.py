"""Batches of responses, packed into one or two bytes a cell and one row a person."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from questionnaires.answers import Unknown
from riskportal.data_admin.anonymising import columns
from riskportal.data_admin.anonymising.cells import NOT_APPLICABLE, NOT_ASKED, Cells, Rows
from riskportal.data_admin.anonymising.columns import ANSWERS, COLUMNS, OUTCOMES, RELATIVES, Column
from scoring import inputs
from scoring.kinds import Floats, Number
from scoring.people import People

_OLDEST = 90  # as in HIPAA's safe harbour: greater ages are rare enough to name someone
_NUMBERS = {name for name, item in inputs.BY_COLUMN.items() if isinstance(item, Number)}
_NUMBERS |= {column.name for column in OUTCOMES}
_BOOKKEEPING = ("person", "submitted_on", "practice", "instrument")


@dataclass(frozen=True)
class Responses:
    """Each person's latest response, with what it did not ask filled from their other checks."""

    people: pa.Array
    cells: dict[str, Cells]
    """By column, for those that anyone was asked. `advice` is the advice that was given."""
    columns: dict[str, Column]
    """What can be chosen for a release of these responses."""
    versions: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.people)

    @classmethod
    def read(cls, batches: Iterable[pa.RecordBatch]) -> Self:
        """Take batches one at a time. Of a person's responses on one day, the later row is newer.

        Required columns:
          person          any key that one person's linked results share; never null
          submitted_on    a date
          practice        any key; null if the result was sent nowhere
          instrument, instrument_version, policy_version    text
          advice          the value of a `Level`
        Optional columns, which may differ between batches:
          an input's columns, as in a file to score, and those in `OUTCOMES`
          an `Unknown` in place of a code, or in INPUT_unknown for a number; null is "not asked"
        """
        parts: dict[str, list[Cells]] = defaultdict(list)
        books, versions = [], set[str]()
        for batch in batches:
            books.append(batch.select(_BOOKKEEPING))
            versions.update(_versions(batch))
            for name, values in _packed(batch).items():
                parts[name].append(values)
        if not versions:
            return cls(pa.array([]), {}, {}, ())

        book = pa.Table.from_batches(books)
        person, people = _numbered(book["person"])
        instrument, slugs = _numbered(book["instrument"])
        practice, practices = _numbered(book["practice"])
        day = book["submitted_on"].cast(pa.date32()).to_numpy()
        parts["instrument"] = [instrument.astype(np.int8)]
        parts["practice"] = [practice.astype(np.int16)]
        parts["period"] = [(day.astype("M8[M]").astype(int) // 3 + 1970 * 4).astype(np.int16)]

        latest, earlier = _histories(person, instrument, day.astype(int))
        cells = {}
        for name in list(parts):
            values = np.concatenate(parts.pop(name))
            merged = values[latest]
            for rows in earlier:
                rows = rows[merged[person[rows]] == NOT_ASKED]  # noqa: PLW2901
                merged[person[rows]] = values[rows]
            if (merged != NOT_ASKED).any():
                cells[name] = merged
        offered = {
            name: column
            for name, column in COLUMNS.items()
            if name in cells or column.privacy == columns.DERIVED
        }
        offered["instrument"] = replace(columns.INSTRUMENT, codes=tuple(slugs.to_pylist()))
        labels = tuple(f"practice_{number + 1}" for number in range(len(practices)))
        offered["practice"] = replace(columns.PRACTICE, codes=labels)
        return cls(people, cells, offered, tuple(sorted(versions)))


def _versions(batch: pa.RecordBatch) -> Iterator[str]:
    names = ["instrument", "instrument_version", "policy_version"]
    for row in pa.table(batch.select(names)).group_by(names).aggregate([]).to_pylist():
        yield f"{row['instrument']} version {row['instrument_version']}"
        yield f"advice policy version {row['policy_version']}"


def _numbered(keys: pa.ChunkedArray) -> tuple[Cells, pa.Array]:
    """Each row's place among the distinct keys, and those keys."""
    distinct = keys.unique().drop_null()
    return pc.index_in(keys, distinct).fill_null(NOT_APPLICABLE).to_numpy(), distinct


def _histories(person: Cells, instrument: Cells, day: Cells) -> tuple[Rows, list[Rows]]:
    """Everyone's latest row; then the rows that are second latest, third latest and so on."""
    if (person < 0).any():
        raise ValueError("Every response needs a `person`.")
    rows = np.lexsort((-np.arange(len(person)), -day, person))
    # A second go at one instrument corrects the first, so nothing is taken from the first.
    attempt = person[rows].astype(np.int64) * (int(instrument.max()) + 1) + instrument[rows]
    rows = rows[np.sort(np.unique(attempt, return_index=True)[1])]
    rank = np.arange(len(rows)) - np.searchsorted(person[rows], person[rows])
    return rows[rank == 0], [rows[rank == place] for place in range(1, rank.max() + 1)]


def _packed(batch: pa.RecordBatch) -> dict[str, Cells]:
    given = {
        name: batch[name].cast(pa.float64()).to_numpy(zero_copy_only=False)
        for name in _NUMBERS.intersection(batch.schema.names)
    }
    cells = {c.name: _coded(batch, c.name, c.codes) for c in ANSWERS if not c.is_number}
    people = People(given | {n: COLUMNS[n].values(cells[n]) for n in RELATIVES}, len(batch))
    for column in ANSWERS:
        if isinstance(item := column.item, Number):
            reasons = _coded(batch, f"{item.name}_unknown")
            cells[column.name] = _in_steps(column, people.given(item), reasons)
    for column in OUTCOMES:
        values = given.get(column.name, np.full(len(batch), np.nan))
        cells[column.name] = _in_steps(column, values, NOT_ASKED)
    why = np.minimum(cells["height_cm"], cells["weight_kg"])
    cells["bmi"] = _in_steps(columns.BMI, people.bmi, why)
    family = people[inputs.FAMILY_DIABETES]
    cells["family_diabetes"][~np.isnan(family)] = family[~np.isnan(family)]
    return cells | {"advice": batch["advice"].cast(pa.int8()).to_numpy()}


def _coded(batch: pa.RecordBatch, name: str, codes: Sequence[str] = ()) -> Cells:
    if batch.schema.get_field_index(name) < 0:
        return np.full(len(batch), NOT_ASKED, np.int8)
    texts = batch[name].cast(pa.string()).fill_null(Unknown.NOT_ASKED)
    positions = pc.index_in(texts, pa.array([*reversed(Unknown), *codes], pa.string()))
    if positions.null_count:
        raise ValueError(f"`{name}` holds an unknown code.")
    return np.asarray(positions).astype(np.int8) - np.int8(len(Unknown))


def _in_steps(column: Column, values: Floats, reasons: Cells | int) -> Cells:
    if column.item in (inputs.AGE, inputs.AGE_AT_DIAGNOSIS):
        values = np.minimum(np.floor(values), _OLDEST)
    steps = np.rint(values / column.step)
    if ((steps < 0) | (steps > np.iinfo(np.int16).max)).any():
        raise ValueError(f"`{column.name}` holds an impossible number.")
    cells = np.where(np.isnan(values), reasons, steps).astype(np.int16)
    return column.bands.middle(cells) if column.bands else cells
