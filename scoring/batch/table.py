"""A file as a header and blocks of columns, so that memory does not grow with its length."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import PurePath
from typing import BinaryIO

import numpy as np
import pyarrow as pa

from scoring.batch.delimited import csv_rows
from scoring.batch.header import NO_HEADER, best_header, locate_columns
from scoring.batch.rows import HEADER_SEARCH_ROWS, Row, UnreadableFileError
from scoring.batch.workbook import workbook_rows
from scoring.kinds import Mask

DEFAULT_ENCODING = "utf-8-sig"
BLOCK_ROWS = 16_384
_BLOCK_CELLS = 1_000_000
_BLOCK_CHARACTERS = 8_000_000


@dataclass(frozen=True)
class Block:
    """Consecutive rows. Columns are dictionary-encoded, so each distinct text is handled once."""

    columns: list[pa.DictionaryArray]
    lines: list[int]
    short: Mask
    """Rows with fewer cells than the header. The missing ones are empty."""
    overlong: Mask
    """Rows with more cells than the header. The surplus is joined to the last cell."""

    def __len__(self) -> int:
        return len(self.lines)


@dataclass(frozen=True)
class Table:
    titles: list[str]
    positions: dict[str, int]
    """Where each recognised column is, by its proper name."""
    blocks: Iterator[Block] = field(repr=False)

    @property
    def unread(self) -> list[str]:
        """The titles that name no input, among which a misspelt one can be spotted."""
        read = set(self.positions.values())
        return [title for at, title in enumerate(self.titles) if title and at not in read]


def _fitted(cells: list[str], width: int) -> tuple[list[str], int]:
    """Exactly as many cells as the header has, and how many more than that the row had."""
    while len(cells) > width and not cells[-1].strip():
        cells.pop()
    surplus = len(cells) - width
    if surplus > 0:
        return [*cells[: width - 1], ",".join(cells[width - 1 :])], surplus
    return cells + [""] * -surplus, surplus


def _next_block(rows: Iterator[Row], width: int) -> Block | None:
    most = min(BLOCK_ROWS, _BLOCK_CELLS // width)
    surplus = np.zeros(most, dtype=int)
    flat: list[str] = []
    lines: list[int] = []
    characters = 0
    for line, cells in rows:
        content = "".join(cells)
        if not content or content.isspace():
            continue
        if len(cells) == width:
            flat += cells
        else:
            fitted, surplus[len(lines)] = _fitted(cells, width)
            flat += fitted
        lines.append(line)
        characters += len(content)
        if len(lines) == most or characters > _BLOCK_CHARACTERS:
            break
    if not lines:
        return None
    every = pa.array(flat, pa.string())
    starts = np.arange(0, len(flat), width)
    columns = [every.take(starts + position).dictionary_encode() for position in range(width)]
    surplus = surplus[: len(lines)]
    return Block(columns, lines, short=surplus < 0, overlong=surplus > 0)


def open_table(
    source: BinaryIO,
    name: str,
    *,
    encoding: str = DEFAULT_ENCODING,
    sheet: str | None = None,
    extra: Collection[str] = (),
) -> Table:
    """Read as far as the header. The name's suffix says whether the file is a workbook."""
    suffix = PurePath(name).suffix.lower()
    if suffix in (".xls", ".xlsb", ".ods", ".numbers"):
        raise UnreadableFileError(f"A {suffix} file cannot be read. Save it as xlsx or CSV.")
    is_workbook = suffix in (".xlsx", ".xlsm")
    rows = workbook_rows(source, sheet) if is_workbook else csv_rows(source, encoding)
    top = list(islice(rows, HEADER_SEARCH_ROWS))
    if not top:
        raise UnreadableFileError("The file is empty.")
    found, position = best_header(top)
    if not found:
        raise UnreadableFileError(NO_HEADER)
    _, titles = header = top[position]
    body = chain(top[position + 1 :], rows)
    blocks = iter(lambda: _next_block(body, len(titles)), None)
    return Table(titles, locate_columns(header, extra), blocks)
