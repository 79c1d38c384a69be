"""Rows that are no patient: totals, footers, rules and repeated headers."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scoring import inputs
from scoring.batch.rows import UnreadableFileError
from scoring.batch.titles import Meaning, Part, read_title
from scoring.kinds import Choice, Mask

_FOOTER = (
    r"(?i)^\W*(((grand |sub-?)?totals?|average|mean|count|(patient|row|record) count)\s*($|:|\d)"
    r"|total (number|patients|rows|records)|number of (patients|rows|records)|end of report"
    r"|\d+ (patients?|rows?|records?)\b|page \d|confidential\b"
    r"|(report )?(printed|generated|exported|run) (on|by|at))|^```"
)
_SURNAMES = {"Mean", "MEAN", "Count", "COUNT"}
_SEX = re.compile(r"(?i)\s*(f|m|female|male)\s*")


def _only_a_title(cell: str) -> Meaning | None:
    """A patient's own cell could say "Smoker" or "Test", but not "Weight" or "NHS number"."""
    meaning = read_title(cell)
    if not meaning or meaning.part is Part.TEST:
        return None
    return None if isinstance(meaning.item, Choice) and meaning.item is not inputs.SEX else meaning


def _is_group(title: str, cell: str, meaning: Meaning | None) -> bool:
    """Whether it is the upper row of a header again, as "HbA1c" is under "HbA1c Date"."""
    column = read_title(title) if meaning and meaning.item and title.startswith(cell) else None
    return column is not None and column.part is not Part.TEST


def _is_header(titles: Sequence[str], cells: list[str], line: int) -> bool:
    """Another table's header refuses the file: its rows would be read under the wrong titles."""
    if cells == titles:
        return True
    meanings = [_only_a_title(cell) for cell in cells]
    if sum(map(bool, meanings)) < 2:
        return any(map(_is_group, titles, cells, meanings))
    for title, cell, meaning in zip(titles, cells, meanings, strict=True):
        is_same = cell.strip().casefold() in title.casefold() or meaning == read_title(title)
        if meaning and not is_same:
            raise UnreadableFileError(
                f"Line {line} starts another table, with {cell.strip()!r} under {title!r}. "
                "Give each table a sheet or a file of its own."
            )
    return True


def furniture(
    titles: Sequence[str],
    columns: Sequence[pa.StringArray],
    leading: pa.StringArray,
    lines: Sequence[int],
) -> Mask:
    """`leading` is the first cell of each row that holds anything."""

    def cells_of(rows: np.ndarray) -> Iterator[tuple[Any, ...]]:
        return zip(rows, *(column.take(rows).to_pylist() for column in columns), strict=True)

    found = np.zeros(len(lines), dtype=bool)
    for row, *cells in cells_of(np.flatnonzero(pc.match_substring_regex(leading, _FOOTER))):
        found[row] = not (_SURNAMES.intersection(cells) and any(map(_SEX.fullmatch, cells)))
    wordy = np.flatnonzero(~found)
    for column in columns:
        wordy = wordy[~np.asarray(pc.match_substring_regex(column.take(wordy), r"^\s*[<>]?\d"))]
    for row, *cells in cells_of(wordy):
        is_rule = not any(map(str.isalnum, "".join(cells)))
        found[row] = is_rule or _is_header(titles, cells, lines[row])
    return found
