"""Finding the header under any title, and which input each of its columns holds."""

import re
from collections.abc import Collection, Sequence

from scoring import inputs
from scoring.batch.rows import HEADER_SEARCH_ROWS, MAX_COLUMNS, Row, UnreadableFileError
from scoring.kinds import Number
from scoring.typed import squashed

NO_HEADER = (
    f"None of the first {HEADER_SEARCH_ROWS} rows is a header. "
    "It must name inputs, such as age, sex, height_cm and weight_kg."
)


def key(title: str) -> str:
    """`HbA1c (mmol/mol)` and `hba1c_mmol_mol` have the same key."""
    return re.sub(r"\W", "", squashed(title).replace("%", "percent").replace("μ", "u"))


_COLUMNS = {key(column): column for column in inputs.BY_COLUMN} | {
    key(f"{item.name} {item.units[0].symbol}"): item.name
    for item in (inputs.AGE, inputs.AGE_AT_DIAGNOSIS, inputs.EGFR)
}
_WITHOUT_UNIT = {
    key(item.name.removesuffix(f"_{item.units[0].name}")): item
    for item in inputs.ALL
    if isinstance(item, Number) and item.units[0].symbol
}


def inputs_named(cells: Sequence[str]) -> int:
    return len({key(cell) for cell in cells[:MAX_COLUMNS]} & _COLUMNS.keys())


def best_header(rows: Sequence[Row]) -> tuple[int, int]:
    """The most inputs that any of these rows names, and the position of the first such row."""
    counts = [inputs_named(cells) for _, cells in rows] or [0]
    return max(counts), counts.index(max(counts))


def locate_columns(header: Row, extra: Collection[str] = ()) -> dict[str, int]:
    """The position of each input's column, and of those extra ones that are there."""
    line, titles = header
    if len(titles) > MAX_COLUMNS:
        raise UnreadableFileError(
            f"Line {line} has {len(titles)} columns, and the limit is {MAX_COLUMNS}."
        )
    wanted = _COLUMNS | {key(name): name for name in extra}
    positions: dict[str, int] = {}
    for position, title in enumerate(titles):
        column = wanted.get(key(title))
        if column in positions:
            raise UnreadableFileError(
                f"Line {line}: columns {positions[column] + 1} and {position + 1} are both "
                f"{column}. Remove or rename one."
            )
        if column:
            positions[column] = position

    # Passing an `hba1c` column through unread would hide a result from the advice.
    for title in titles:
        item = _WITHOUT_UNIT.get(key(title))
        if item and positions.keys().isdisjoint(item.columns):
            raise UnreadableFileError(
                f"Line {line}: the column {title.strip()!r} does not say its unit. "
                f"Rename it {' or '.join(item.columns)}."
            )
    return positions
