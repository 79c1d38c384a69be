"""The rows of a CSV file, whichever separator it was saved with."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import BinaryIO

from scoring.batch.header import best_header
from scoring.batch.rows import HEADER_SEARCH_ROWS, Row, UnreadableFileError

MAX_LINE = 1_000_000
_SEPARATORS = ",;\t|"


def _lines(source: BinaryIO, encoding: str) -> Iterator[str]:
    text = io.TextIOWrapper(source, encoding=encoding, newline="")
    try:
        while line := text.readline(MAX_LINE + 1):
            if len(line) > MAX_LINE:
                raise UnreadableFileError(f"A line is over the limit of {MAX_LINE:,} characters.")
            yield line
    except UnicodeError as error:
        raise UnreadableFileError(
            f"The file is not {encoding.removesuffix('-sig')} text. Save it as CSV UTF-8 or xlsx, "
            "or name its encoding, as in --encoding cp1252 or --encoding utf-16."
        ) from error
    finally:
        if not source.closed:
            text.detach()  # or the wrapper would close the caller's file


def _parse(lines: Iterable[str], separator: str) -> Iterator[Row]:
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


def _inputs_found(lines: list[str], separator: str) -> int:
    rows: list[Row] = []
    with suppress(csv.Error):
        rows.extend(enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True)))
    return best_header(rows)[0]


def csv_rows(source: BinaryIO, encoding: str) -> Iterator[Row]:
    lines = _lines(source, encoding)
    top = list(islice(lines, HEADER_SEARCH_ROWS))
    separator = max(_SEPARATORS, key=lambda candidate: _inputs_found(top, candidate))
    return _parse(chain(top, lines), separator)
