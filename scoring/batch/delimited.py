"""The rows of a CSV file, whichever separator it was saved with."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import BinaryIO, TextIO

from scoring.batch.header import find_header
from scoring.batch.options import ReadOptions
from scoring.batch.rows import (
    HEADER_SEARCH_ROWS,
    MAX_LINE,
    Row,
    UnreadableFileError,
    check_line_length,
)

_SEPARATORS = ",;\t|"


def _lines(text: TextIO) -> Iterator[str]:
    while line := text.readline(MAX_LINE + 1):
        check_line_length(len(line))
        yield line


def _rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    # Strict, because an unclosed quotation mark would otherwise swallow the people after it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise UnreadableFileError(
            f"Line {line} has a stray quotation mark or an overlong cell ({error})."
        ) from error


def _separator(top: list[str], options: ReadOptions) -> str:
    def titles_found(separator: str) -> int:
        rows: list[Row] = []
        with suppress(csv.Error):
            rows.extend(enumerate(csv.reader(top, delimiter=separator, skipinitialspace=True)))
        header = find_header(rows, options)
        return header.score if header else 0

    return max(_SEPARATORS, key=titles_found)


def csv_rows(source: BinaryIO, options: ReadOptions) -> Iterator[Row]:
    text = io.TextIOWrapper(source, encoding=options.encoding, newline="")
    try:
        lines = _lines(text)
        top = list(islice(lines, HEADER_SEARCH_ROWS))
        yield from _rows(chain(top, lines), _separator(top, options))
    except UnicodeError as error:
        raise UnreadableFileError(
            f"The file is not {options.encoding.removesuffix('-sig')} text. "
            "Save it as CSV UTF-8 or xlsx, or choose its encoding.",
            "Try --encoding cp1252 or --encoding utf-16.",
        ) from error
    finally:
        if not source.closed:
            text.detach()  # or the wrapper would close the caller's file
