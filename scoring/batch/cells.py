"""One column of text as numbers, with the cause of each cell that cannot be read."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scoring import inputs
from scoring.kinds import Choice, Floats, Mask, Number, Privacy, Unit
from scoring.typed import AmbiguousNumber, NotACode, likely_unit, read_code, read_number, squashed

_UNKNOWN = {"", "na", "n/a", "null", "unknown", "notknown", "don'tknow", "don’tknow", "declined"}
_YES_OR_NO = Choice("extra", "An extra column", privacy=Privacy.OPERATIONAL)
_METRES = (0.9, 2.5)


def _amount(item: Number, unit: Unit, text: str) -> float:
    try:
        value = read_number(text, (unit.symbol,))
    except AmbiguousNumber:
        # No range spans a factor of 1,000, so at most one reading of 1,234 is plausible.
        value = read_number(text.replace(",", "."), (unit.symbol,))
        if value < unit.low:
            value = read_number(text.replace(",", ""), (unit.symbol,))
    if unit.low <= value <= unit.high:
        return value
    cause = f"is outside {unit.low:g} to {unit.high:g}"
    if other := likely_unit(item, unit, value):
        cause += f" and looks like {other.symbol}"
    elif item is inputs.HEIGHT and _METRES[0] <= value <= _METRES[1]:
        cause += " and looks like metres"
    raise ValueError(cause)


def _code(item: Choice, text: str) -> float:
    return item.position(read_code(item, text))


def _number_or_yes_no(text: str) -> float:
    with suppress(NotACode):
        return _code(_YES_OR_NO, text)
    return read_number(text)


class ColumnReader:
    """Reads an input's column by name; any other name holds any number, or yes and no."""

    def __init__(self, column: str) -> None:
        item = inputs.BY_COLUMN.get(column)
        self._parse: Callable[[str], float] = _number_or_yes_no
        self._range = (-np.inf, np.inf)
        if isinstance(item, Choice):
            self._parse, self._range = partial(_code, item), (np.nan, np.nan)
        elif isinstance(item, Number):
            unit = item.units[item.columns.index(column)]
            self._parse, self._range = partial(_amount, item, unit), (unit.low, unit.high)
        self._cell = lru_cache(maxsize=4096)(self._read_cell)

    def _read_cell(self, text: str) -> float | str:
        try:
            return np.nan if squashed(text) in _UNKNOWN else self._parse(text)
        except ValueError as error:
            return str(error)

    def read(self, column: pa.DictionaryArray) -> tuple[Floats, dict[str, Mask]]:
        """The values, NaN where unknown or bad, and the bad rows by cause."""
        texts, rows = column.dictionary, column.indices.to_numpy()
        # Plain numbers in range are nearly every cell, and need no trip through Python.
        plain = pc.match_substring_regex(texts, r"^[0-9]{1,30}(\.[0-9]+)?$")
        values = np.array(pc.if_else(plain, texts, "nan").cast(pa.float64()))
        others = np.flatnonzero(~((values >= self._range[0]) & (values <= self._range[1])))
        bad: dict[str, Mask] = {}
        for position, text in zip(others, texts.take(others).to_pylist(), strict=True):
            value = self._cell(text)
            if isinstance(value, str):
                if value not in bad:
                    bad[value] = np.zeros(len(texts), dtype=bool)
                bad[value][position] = True
            values[position] = np.nan if isinstance(value, str) else value
        return values[rows], {cause: mask[rows] for cause, mask in bad.items()}
