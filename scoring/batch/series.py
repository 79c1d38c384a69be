"""A series is what one column says about one input, row by row, with each row's date."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scoring import inputs
from scoring.batch.amounts import AmountColumn
from scoring.batch.cells import (
    CONDITIONS,
    Cell,
    Cells,
    ChoiceReader,
    SeveralGroupsReader,
    is_unknown,
    read_mention,
)
from scoring.batch.columns import Column, mapped_meaning
from scoring.batch.dates import Dates
from scoring.batch.grid import Grid, Positions, filled, is_blank
from scoring.batch.options import IGNORE, UNKNOWN, ReadOptions
from scoring.batch.rows import UnreadableFileError
from scoring.batch.titles import IGNORED, Meaning, Part, is_unneeded, looks_clinical, read_title
from scoring.batch.units import WrittenUnit, written_units
from scoring.kinds import Choice, Input, Mask, Number

TESTS = "test"
"""In a mapping's terms, the names of tests stand under this in place of an input's name."""

_PRESSURES = r"(?i)^\s*(\d+)\s*[/\\]\s*(\d+)(?:\W*(?:mm ?hg|sitting|seated|left|right|arm))*\W*$"
_WITH_A_DATE = r"^(.*?\S)\s*(?:\(|\bon |, | - )(\d{1,4}[/. -]\w{1,9}[/. -]\d{2,4})\)?\s*$"
_NOT_A_RESULT = re.compile(r"(?i)\b(target|ideal|goal|predicted|birth|centile)\b")
_MENTIONED = (inputs.DIABETES, inputs.SMOKING, inputs.ETHNICITY, *CONDITIONS)
_SMALLER_UNIT = {"ft": "in", "st": "lb"}
_FEWEST_TO_DOUBT_A_UNIT = 5
_MOST_TESTS_NAMED = 10


@dataclass(frozen=True)
class Series:
    item: Input
    column: Column
    texts: Positions
    """For each row, the position of its text among `cells`."""
    cells: Cells
    dates: Dates | None = None
    date_texts: Positions | None = None
    """For a date of birth, these are its values."""


def _rewritten(column: pa.DictionaryArray, texts: pa.StringArray) -> pa.DictionaryArray:
    return pa.DictionaryArray.from_arrays(column.indices, texts)


def _group(column: pa.DictionaryArray, pattern: str, group: int) -> pa.DictionaryArray:
    """One group of a pattern. A text that does not match is all of the first, and none else."""
    texts = column.dictionary
    part = pc.replace_substring_regex(texts, pattern, f"\\{group}")
    matches = pc.match_substring_regex(texts, pattern)
    return _rewritten(column, part if group == 1 else pc.if_else(matches, part, ""))


def _matches(column: pa.DictionaryArray, pattern: str) -> bool:
    return bool(pc.match_substring_regex(column.dictionary, pattern).true_count)


def _followed_by(column: pa.DictionaryArray, rows: Mask, *endings: object) -> pa.DictionaryArray:
    texts = column.dictionary_decode()
    return pc.if_else(
        rows, pc.binary_join_element_wise(texts, *endings, " "), texts
    ).dictionary_encode()


def _bare_numbers(column: pa.DictionaryArray) -> Mask:
    bare = np.asarray(pc.match_substring_regex(column.dictionary, r"^\s*[<>≤≥=]*\s*[\d.,]+\s*$"))
    rows: Mask = bare[column.indices.to_numpy()]
    return rows


@dataclass
class SeriesReader:
    grid: Grid
    columns: list[Column]
    options: ReadOptions
    unknown_terms: dict[str, dict[str, None]] = field(default_factory=dict)
    """By input, the terms that only a mapping can explain."""
    _dates: dict[int, Dates] = field(default_factory=dict)

    def read(self) -> list[Series]:
        self._check_terms()
        values = [c for c in self.columns if c.holds(Part.VALUE) and c.is_used]
        remainders = [other.position for c in values if (other := self._remainder(c))]
        series = [s for c in values if c.position not in remainders for s in self._of_column(c)]
        return self._without_unreadable(series)

    def _check_terms(self) -> None:
        for name, terms in self.options.mapping.terms.items():
            item = inputs.BY_COLUMN.get(name)
            codes = (*item.codes, UNKNOWN) if isinstance(item, Choice) else ()
            if name != TESTS and (wrong := [code for code in terms.values() if code not in codes]):
                raise UnreadableFileError(
                    f"The mapping gives {name} {wrong[0]!r}, which is not one of its codes."
                )

    def _without_unreadable(self, series: list[Series]) -> list[Series]:
        """Words under "Cholesterol" are not results. Codes beside their terms add nothing."""
        readable = {each.column.position for each in series if each.cells.says_something.any()}
        understood = {each.item for each in series if each.cells.says_something.any()}
        kept = []
        for each in series:
            column, causes = each.column, set(each.cells.causes[1:])
            if causes and column.position not in readable and not column.is_mapped:
                if (
                    isinstance(each.item, Choice)
                    and each.item in understood
                    and _are_codes(self._cells(column))
                ):
                    column.is_used = False
                    continue
                if causes == {"is not a number"} and column.name not in inputs.BY_COLUMN:
                    column.problem = "holds no numbers"
            kept.append(each)
        return kept

    def _cells(self, column: Column) -> pa.DictionaryArray:
        return self.grid.columns[column.position]

    def _read_dates(self, column: Column, cells: pa.DictionaryArray) -> Dates:
        return Dates.read(cells.dictionary, self.options.as_of, column.name)

    def _remainder(self, column: Column) -> Column | None:
        """The inches that follow a column of feet, or the pounds after stones."""
        meaning, following = column.meaning, self.columns[column.position + 1 :][:1]
        if meaning and meaning.unit in _SMALLER_UNIT and following:
            smaller = replace(meaning, unit=_SMALLER_UNIT[meaning.unit])
            if following[0].meaning == smaller and not _matches(
                self._cells(following[0]), r"^([2-9]\d|\d{3})"
            ):
                return following[0]
        return None

    def _of_column(self, column: Column) -> Iterator[Series]:
        cells = self._cells(column)
        if unit := column.companions.get(Part.UNIT):
            units = self._cells(unit)
            stated = np.array([not is_unknown(text) for text in units.dictionary.to_pylist()], bool)
            rows = _bare_numbers(cells) & stated[units.indices.to_numpy()]
            cells = _followed_by(cells, rows, units.dictionary_decode())
        if column.meaning and (remainder := self._remainder(column)):
            smaller = self._cells(remainder).dictionary_decode()
            cells = _followed_by(cells, _bare_numbers(cells), column.meaning.unit, smaller)
        for meaning, own in self._by_test(column, cells):
            yield from self._of_input(column, meaning, own)
        if not column.item and (terms := column.companions.get(Part.TEST)):
            yield from self._mentioned(column, self._cells(terms), ~filled(cells))

    def _mentioned(self, column: Column, terms: pa.DictionaryArray, bare: Mask) -> Iterator[Series]:
        """Among coded entries, a diagnosis or a symptom is a term with no result: a bare one."""
        texts, rows = terms.dictionary.to_pylist(), terms.indices.to_numpy()
        found = {
            item: Cells.of([read_mention(item, text) for text in texts]) for item in _MENTIONED
        }
        is_read = np.any([cells.says_something for cells in found.values()], axis=0)
        for at in np.unique(rows[bare & ~is_read[rows]]).tolist():
            name = " ".join(texts[at].split())
            meaning = read_title(name)
            if is_unexplained := not meaning and looks_clinical(name):
                meaning = self._explained(column, name)
            item = meaning.item if meaning and meaning.part is Part.VALUE else None
            code = "unsure" if item is inputs.DIABETES and is_unexplained else "yes"
            if isinstance(item, Choice) and code in item.codes:
                cells = found.setdefault(item, Cells.exact(np.full(len(texts), np.nan)))
                cells.put([(at, Cell(item.position(code)))])
        for item, cells in found.items():
            if cells.says_something.any():
                yield Series(item, column, rows, cells, *self._dated(column))

    def _dated(self, column: Column) -> tuple[Dates | None, Positions | None]:
        if not (dated := column.companions.get(Part.DATE)):
            return None, None
        if dated.position not in self._dates:
            self._dates[dated.position] = self._read_dates(dated, self._cells(dated))
        return self._dates[dated.position], self._cells(dated).indices.to_numpy()

    def _explained(self, column: Column, name: str) -> Meaning:
        """A test or entry that is not understood stops the run, unless the mapping explains it."""
        mapping = self.options.mapping
        if name:
            self.unknown_terms.setdefault(TESTS, {})[name] = None
        if target := mapping.terms.get(TESTS, {}).get(name):
            return mapped_meaning(target)
        if mapping.columns.get(name) != IGNORE:
            column.unknown_tests.append(name)
            listed = ", ".join(map(repr, column.unknown_tests[:_MOST_TESTS_NAMED]))
            column.problem = f"holds a test or entry that was not understood, {listed}"
        return IGNORED

    def _test_meaning(self, column: Column, name: str) -> Meaning:
        meaning = read_title(name)
        if meaning and meaning.item and meaning.part is Part.VALUE:
            is_news = meaning.item is not column.item or meaning.unit
            return meaning if is_news or not column.meaning else column.meaning
        if column.item and column.meaning and not _NOT_A_RESULT.search(name):
            return column.meaning
        # A term such as "Cigarette smoker" is read by itself, whatever count stands beside it.
        is_term = any(read_mention(item, name).value >= 0 for item in _MENTIONED)
        return IGNORED if is_term or is_unneeded(name) else self._explained(column, name)

    def _by_test(
        self, column: Column, cells: pa.DictionaryArray
    ) -> Iterator[tuple[Meaning, pa.DictionaryArray]]:
        """Where each row names its test, the column's cells for each input with the rest empty."""
        if Part.TEST not in column.companions:
            yield from [(column.meaning, cells)] if column.meaning else []
            return
        tests = self._cells(column.companions[Part.TEST])
        names, rows = tests.dictionary.to_pylist(), tests.indices.to_numpy()
        positions: dict[Meaning, list[int]] = {}
        for at in np.unique(rows[filled(cells)]).tolist():
            meaning = self._test_meaning(column, " ".join(names[at].split()))
            positions.setdefault(meaning, []).append(at)
        for meaning, own in positions.items():
            if meaning.item:
                texts = pc.if_else(np.isin(rows, own), cells.dictionary_decode(), "")
                yield meaning, texts.dictionary_encode()

    def _of_input(
        self, column: Column, meaning: Meaning, cells: pa.DictionaryArray
    ) -> Iterator[Series]:
        item, (dates, date_texts) = meaning.item, self._dated(column)
        if isinstance(item, Number) and _matches(cells, _WITH_A_DATE) and not dates:
            dates = self._read_dates(column, _group(cells, _WITH_A_DATE, 2))
            cells, date_texts = _group(cells, _WITH_A_DATE, 1), cells.indices.to_numpy()
        rows = cells.indices.to_numpy()
        if isinstance(item, Choice):
            for each, read in self._choices(item, column, cells.dictionary.to_pylist()):
                yield Series(each, column, rows, read, dates, date_texts)
        elif isinstance(item, Number):
            parts = {item: cells}
            if item is inputs.SBP and _matches(cells, _PRESSURES):
                parts = {
                    item: _group(cells, _PRESSURES, 1),
                    inputs.DBP: _group(cells, _PRESSURES, 2),
                }
            for number, texts in parts.items():
                read = self._amounts(number, column, meaning.unit, texts)
                yield Series(number, column, rows, read, dates, date_texts)
        elif item:
            own = self._read_dates(column, cells)
            read = Cells.exact(np.fmin(own.day_first, own.month_first))
            read.put(
                (at, Cell(fault="is not a date")) for at in np.flatnonzero(own.unreadable).tolist()
            )
            yield Series(item, column, rows, read, own, rows)

    def _choices(
        self, item: Choice, column: Column, texts: list[str]
    ) -> Iterator[tuple[Choice, Cells]]:
        terms = self.options.mapping.terms.get(item.name, {})
        title, precedence = self.grid.titles[column.position], self.options.ethnic_precedence
        reader = (
            SeveralGroupsReader(title, texts, terms, precedence)
            if precedence and item is inputs.ETHNICITY
            else ChoiceReader(item, title, texts, terms)
        )
        yield item, Cells.of([reader.read(text) for text in texts])
        if reader.unknown_terms:
            self.unknown_terms.setdefault(item.name, {}).update(reader.unknown_terms)
        for condition in CONDITIONS if item is inputs.DIABETES else ():
            cells = Cells.of([read_mention(condition, text) for text in texts])
            if cells.says_something.any():
                yield condition, cells

    def _amounts(
        self, item: Number, column: Column, stated: str, cells: pa.DictionaryArray
    ) -> Cells:
        usable = cells.indices.to_numpy()[~self.grid.overlong]
        counts = np.bincount(usable, minlength=len(cells.dictionary)).astype(float)
        amounts = AmountColumn(item, cells.dictionary, counts)
        return amounts.cells(_unit(amounts, column, stated))


def _are_codes(cells: pa.DictionaryArray) -> bool:
    texts = cells.dictionary.filter(~is_blank(cells.dictionary))
    return bool(pc.all(pc.match_substring_regex(texts, r"^\S*\d\S*$")).as_py())


def _unit(amounts: AmountColumn, column: Column, stated: str) -> WrittenUnit | None:
    """The column's unit. A missing one is inferred only when one alone fits the numbers."""
    units = written_units(amounts.item)
    if len(units) == 1 or not amounts.without_unit:
        return units[stated] if stated else next(iter(units.values()))
    fitting = amounts.fitting_units()
    if stated:
        is_other = len(fitting) == 1 and fitting[0].name != stated
        if (
            is_other
            and amounts.without_unit >= _FEWEST_TO_DOUBT_A_UNIT
            and amounts.mostly_implausible(units[stated])
        ):
            column.problem = (
                f"is given as {units[stated].symbol}, but looks like {fitting[0].symbol}"
            )
        return units[stated]
    if len(fitting) == 1:
        column.inferred_unit = fitting[0].name
        return fitting[0]
    choices = " or ".join(unit.symbol for unit in fitting or units.values())
    column.problem = f"does not say its unit, which could be {choices}"
    return None
