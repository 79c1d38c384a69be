"""One person or a million, as a column of numbers for each input. NaN is unknown."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property, reduce
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from scoring import inputs
from scoring.derived import IMPLIED, yes_no
from scoring.kinds import Choice, Date, Floats, Input, Mask, Number, day_number

Record = Mapping[str, str | float | None]
"""One person by column name, as in a file: `{"sex": "male", "hba1c_percent": 6.1}`."""


def _encode(column: str, value: str | float | None) -> float:
    item = inputs.BY_COLUMN[column]
    if value is None:
        return np.nan
    if isinstance(item, Date):
        return day_number(date.fromisoformat(str(value)))
    return item.position(str(value)) if isinstance(item, Choice) else float(value)


class People:
    """Columns are shared and cached, so treat every array as read-only.

    Ages and the dates of results are counted from `as_of`, which is today unless it is given.
    """

    def __init__(self, columns: Mapping[str, Floats], size: int, as_of: date | None = None) -> None:
        self.columns = columns
        self.size = size
        self.as_of = as_of or date.today()  # noqa: DTZ011  (the local day is meant)
        self.exact_dates: set[Input] = set()
        """Measurements whose day is known to be exact, where their source leaves that open."""
        self._unknown: Floats = np.full(size, np.nan)
        self._values: dict[Input, Floats] = {}

    @classmethod
    def of(cls, *records: Record, as_of: date | None = None) -> Self:
        names = dict.fromkeys(name for record in records for name in record)
        values = np.array([_encode(name, record.get(name)) for name in names for record in records])
        columns = values.reshape(len(names), len(records))
        return cls(dict(zip(names, columns, strict=True)), len(records), as_of)

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, item: Input) -> Floats:
        """The value given or implied: a number in its first unit, or a code's position."""
        if item not in self._values:
            values = self.given(item)
            if item in IMPLIED:
                values = np.where(np.isnan(values), IMPLIED[item](self), values)
            self._values[item] = values
        return self._values[item]

    def given(self, item: Input) -> Floats:
        """The value as answered, leaving out what other answers imply."""
        if isinstance(item, Number) and len(item.units) > 1:
            return self.in_unit(item, item.units[0].name)
        return self.columns.get(item.name, self._unknown)

    def in_unit(self, item: Number, name: str) -> Floats:
        """The value in the named unit, unrounded, and untouched if it was given in that unit."""
        wanted = item.unit(name)
        values = self.columns.get(item.column(wanted), self._unknown)
        for unit in item.units:
            other = self.columns.get(item.column(unit))
            if unit is not wanted and other is not None:
                values = np.where(np.isnan(values), wanted.from_first(unit.to_first(other)), values)
        return values

    def at_least(self, item: Number, **limits: float) -> Mask:
        """Compare each value with the limit stated for the unit that it was given in.

        Converting first would misplace the boundary: 6.5% is 47.5 mmol/mol, under 48.
        """
        columns = {unit.name: self.columns.get(item.column(unit)) for unit in item.units}
        return self._any([v >= limits[unit] for unit, v in columns.items() if v is not None])

    def has_column(self, item: Input) -> bool:
        return not self.columns.keys().isdisjoint(item.columns)

    def known(self, item: Input) -> Mask:
        return ~np.isnan(self[item])

    def yes(self, *items: Input) -> Mask:
        """Any of these is a yes. Unknown is neither a yes nor a no."""
        return self._any([v == 1 for item in items if (v := self[item]) is not self._unknown])

    def no(self, *items: Input) -> Mask:
        """All of these are a no."""
        return reduce(np.logical_and, (np.equal(self[item], 0) for item in items))

    def any_of(self, *items: Input) -> Floats:
        """1 if any is a yes, 0 if all are a no, and otherwise unknown."""
        return yes_no(self.yes(*items), self.no(*items))

    def among(self, item: Choice, *codes: str) -> Mask:
        return self._any([self[item] == item.position(code) for code in codes])

    def _any(self, masks: list[Mask]) -> Mask:
        return reduce(np.logical_or, masks) if masks else np.zeros(self.size, dtype=bool)

    def bmi_at(self, weight: Floats) -> Floats:
        # Rounding removes binary noise only, so that 64 kg at 160 cm is 25 and not just under.
        return np.round(weight / (self[inputs.HEIGHT] / 100) ** 2, 9)

    @cached_property
    def bmi(self) -> Floats:
        """From height and weight where both are given, and otherwise as given."""
        measured = self.bmi_at(self[inputs.WEIGHT])
        return np.where(np.isnan(measured), self.given(inputs.BMI), measured)

    def days_since(self, item: Date) -> Floats:
        return day_number(self.as_of) - self[item]

    @cached_property
    def raised_glucose_ever(self) -> Floats:
        """Raised blood sugar at any time, in pregnancy or otherwise."""
        return yes_no(
            self.yes(inputs.HIGH_GLUCOSE_EVER, inputs.GESTATIONAL_DIABETES),
            self.no(inputs.HIGH_GLUCOSE_EVER),
        )

    def replace(self, changes: Mapping[Input, ArrayLike]) -> "People":
        """The same people with other values: numbers in the first unit, codes by position."""
        columns = dict(self.columns)
        for item, values in changes.items():
            for column in item.columns:
                columns.pop(column, None)
            columns[item.columns[0]] = np.broadcast_to(np.asarray(values, float), self.size)
        return People(columns, self.size, self.as_of)

    def take(self, rows: NDArray[Any] | Sequence[int]) -> "People":
        """The people at these positions, or where this mask is true."""
        columns = {name: values[rows] for name, values in self.columns.items()}
        return People(columns, len(self._unknown[rows]), self.as_of)
