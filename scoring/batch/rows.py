"""What both kinds of file are read into: numbered rows of text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Row = tuple[int, list[str]]
"""The line that a row starts on, and its cells."""

MAX_COLUMNS = 2000
MAX_LINE = 1_000_000
HEADER_SEARCH_ROWS = 50


class UnreadableFileError(ValueError):
    """A file is refused. The message gives its owner the cause and the remedy."""


def check_line_length(characters: int) -> None:
    if characters > MAX_LINE:
        raise UnreadableFileError(f"A line is over the limit of {MAX_LINE:,} characters.")


@dataclass(frozen=True)
class Rows:
    """Consecutive rows of any width. A file's first are those among which its header must be."""

    lines: NDArray[np.int64]
    cells: pa.ListArray

    @classmethod
    def of(cls, rows: Iterable[Row]) -> Self:
        # One list for all the cells: a list kept for each row would busy the garbage collector.
        lines, edges = [], [0]
        texts: list[str] = []
        for line, cells in rows:
            texts += cells
            lines.append(line)
            edges.append(len(texts))
        return cls(np.array(lines), pa.ListArray.from_arrays(edges, pa.array(texts, pa.string())))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        lines = np.concatenate([part.lines for part in parts])
        return cls(lines, pa.concat_arrays([part.cells for part in parts]))

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, part: slice) -> "Rows":
        return Rows(self.lines[part], self.cells[part])

    def as_list(self) -> list[Row]:
        return list(zip(self.lines.tolist(), self.cells.to_pylist(), strict=True))
