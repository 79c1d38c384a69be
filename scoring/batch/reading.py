"""A table's patients as `People`, block by block, with the faults in their cells."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from scoring import inputs
from scoring.batch.cells import Cells, read_extra
from scoring.batch.dates import Dates
from scoring.batch.grid import Positions
from scoring.batch.merging import Fault, Merged
from scoring.batch.options import DateOrder, ReadOptions
from scoring.batch.patients import Block, shown_rows
from scoring.batch.rows import NeedsDecisionError, UnreadableFileError
from scoring.batch.series import Series
from scoring.batch.table import Table, open_table
from scoring.conflicts import AT_ONE_SITTING, CONFLICTS
from scoring.derived import age_from_birth
from scoring.kinds import Date, Floats, Input, Mask, Number, Unit, day_number
from scoring.model import Note
from scoring.people import People

BLOCK_PATIENTS = 16_384
_BLOCK_CELLS = 1_000_000
_HIGHER_BMI = "bmi is over a tenth more than the height and weight give, and they are used"
_LOOSE = "a row below has results and no patient's details, and they may be this patient's"
OVERLONG = "the row has more cells than the header: look for an unquoted comma"
KEPT_APART = (
    "another row has this identifier and a different name, sex or age, so they are not joined"
)


@dataclass(frozen=True)
class Reading:
    """An unreadable cell is unknown. Conflicting ones are kept, so the advice can heed either."""

    table: Table
    block: Block
    people: People
    at_worst: People | None
    """The same people with what their implausible cells may mean, if there are any."""
    extra: dict[str, Floats]
    faults: list[Fault]
    remarks: list[Note]
    _merged: list[Merged]

    def __len__(self) -> int:
        return len(self.block)

    @property
    def lines(self) -> Positions:
        return self.table.grid.lines[self.block.first_rows]

    @property
    def overlong(self) -> Mask:
        return self.table.grid.overlong[self.block.first_rows]

    @cached_property
    def shown(self) -> list[Positions]:
        """For each column, the row whose cell stands for each patient: their newest result."""
        rows = [shown_rows(column, self.block) for column in self.table.grid.columns]
        if len(self.block) < len(self.block.rows):
            # Where tests share a column, HbA1c has the last word.
            for merged in sorted(self._merged, key=lambda each: each.item is inputs.HBA1C):
                for series, chosen in merged.chosen_rows():
                    for column in (series.column, *series.column.companions.values()):
                        at = column.position
                        rows[at] = np.where(np.isnan(chosen), rows[at], chosen).astype(np.int64)
        return rows

    def if_all_counted(self) -> Iterator[People]:
        """The same people with their worst results, if newer ones have replaced any.

        They come twice, since a result can be too high or too low.
        """
        for doubtful in (False, True):
            found = (each.columns_if_all_counted(doubtful=doubtful) for each in self._merged)
            if worst := {name: values for each in found for name, values in each.items()}:
                yield People({**self.people.columns, **worst}, len(self), self.people.as_of)

    def dated_results(self) -> Iterator[tuple[int, str, float, float]]:
        """The patient, column, value and day of each result of a test that is given repeatedly."""
        for each in self._merged:
            if each.item in inputs.DATE_OF:
                yield from each.dated_results()

    def detail(self, name: str) -> list[str]:
        """Each patient's `nhs_number`, `name`, `phone` or the like as written, or an empty text."""
        found = [""] * len(self)
        for column in self.table.columns:
            if column.meaning and column.meaning.detail == name:
                texts = self.table.grid.columns[column.position].take(self.shown[column.position])
                found = [a or b.strip() for a, b in zip(found, texts.to_pylist(), strict=True)]
        return found


def _rounding(unit: Unit) -> float:
    """Laboratories report small amounts to one decimal, and larger ones as whole numbers."""
    return (0.05 if unit.high < 100 else 0.5) * unit.factor


def _disagreements(people: People) -> Iterator[Fault]:
    for item in inputs.ALL:
        given = [people.columns[name] for name in item.columns if name in people.columns]
        if isinstance(item, Number) and len(given) > 1:
            one, other = (unit.to_first(v) for unit, v in zip(item.units, given, strict=True))
            slack = sum(map(_rounding, item.units)) + 0.01 * one
            text = f"{' and '.join(item.columns)} disagree"
            yield Fault(text, item.columns, np.abs(one - other) > slack)


def _conflicts(people: People) -> Iterator[Fault]:
    for conflict in (*CONFLICTS, *AT_ONE_SITTING):
        first, second = conflict.first, conflict.second
        columns = tuple(c for c in (*first.columns, *second.columns) if c in people.columns)
        rows = conflict.holds(people[first], people[second])
        if conflict.if_yes_to:
            rows &= people.yes(conflict.if_yes_to)
        text, is_caution = f"{' and '.join(columns)} {conflict.note}", conflict in AT_ONE_SITTING
        yield Fault(text, () if is_caution else columns, rows, is_caution=is_caution)


def _ages(columns: dict[str, Floats], options: ReadOptions) -> Iterator[Fault]:
    name = inputs.DATE_OF_BIRTH.name
    if name in columns:
        age, oldest = age_from_birth(columns[name], options.as_of), inputs.AGE.units[0].high
        columns[name] = np.where(age > oldest, np.nan, columns[name])
        yield Fault(f"{name} gives an age over {oldest:g}", (name,), age > oldest)
        differ = (np.abs(columns.get(inputs.AGE.name, age) - age) > 1) & (age <= oldest)
        yield Fault(f"age and {name} disagree", (), differ, is_caution=True)


class _Reader:
    def __init__(self, table: Table, if_open: DateOrder) -> None:
        self._table, self._if_open = table, if_open
        self._series: dict[Input, list[Series]] = {}
        for each in table.series:
            self._series.setdefault(each.item, []).append(each)
        self._extra = {}
        for column in table.columns:
            if column.extra:
                texts = table.grid.columns[column.position]
                cells = Cells.of([read_extra(text) for text in texts.dictionary.to_pylist()])
                self._extra[column.extra] = (cells, texts.indices.to_numpy())

    def _days(self, dates: Dates) -> Floats:
        return dates.days(self._table.date_order(dates) or self._if_open)

    def _extras(self, block: Block, faults: list[Fault]) -> Iterator[tuple[str, Floats]]:
        for name, (cells, texts) in self._extra.items():
            own = texts[block.rows]
            for kind, cause in enumerate(cells.causes[1:], start=1):
                rows = block.gather(np.logical_or, cells.fault[own] == kind)
                faults.append(Fault(f"{name} {cause}", (name,), rows))
            yield name, block.gather(np.fmax, cells.value[own])

    def read(self, block: Block) -> Reading:
        grid, options, patients = self._table.grid, self._table.options, self._table.patients
        # A surplus cell may have pushed every value into the wrong column.
        usable, today = ~grid.overlong[block.rows], day_number(options.as_of)
        merged = [
            Merged(each, block, usable, self._days, today, options.ethnic_precedence)
            for each in self._series.values()
        ]
        columns: dict[str, Floats] = {}
        doubtful: dict[str, Floats] = {}
        for each in merged:
            columns |= each.columns()
            doubtful |= each.columns(doubtful=True) if each.has_doubtful else {}
            dated = inputs.DATE_OF.get(each.item) if isinstance(each.item, Number) else None
            if dated and (days := each.dates) is not None:
                columns[dated.name] = np.fmin(days, columns.get(dated.name, days))
        faults = [fault for each in merged for fault in each.faults()]
        faults += _ages(columns, options)
        people = People(columns, len(block), options.as_of)
        extra = dict(self._extras(block, faults))
        faults += [
            *_disagreements(people),
            *_conflicts(people),
            Fault(_HIGHER_BMI, (), people.given(inputs.BMI) > 1.1 * people.bmi, is_caution=True),
            Fault(KEPT_APART, (), patients.kept_apart[block.first_rows], is_caution=True),
            Fault(_LOOSE, (), patients.above_loose_results[block.first_rows], is_caution=True),
            Fault(OVERLONG, (), grid.overlong[block.first_rows]),
        ]
        remarks = [
            Note("the row has fewer cells than the header", grid.short[block.first_rows]),
            Note("joined from several rows", block.sizes > 1),
            *(remark for each in merged for remark in each.remarks()),
        ]
        at_worst = People(columns | doubtful, len(block), options.as_of) if doubtful else None
        distinct: dict[str, Fault] = {}
        for fault in faults:
            if fault.rows.any():
                rows = fault.rows | distinct.get(fault.text, fault).rows
                distinct[fault.text] = replace(fault, rows=rows)
        return Reading(
            self._table, block, people, at_worst, extra, [*distinct.values()], remarks, merged
        )


def _blocks(table: Table, if_open: DateOrder) -> Iterator[Reading]:
    size = min(BLOCK_PATIENTS, _BLOCK_CELLS // len(table.titles))
    return map(_Reader(table, if_open).read, table.patients.blocks(size))


def first_patients(table: Table, count: int) -> Reading:
    """For a preview, so the table need not have passed its check. Open dates are day first."""
    return _Reader(table, DateOrder.DAY_FIRST).read(next(table.patients.blocks(count)))


def _undated(reading: Reading) -> list[np.ndarray]:
    people = reading.at_worst or reading.people
    names = [name for name in people.columns if not isinstance(inputs.BY_COLUMN[name], Date)]
    return [people[inputs.AGE], *(people.columns[name] for name in names)]


def readings(
    table: Table, outcome: Callable[[Reading], np.ndarray] | None = None
) -> Iterator[Reading]:
    """Everyone in a table that has passed its check.

    Dates that could be either way round are refused, unless both ways give each patient the same
    age and results and the same `outcome`. With no `outcome`, they are always refused.
    """
    if table.open_date:
        both = zip(*(_blocks(table, order) for order in DateOrder), strict=True)
        if not outcome or not all(
            np.array_equal(a, b, equal_nan=True)
            for one, other in both
            for a, b in zip(
                [*_undated(one), outcome(one)], [*_undated(other), outcome(other)], strict=False
            )
        ):
            raise NeedsDecisionError(
                f"The date {table.open_date!r} could have its day or its month first, "
                "and nothing in the file says which.",
                "Add --dates day-first or --dates month-first.",
            )
    return _blocks(table, DateOrder.DAY_FIRST)


def read_people(
    path: Path | str,
    extra: Collection[str] = (),
    options: ReadOptions | None = None,
    notify: Callable[[Table], object] = lambda table: None,
) -> tuple[People, dict[str, Floats]]:
    """A whole file, and those of the extra numeric or yes/no columns that it has.

    The first bad cell refuses the file: a cohort that quietly lost values would bias a fit.
    """
    options = replace(options or ReadOptions(), extra=tuple(extra))
    parts: dict[str, list[Floats]] = {}
    try:
        with Path(path).open("rb") as source:
            table = open_table(source, str(path), options)
        notify(table)
        for reading in readings(table):
            if faults := [fault for fault in reading.faults if not fault.is_caution]:
                first = min(faults, key=lambda fault: int(fault.rows.argmax()))
                raise UnreadableFileError(
                    f"Line {reading.lines[first.rows.argmax()]}: {first.text}."
                )
            for name, values in (*reading.people.columns.items(), *reading.extra.items()):
                parts.setdefault(name, []).append(values)
    except OSError as error:
        raise UnreadableFileError(f"{path}: {error.strerror}.") from error
    except UnreadableFileError as error:
        raise UnreadableFileError(f"{path}: {error}") from error
    columns = {name: np.concatenate(values) for name, values in parts.items()}
    own = {name: values for name, values in columns.items() if name in inputs.BY_COLUMN}
    people = People(own, len(table.patients), options.as_of)
    return people, {name: columns[name] for name in extra if name in columns}
