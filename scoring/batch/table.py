"""A file, read whole, with how each of its columns was understood and what stands in the way."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import BinaryIO

from scoring.batch.columns import Column, read_columns
from scoring.batch.dates import Dates
from scoring.batch.grid import Grid
from scoring.batch.options import DateOrder, ReadOptions
from scoring.batch.patients import Patients, find_patients
from scoring.batch.rows import NeedsDecisionError
from scoring.batch.series import Series, SeriesReader
from scoring.batch.sheets import Sheets, read_sheets
from scoring.batch.titles import Part
from scoring.typed import squashed

_MOST_LISTED = 10


def _listed(things: Collection[object]) -> str:
    more = len(things) - _MOST_LISTED
    shown = ", ".join(map(repr, list(things)[:_MOST_LISTED]))
    return f"{shown} and {more:,} more" if more > 0 else shown


@dataclass(frozen=True)
class Table:
    grid: Grid
    sheets: Sheets
    options: ReadOptions
    columns: list[Column]
    series: list[Series]
    unknown_terms: dict[str, list[str]]
    """By input, the terms that only a mapping can explain, whether or not it does."""

    @property
    def titles(self) -> list[str]:
        return self.grid.titles

    @cached_property
    def patients(self) -> Patients:
        return find_patients(self.grid, self.columns, self.series)

    @property
    def unread(self) -> list[str]:
        """The titles that name no input, among which a misspelt one can be spotted."""
        return [c.name for c in self.columns if not c.is_used and not c.holds(Part.IGNORED)]

    @cached_property
    def _orders_shown(self) -> set[DateOrder]:
        return {order for each in self.series if each.dates for order in each.dates.orders_shown}

    def date_order(self, dates: Dates) -> DateOrder | None:
        """What the column shows, or else the rest of the file, or else what its owner says."""
        shown = dates.orders_shown or self._orders_shown
        return next(iter(shown)) if len(shown) == 1 else self.options.mapping.dates

    @cached_property
    def open_date(self) -> str:
        """A date that could be read either way round, if nothing settles it."""
        dates = (s.dates for s in self.series if s.dates and not self.date_order(s.dates))
        return next(filter(None, (each.open_example for each in dates)), "")

    def check(self) -> None:
        """Refuse the file if anything that might matter would go unread."""
        if unsettled := self.sheets.unsettled:
            both = [name for name in self.sheets.names if name in (*self.sheets.read, *unsettled)]
            raise NeedsDecisionError(
                f"Several sheets hold a list: {', '.join(both)}.",
                f"Read them as one with {' '.join(f'--sheet {name!r}' for name in both)}, "
                "or name only those that you want.",
            )
        if stuck := [column for column in self.columns if column.problem]:
            first = stuck[0]
            aside = first.unknown_tests[0] if first.unknown_tests else first.name
            raise NeedsDecisionError(
                " ".join(f"The column {c.name!r} {c.problem}." for c in stuck[:_MOST_LISTED]),
                f"Retitle it, as in 'HbA1c (mmol/mol)' or 'Weight (kg)'; or say what it holds with "
                f"--mapping FILE; or set it aside with --ignore {aside!r}.",
            )
        if not self.series:
            raise NeedsDecisionError("No column holds an input, such as an age or an HbA1c.")
        said = self.options.mapping.dates
        if said and self._orders_shown and said not in self._orders_shown:
            raise NeedsDecisionError(f"The file has dates that cannot be {said}.")

    def notices(self) -> list[str]:
        """What the file's owner should know about how it was read."""
        notices = [
            f"{c.name!r} has no unit, and only {c.inferred_unit.replace('_', '/')} fits it."
            for c in self.columns
            if c.inferred_unit
        ]
        if len(self.patients) < len(self.grid):
            notices.append(
                f"Rows: {len(self.grid):,}. Patients: {len(self.patients):,}. "
                "Each patient's newest results count."
            )
        if self.grid.left_out:
            notices.append(
                f"Lines left out as totals, footers or headers: {_listed(self.grid.left_out)}."
            )
        if others := [name for name in self.sheets.names if name not in self.sheets.read]:
            notices.append(f"Sheets not read: {_listed(others)}.")
        return notices

    def unexplained_terms(self) -> list[str]:
        notices = []
        for name, terms in self.unknown_terms.items():
            mapped = set(map(squashed, self.options.mapping.terms.get(name, {})))
            if left := [term for term in terms if squashed(term) not in mapped]:
                notices.append(f"Terms for {name} that were not read: {_listed(left)}.")
        return notices


def understand(grid: Grid, sheets: Sheets, options: ReadOptions) -> Table:
    columns = read_columns(grid, options)
    reader = SeriesReader(grid, columns, options)
    series = reader.read()
    terms = {name: list(found) for name, found in reader.unknown_terms.items()}
    return Table(grid, sheets, options, columns, series, terms)


def inspect_table(source: BinaryIO, name: str, options: ReadOptions) -> Table:
    """Read a file without refusing what a mapping could put right."""
    return understand(*read_sheets(source, name, options), options)


def open_table(
    source: BinaryIO,
    name: str,
    options: ReadOptions | None = None,
    *,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Table:
    """Read a file, or refuse it. The name's suffix says whether it is a workbook."""
    options = options or ReadOptions()
    sheets = (sheet,) if sheet else options.sheets
    options = replace(options, encoding=encoding or options.encoding, sheets=sheets)
    table = inspect_table(source, name, options)
    table.check()
    return table
