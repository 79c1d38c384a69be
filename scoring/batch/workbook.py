"""The sheets of an xlsx workbook, as the text that each cell shows."""

import io
import re
import warnings
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from functools import lru_cache
from typing import Any, BinaryIO
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum

from scoring.batch.rows import (
    HEADER_SEARCH_ROWS,
    Row,
    Sheet,
    UnreadableFileError,
    check_line_length,
)

MEGABYTE = 1_000_000
MAX_SHEETS_MB = 500
MAX_OTHER_PARTS_MB = 64
MAX_COMPRESSION = 100
MAX_SHEET_CELLS = 30_000_000
"""calamine holds the whole rectangle from a sheet's first cell to its last, even if empty."""

# Neither zipfile nor openpyxl has one exception for a damaged file.
_DAMAGE = (
    CalamineError,
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    LookupError,
    OverflowError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
)
_FILLED = rb"""["'][^>]*(?<!/)>"""
_UNSAVED_FORMULA = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_PADDING_OR_PERCENT = re.compile(rb'formatCode="(?:00[0 \\-]*|[0.]+%)"|<xf numFmtId="(?:9|10)"')


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except UnreadableFileError:
        raise
    except _DAMAGE as error:
        raise UnreadableFileError(
            "The file is not an xlsx workbook, is damaged or has a password. "
            "Save it again as xlsx or CSV."
        ) from error


def _refuse_if_huge(archive: ZipFile) -> None:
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


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(letters.upper()[::-1]))


def _refuse_if_sprawling(xml: bytes) -> None:
    wide = set(re.findall(rb"""r=["']([A-Za-z]{2,9})[0-9]+""" + _FILLED, xml))
    most_rows = MAX_SHEET_CELLS // max(map(_column_number, wide), default=26)
    far = rb"""r=["'][A-Za-z]+([0-9]{%d,20})""" % len(str(most_rows)) + _FILLED
    if any(int(found[1]) > most_rows for found in re.finditer(far, xml)):
        raise UnreadableFileError(
            f"A sheet spans more than {MAX_SHEET_CELLS:,} cells. Delete any stray cell far "
            "below or to the right of the list, or save it as CSV."
        )


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return value.value if isinstance(value, CellError) else str(value)


def _displayed(value: object, number_format: str) -> object:
    """An identifier with its leading zeros, or a percentage as one."""
    if not isinstance(value, float | int) or isinstance(value, bool):
        return value
    if number_format.endswith("%"):
        return f"{value * 100:.10g}%" if value < 1 else value
    pattern = number_format.replace("\\", "")
    digits = f"{value:.0f}".zfill(pattern.count("0"))
    fits = value >= 0 and value % 1 == 0 and len(digits) == pattern.count("0")
    return pattern.replace("0", "{}").format(*digits) if fits else value


class _Workbook:
    """calamine reads the values. It gives no formats or formulas, so openpyxl finds those."""

    def __init__(self, content: bytes) -> None:
        self._has_formats = self._has_unsaved = False
        with ZipFile(io.BytesIO(content)) as archive:
            _refuse_if_huge(archive)
            for xml in map(archive.read, archive.infolist()):
                _refuse_if_sprawling(xml)
                self._has_unsaved |= bool(_UNSAVED_FORMULA.search(xml))
                self._has_formats |= b"cellXfs" in xml and bool(_PADDING_OR_PERCENT.search(xml))
        self._content = content
        self.book = CalamineWorkbook.from_filelike(io.BytesIO(content))

    def _cells(
        self, name: str, rows: int | None = None, *, data_only: bool = False
    ) -> Iterator[Any]:
        from openpyxl import load_workbook  # slow to import, and few workbooks need it

        # It warns of styles and extensions that it would drop on saving, which we never do.
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(self._content), read_only=True, data_only=data_only)
        sheet: Any = book[name]
        sheet.reset_dimensions()  # some programs record a wrong size
        return (cell for row in sheet.iter_rows(max_row=rows) for cell in row)

    def _formats(self, name: str) -> dict[int, str]:
        return {
            cell.column - 1: cell.number_format
            for cell in self._cells(name, HEADER_SEARCH_ROWS)
            if cell.value is not None and re.fullmatch(r"00[0 \\-]*|[0.]+%", cell.number_format)
        }

    def _unsaved(self, name: str) -> dict[int, dict[int, str]]:
        """Formulas with no saved result stay as text, and so are bad cells and not empty ones."""
        found: dict[int, dict[int, str]] = defaultdict(dict)
        results = self._cells(name, data_only=True)
        for cell, result in zip(self._cells(name), results, strict=True):
            if cell.data_type == "f" and result.value is None and result.data_type == "n":
                found[cell.row][cell.column - 1] = str(cell.value)
        return found

    def rows(self, name: str) -> Iterator[Row]:
        with _refusing_damage():
            sheet = self.book.get_sheet_by_name(name, load_merged_cells=False)
            formats = self._formats(name) if self._has_formats else {}
            unsaved = self._unsaved(name) if self._has_unsaved else {}
            cached_text = lru_cache(maxsize=100_000, typed=True)(_text)
            # calamine gives the empty rows above a list, but not the empty columns beside it.
            margin = [""] * sheet.start[1] if sheet.start else []
            rows: Any = sheet.iter_rows(preserve_errors=True) if sheet.start else ()
            for line, row in enumerate(rows, start=1):
                values: list[object] = [*margin, *row]
                for position, number_format in formats.items():
                    values[position] = _displayed(values[position], number_format)
                for position, formula in unsaved.get(line, {}).items():
                    values.extend([""] * (position + 1 - len(values)))
                    values[position] = formula
                try:
                    cells = list(map(cached_text, values))
                except TypeError:  # an error such as #DIV/0! cannot be a key
                    cells = list(map(_text, values))
                # One long shared text can fill any number of cells.
                if length := len("".join(cells)):
                    check_line_length(length)
                    yield line, cells


def workbook_sheets(source: BinaryIO) -> list[Sheet]:
    """Hidden sheets too, since results may be on one."""
    with _refusing_damage():
        workbook = _Workbook(source.read())
    sheets = workbook.book.sheets_metadata
    names = [sheet.name for sheet in sheets if sheet.typ == SheetTypeEnum.WorkSheet]
    return [Sheet(name, workbook.rows(name)) for name in names]
