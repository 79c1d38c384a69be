"""The rows of an xlsx workbook, as the text that each cell holds."""

import warnings
import zlib
from collections.abc import Iterator
from datetime import datetime, time
from functools import cached_property
from itertools import chain, islice
from typing import Any, BinaryIO
from zipfile import BadZipFile, ZipFile

from openpyxl import Workbook, load_workbook

from scoring.batch.header import NO_HEADER, best_header
from scoring.batch.rows import HEADER_SEARCH_ROWS, Row, Rows, UnreadableFileError, check_line_length

MEGABYTE = 1_000_000
MAX_SHEETS_MB = 2000
MAX_OTHER_PARTS_MB = 64  # shared text and styles are held in memory, whereas sheets are streamed
MAX_COMPRESSION = 100

# openpyxl has no exception of its own for a damaged file.
_DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    LookupError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
)


def _refuse_if_huge(source: BinaryIO) -> None:
    with ZipFile(source) as archive:
        parts = archive.infolist()
    unpacked = sum(part.file_size for part in parts)
    sheets = sum(part.file_size for part in parts if part.filename.startswith("xl/worksheets/"))
    packed = max(sum(part.compress_size for part in parts), MEGABYTE / 10)
    if (
        sheets > MAX_SHEETS_MB * MEGABYTE
        or unpacked - sheets > MAX_OTHER_PARTS_MB * MEGABYTE
        or unpacked > MAX_COMPRESSION * packed
    ):
        raise UnreadableFileError(
            f"The workbook unpacks to {unpacked // MEGABYTE:,} MB, which is over the limit. "
            "Save the list as CSV."
        )


def _load(source: BinaryIO, *, data_only: bool) -> Workbook:
    # It warns of styles and extensions that it would drop on saving, which we never do.
    with warnings.catch_warnings(action="ignore"):
        return load_workbook(source, read_only=True, data_only=data_only, keep_links=False)


def _cells(book: Workbook, name: str) -> Iterator[tuple[int, Any]]:
    sheet: Any = book[name]
    sheet.reset_dimensions()  # some programs record a wrong size, which would cut the list short
    return enumerate(sheet.iter_rows(), start=1)


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


class _Sheet:
    """A formula gives its saved result. One that has none stays as text, and so is a bad cell."""

    def __init__(self, source: BinaryIO, book: Workbook, name: str) -> None:
        self.name = name
        self._source = source
        rows = (self._row(line, cells) for line, cells in _cells(book, name))
        self.top = list(islice(rows, HEADER_SEARCH_ROWS))
        self._rest = rows

    @cached_property
    def _results(self) -> Iterator[tuple[int, Any]]:
        return _cells(_load(self._source, data_only=True), self.name)

    def _row(self, line: int, cells: Any) -> Row:
        if any(cell.data_type == "f" for cell in cells):
            results = next(row for number, row in self._results if number == line)
            cells = [
                cell if result.value is None and result.data_type == "n" else result
                for cell, result in zip(cells, results, strict=True)
            ]
        texts = [_text(cell.value) for cell in cells]
        while texts and not texts[-1]:
            texts.pop()
        check_line_length(sum(map(len, texts)))  # one long shared text can fill any number of cells
        return line, texts

    def rows(self) -> Iterator[Row]:
        width = max((len(cells) for _, cells in self.top), default=0)
        for line, cells in chain(self.top, self._rest):
            if cells:
                yield line, cells + [""] * (width - len(cells))


def _choose(source: BinaryIO, book: Workbook, name: str | None) -> _Sheet:
    names = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if name is not None and name not in names:
        raise UnreadableFileError(f"There is no sheet {name!r}, only {', '.join(names)}.")
    sheets = [_Sheet(source, book, each) for each in names if name in (None, each)]
    lists = [sheet for sheet in sheets if best_header(sheet.top)[0]]
    # One input's name alone may be a word on a cover sheet or in a key.
    lists = [sheet for sheet in lists if best_header(sheet.top)[0] > 1] or lists
    if len(lists) > 1:
        raise UnreadableFileError(
            f"Several sheets hold a list: {', '.join(sheet.name for sheet in lists)}. "
            "Choose one with --sheet."
        )
    if not lists:
        raise UnreadableFileError(NO_HEADER)
    return lists[0]


def workbook_rows(source: BinaryIO, sheet: str | None) -> Iterator[Rows]:
    try:
        _refuse_if_huge(source)
        rows = _choose(source, _load(source, data_only=False), sheet).rows()
        while piece := list(islice(rows, HEADER_SEARCH_ROWS)):
            yield Rows.of(piece)
    except UnreadableFileError:
        raise
    except _DAMAGE as error:
        raise UnreadableFileError(
            "The file is not an xlsx workbook, is damaged or has a password. "
            "Save it again as xlsx or CSV."
        ) from error
