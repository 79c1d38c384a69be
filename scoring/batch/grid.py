"""A list's cells as columns of text, without its empty rows, totals and repeated headers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from scoring.batch.furniture import furniture
from scoring.batch.header import column_names
from scoring.batch.options import ReadOptions
from scoring.batch.rows import MAX_COLUMNS, Row, UnreadableFileError
from scoring.kinds import Mask

Positions = NDArray[np.int64]

_BATCH_CELLS = 200_000


@dataclass(frozen=True)
class Grid:
    """Columns are dictionary-encoded, so each distinct text is held and read once."""

    titles: list[str]
    columns: list[pa.DictionaryArray]
    lines: Positions
    short: Mask
    """Rows with fewer cells than the header. The missing ones are empty."""
    overlong: Mask
    """Rows with more cells than the header. The surplus is joined to the last cell."""
    left_out: list[int]
    """The lines that held a total, a footer, a rule or the header again."""

    def __len__(self) -> int:
        return len(self.lines)

    @cached_property
    def names(self) -> list[str]:
        return column_names(self.titles)


def is_blank(texts: pa.StringArray) -> Mask:
    return np.asarray(pc.or_(pc.equal(pc.binary_length(texts), 0), pc.utf8_is_space(texts)))


def filled(column: pa.DictionaryArray) -> Mask:
    rows: Mask = ~is_blank(column.dictionary)[column.indices.to_numpy()]
    return rows


def _batches(rows: Iterable[Row]) -> Iterator[tuple[list[int], list[int], list[str]]]:
    # One list for all the cells: a list kept for each row would busy the garbage collector.
    lines: list[int] = []
    texts: list[str] = []
    edges = [0]
    for line, cells in rows:
        texts += cells or [""]
        lines.append(line)
        edges.append(len(texts))
        if len(texts) > _BATCH_CELLS:
            yield lines, edges, texts
            lines, edges, texts = [], [0], []
    yield lines, edges, texts


def _grid(titles: list[str], lines: Positions, edges: Positions, cells: pa.StringArray) -> Grid:
    """Give each patient's row exactly as many cells as the header has."""
    width = len(titles)
    places = np.concatenate([[-1], np.flatnonzero(~is_blank(cells)), [len(cells)]])
    # The cells of each row, up to its last that holds anything.
    used = places[np.searchsorted(places, edges[1:]) - 1] + 1 - edges[:-1]
    kept = np.flatnonzero(used > 0)
    leading = cells.take(places[np.searchsorted(places, edges[kept])])
    starts, counts, used = edges[kept], np.diff(edges)[kept], used[kept]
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
    lines, short = lines[kept], counts < width
    other = furniture(titles, columns, leading, lines.tolist())
    if other.any():
        columns = [column.filter(~other) for column in columns]
    encoded = [column.dictionary_encode() for column in columns]
    return Grid(
        titles, encoded, lines[~other], short[~other], overlong[~other], lines[other].tolist()
    )


def _stacked(grids: Sequence[Grid]) -> Grid:
    """One under another. Columns with the same name are one column."""
    titles: dict[str, str] = {}
    for grid in grids:
        for name, title in zip(grid.names, grid.titles, strict=True):
            titles.setdefault(name.casefold(), title)
    parts: dict[str, list[pa.DictionaryArray]] = {name: [] for name in titles}
    for grid in grids:
        own = dict(zip(map(str.casefold, grid.names), grid.columns, strict=True))
        empty = pa.repeat("", len(grid)).dictionary_encode()
        for name, chunks in parts.items():
            chunks.append(own.get(name, empty))
    return Grid(
        list(titles.values()),
        [pa.concat_arrays(chunks) for chunks in parts.values()],
        np.concatenate([grid.lines for grid in grids]),
        np.concatenate([grid.short for grid in grids]),
        np.concatenate([grid.overlong for grid in grids]),
        [line for grid in grids for line in grid.left_out],
    )


def read_grid(sheets: Sequence[tuple[list[str], Iterable[Row]]], options: ReadOptions) -> Grid:
    """Takes each sheet's titles and the rows under them. It stops as soon as a limit is passed."""
    width = len({name for titles, _ in sheets for name in column_names(titles)})
    if width > MAX_COLUMNS:
        raise UnreadableFileError(f"The list has {width} columns, and the limit is {MAX_COLUMNS}.")
    most = min(options.most_rows, options.most_cells // width)
    grids, size = [], 0
    for titles, rows in sheets:
        for lines, edges, texts in _batches(rows):
            cells = pa.array(texts, pa.string())
            grids.append(_grid(titles, np.array(lines, np.int64), np.array(edges), cells))
            size += len(grids[-1])
            if size > most:
                raise UnreadableFileError(
                    f"The list has more than {most:,} rows, which is the limit for "
                    f"{width} columns. Split it into shorter lists."
                )
    return _stacked(grids)
