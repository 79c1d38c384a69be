"""The rows of a CSV file, whichever separator it was saved with."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import BinaryIO, TextIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scoring.batch.header import best_header
from scoring.batch.rows import (
    HEADER_SEARCH_ROWS,
    MAX_LINE,
    Row,
    Rows,
    UnreadableFileError,
    check_line_length,
)

PASSAGE = 120_000
"""Characters read at once. It is under csv's limit for a cell, so no cell in it can be overlong."""
_SEPARATORS = ",;\t|"


def _checked(line: str) -> str:
    check_line_length(len(line))
    return line


class _Parser:
    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._more = iter(lambda: text.readline(MAX_LINE + 1), "")
        self._top = list(map(_checked, islice(self._more, HEADER_SEARCH_ROWS)))
        self._separator = max(_SEPARATORS, key=self._inputs_found)
        self._line = 1

    def __iter__(self) -> Iterator[Rows]:
        if self._top:
            yield Rows.of(self._parse(self._top))
        while passage := self._text.read(PASSAGE) + next(self._more, ""):
            yield self._split(passage) or Rows.of(
                self._parse(io.StringIO(passage, newline="").readlines())
            )

    def _inputs_found(self, separator: str) -> int:
        rows: list[Row] = []
        with suppress(csv.Error):
            reader = csv.reader(self._top, delimiter=separator, skipinitialspace=True)
            rows.extend(enumerate(reader))
        return best_header(rows)[0]

    def _parse(self, lines: list[str]) -> Iterator[Row]:
        """The rows that start on these lines. A quoted cell may run on beyond them."""
        source = map(_checked, chain(lines, self._more))
        # Strict, because an unclosed quotation mark would otherwise swallow the people after it.
        reader = csv.reader(source, delimiter=self._separator, skipinitialspace=True, strict=True)
        try:
            while reader.line_num < len(lines):
                line = self._line + reader.line_num
                yield line, next(reader)
        except csv.Error as error:
            raise UnreadableFileError(
                f"Line {line} has a stray quotation mark or an overlong cell ({error})."
            ) from error
        self._line += reader.line_num

    def _split(self, passage: str) -> Rows | None:
        """Where every separator ends a cell, no row need pass through Python. Otherwise None."""
        if len(passage) > csv.field_size_limit():
            return None
        if "\r" in passage:
            passage = passage.replace("\r\n", "\n").replace("\r", "\n")
        lines = pc.split_pattern(pa.array([passage.removesuffix("\n")]), "\n").values
        cells = pc.split_pattern(lines, self._separator)
        texts = pc.ascii_ltrim(cells.values, " ") if " " in passage else cells.values
        if marks := passage.count('"'):
            quoted = pc.and_(pc.starts_with(texts, '"'), pc.ends_with(texts, '"'))
            if marks != 2 * pc.and_(quoted, pc.not_equal(texts, '"')).true_count:
                return None
            texts = pc.ascii_trim(texts, '"')
        first, self._line = self._line, self._line + len(lines)
        return Rows(np.arange(first, self._line), pa.ListArray.from_arrays(cells.offsets, texts))


def csv_rows(source: BinaryIO, encoding: str) -> Iterator[Rows]:
    text = io.TextIOWrapper(source, encoding=encoding, newline="")
    try:
        yield from _Parser(text)
    except UnicodeError as error:
        raise UnreadableFileError(
            f"The file is not {encoding.removesuffix('-sig')} text. Save it as CSV UTF-8 or xlsx, "
            "or name its encoding, as in --encoding cp1252 or --encoding utf-16."
        ) from error
    finally:
        if not source.closed:
            text.detach()  # or the wrapper would close the caller's file
