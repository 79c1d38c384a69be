"""Which of a file's sheets make up the list, and which might and so must be asked about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import PurePath
from typing import BinaryIO

from scoring.batch.delimited import csv_rows
from scoring.batch.grid import Grid, read_grid
from scoring.batch.header import NO_HEADER, Header, find_header, is_figure
from scoring.batch.options import ReadOptions
from scoring.batch.rows import Row, Sheet, UnreadableFileError
from scoring.batch.titles import Part, looks_clinical, read_title
from scoring.batch.workbook import workbook_sheets


@dataclass(frozen=True)
class Sheets:
    names: list[str]
    read: list[str]
    unsettled: list[str]
    """Not read, though they seem to hold patients or results, and nobody has set them aside."""


def _open(source: BinaryIO, name: str, options: ReadOptions) -> list[Sheet]:
    suffix = PurePath(name).suffix.lower()
    if suffix in (".xls", ".xlsb", ".ods", ".numbers"):
        raise UnreadableFileError(f"A {suffix} file cannot be read. Save it as xlsx or CSV.")
    if suffix in (".gz", ".zip"):
        raise UnreadableFileError(f"A {suffix} file cannot be read. Unpack it first.")
    if suffix in (".xlsx", ".xlsm"):
        return workbook_sheets(source)
    return [Sheet("", csv_rows(source, options))]


def _score(header: Header | None) -> int:
    return header.score if header else 0


def _body(sheet: Sheet, header: Header | None) -> list[Row]:
    return sheet.top[header.last_row + 1 :] if header else sheet.top


def _is_clinical(title: str) -> bool:
    meaning = read_title(title)
    # "Value" says too little here: any table of counts has one.
    return bool(meaning.item) if meaning else looks_clinical(title.lower().replace("value", ""))


def _holds_a_list(sheet: Sheet, header: Header | None) -> bool:
    """Clinical titles over figures or beside an identifier. A cover sheet or a key has neither."""
    header = header or Header(sheet.top[0][1], 0, 0)
    meanings = [meaning for meaning in map(read_title, header.titles) if meaning]
    clinical = [at for at, title in enumerate(header.titles) if _is_clinical(title)]
    if any(meaning.detail for meaning in meanings):
        return bool(clinical) or any(meaning.part is Part.VALUE for meaning in meanings)
    rows = (cells for _, cells in _body(sheet, header))
    return any(is_figure(cells[at]) for cells in rows for at in clinical if at < len(cells))


def _continues(sheet: Sheet, body: Sequence[Row]) -> bool:
    """Whether some row has figures and words in the same columns as one of the list's rows."""

    def alike(one: list[str], other: list[str]) -> bool:
        kinds = [(is_figure(a), is_figure(b)) for a, b in zip(one, other, strict=False) if a and b]
        figures = sum(a and b for a, b in kinds)
        return figures > 1 and sum(a != b for a, b in kinds) <= len(kinds) / 5

    return any(alike(one, other) for _, one in sheet.top[:10] for _, other in body[:10])


def _starts_with_figures(sheet: Sheet) -> bool:
    """Whether it is a table with no header."""
    rows = (cells for _, cells in sheet.top if sum(map(bool, cells)) > 2)
    return sum(map(is_figure, next(rows, []))) > 2


def _titled(
    sheets: Sequence[Sheet], headers: dict[str, Header | None]
) -> Iterator[tuple[list[str], Iterable[Row]]]:
    """A sheet with no header of its own continues the one before it."""
    main = max(sheets, key=lambda sheet: _score(headers[sheet.name]))
    if not (first := headers[main.name]):
        raise UnreadableFileError(NO_HEADER)
    titles, above = first.titles, _body(main, first)
    for sheet in sheets:
        header = headers[sheet.name]
        if sheet is not main and not (header and _holds_a_list(sheet, header)):
            if not _continues(sheet, above):
                raise UnreadableFileError(
                    f"The sheet {sheet.name!r} has no header that is understood, and its "
                    "columns are not those of the list. Give it a header, or leave it out."
                )
            header = None
        if header:
            titles, above = header.titles, _body(sheet, header)
        yield titles, chain(_body(sheet, header), sheet.rest)


def read_sheets(source: BinaryIO, name: str, options: ReadOptions) -> tuple[Grid, Sheets]:
    """The name's suffix says whether the file is a workbook."""
    sheets = [sheet for sheet in _open(source, name, options) if sheet.top]
    if not sheets:
        raise UnreadableFileError("The file is empty.")
    names = [sheet.name for sheet in sheets if sheet.name]
    if names and (missing := [each for each in options.sheets if each not in names]):
        raise UnreadableFileError(f"There is no sheet {missing[0]!r}, only {', '.join(names)}.")
    headers = {sheet.name: find_header(sheet.top, options) for sheet in sheets}
    chosen = [sheet for sheet in sheets if sheet.name in options.sheets]
    unsettled = []
    if not chosen:
        main = max(sheets, key=lambda sheet: _score(headers[sheet.name]))
        chosen, body = [main], _body(main, headers[main.name])
        unsettled = [
            sheet.name
            for sheet in sheets
            if sheet is not main
            and (
                _holds_a_list(sheet, headers[sheet.name])
                or _continues(sheet, body)
                or _starts_with_figures(sheet)
            )
        ]
    grid = read_grid(list(_titled(chosen, headers)), options)
    return grid, Sheets(names, [sheet.name for sheet in chosen], unsettled)
