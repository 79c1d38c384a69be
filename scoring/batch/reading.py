"""A block of rows as people, with the faults in their cells."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from scoring import inputs
from scoring.batch.cells import ColumnReader
from scoring.batch.rows import UnreadableFileError
from scoring.batch.table import Block, Table, open_table
from scoring.conflicts import CONFLICTS
from scoring.kinds import Floats, Mask, Number, Unit
from scoring.people import People

OVERLONG = "the row has more cells than the header: look for an unquoted comma"


@dataclass(frozen=True)
class Fault:
    """Cells that cannot be used, in these columns of these rows."""

    text: str
    columns: tuple[str, ...]
    rows: Mask


@dataclass(frozen=True)
class Reading:
    """An unreadable cell is unknown. Conflicting ones are kept, so the advice can heed either."""

    block: Block
    people: People
    extra: dict[str, Floats]
    faults: list[Fault]


def _rounding(unit: Unit) -> float:
    """Laboratories report small amounts to one decimal, and larger ones as whole numbers."""
    return (0.05 if unit.high <= 50 else 0.5) * unit.factor


def _disagreements(people: People) -> Iterator[Fault]:
    for item in inputs.ALL:
        given = [people.columns[name] for name in item.columns if name in people.columns]
        if isinstance(item, Number) and len(given) > 1:
            one, other = (unit.to_first(v) for unit, v in zip(item.units, given, strict=True))
            slack = sum(map(_rounding, item.units)) + 0.01 * one
            text = f"{' and '.join(item.columns)} disagree"
            yield Fault(text, item.columns, np.abs(one - other) > slack)


def _conflicts(people: People) -> Iterator[Fault]:
    for conflict in CONFLICTS:
        first, second = conflict.first, conflict.second
        columns = tuple(c for c in (*first.columns, *second.columns) if c in people.columns)
        rows = conflict.holds(people[first], people[second])
        yield Fault(f"{' and '.join(columns)} {conflict.note}", columns, rows)


def readings(table: Table) -> Iterator[Reading]:
    readers = {name: ColumnReader(name) for name in table.positions}
    for block in table.blocks:
        columns: dict[str, Floats] = {}
        faults: list[Fault] = []
        for name, position in table.positions.items():
            values, bad = readers[name].read(block.columns[position])
            # A surplus cell may have pushed every value into the wrong column.
            values[block.overlong] = np.nan
            columns[name] = values
            faults += [
                Fault(f"{name} {cause}", (name,), rows & ~block.overlong)
                for cause, rows in sorted(bad.items())
            ]
        extra = {name: columns.pop(name) for name in readers if name not in inputs.BY_COLUMN}
        people = People(columns, len(block))
        faults += [*_disagreements(people), *_conflicts(people)]
        faults.append(Fault(OVERLONG, (), block.overlong))
        yield Reading(block, people, extra, [fault for fault in faults if fault.rows.any()])


def read_people(path: Path | str, extra: Collection[str] = ()) -> tuple[People, dict[str, Floats]]:
    """A whole file, and those of the extra numeric or yes/no columns that it has.

    The first bad cell refuses the file: a cohort that quietly lost values would bias a fit.
    """
    try:
        with Path(path).open("rb") as source:
            table = open_table(source, str(path), extra=extra)
            parts = {name: [np.empty(0)] for name in table.positions}
            size = 0
            for reading in readings(table):
                if reading.faults:
                    first = min(reading.faults, key=lambda fault: int(fault.rows.argmax()))
                    line = reading.block.lines[first.rows.argmax()]
                    raise UnreadableFileError(f"Line {line}: {first.text}.")
                for name, values in (*reading.people.columns.items(), *reading.extra.items()):
                    parts[name].append(values)
                size += len(reading.block)
    except OSError as error:
        raise UnreadableFileError(f"{path}: {error.strerror}.") from error
    except UnreadableFileError as error:
        raise UnreadableFileError(f"{path}: {error}") from error
    columns = {name: np.concatenate(values) for name, values in parts.items()}
    people = People({n: v for n, v in columns.items() if n in inputs.BY_COLUMN}, size)
    return people, {name: columns[name] for name in extra if name in columns}
