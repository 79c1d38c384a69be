"""A file as a header and blocks of columns, so that memory does not grow with its length."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import PurePath
from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from scoring.batch.delimited import csv_rows
from scoring.batch.header import NO_HEADER, best_header, locate_columns
from scoring.batch.rows import Rows, UnreadableFileError
from scoring.batch.workbook import workbook_rows
from scoring.kinds import Mask

DEFAULT_ENCODING = "utf-8-sig"
BLOCK_ROWS = 16_384
_BLOCK_CELLS = 1_000_000
_BLOCK_BYTES = 8_000_000


@dataclass(frozen=True)
class Block:
    """Consecutive rows. Columns are dictionary-encoded, so each distinct text is handled once."""

    columns: list[pa.DictionaryArray]
    lines: NDArray[np.int64]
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


def _gathered(pieces: Iterable[Rows], width: int) -> Iterator[Rows]:
    """The same rows, in as few groups as the limits on a block allow."""
    most = min(BLOCK_ROWS, _BLOCK_CELLS // width)
    held: list[Rows] = []
    count = size = 0
    for piece in pieces:
        for part in (piece[start : start + most] for start in range(0, len(piece), most)):
            if count + len(part) > most or size > _BLOCK_BYTES:
                yield Rows.joined(held)
                held, count, size = [], 0, 0
            held.append(part)
            count, size = count + len(part), size + part.cells.nbytes
    if held:
        yield Rows.joined(held)


def _block(rows: Rows, width: int) -> Block:
    """Leave out the empty rows, and give the rest exactly as many cells as the header has."""
    cells, edges = rows.cells.values, rows.cells.offsets.to_numpy()
    blank = pc.or_(pc.equal(pc.binary_length(cells), 0), pc.utf8_is_space(cells))
    filled = np.append(-1, np.flatnonzero(~np.asarray(blank)))
    # The cells of each row, up to its last that holds anything.
    used = filled[np.searchsorted(filled, edges[1:]) - 1] + 1 - edges[:-1]
    kept = used > 0
    starts, counts, used = edges[:-1][kept], np.diff(edges)[kept], used[kept]
    columns = [
        cells.take(pa.array(starts + position, mask=counts <= position)).fill_null("")
        for position in range(width)
    ]
    overlong = used > width
    surplus = [
        ",".join(cells[start + width - 1 : start + count].to_pylist())
        for start, count in zip(starts[overlong], used[overlong], strict=True)
    ]
    if surplus:
        columns[-1] = pc.replace_with_mask(columns[-1], overlong, pa.array(surplus))
    encoded = [column.dictionary_encode() for column in columns]
    return Block(encoded, rows.lines[kept], short=counts < width, overlong=overlong)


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
    pieces = workbook_rows(source, sheet) if is_workbook else csv_rows(source, encoding)
    top = next(pieces, None)
    if top is None:
        raise UnreadableFileError("The file is empty.")
    candidates = top.as_list()
    found, position = best_header(candidates)
    if not found:
        raise UnreadableFileError(NO_HEADER)
    _, titles = header = candidates[position]
    body = _gathered(chain([top[position + 1 :]], pieces), len(titles))
    blocks = filter(len, (_block(rows, len(titles)) for rows in body))
    return Table(titles, locate_columns(header, extra), blocks)
