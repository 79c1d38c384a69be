"""A clinical line on one measurement, which both tests a value and states itself in words."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from scoring.kinds import Floats, Mask, Number, Unit
from scoring.people import People


def with_unit(amount: str, unit: Unit) -> str:
    return f"{amount}%" if unit.symbol == "%" else f"{amount} {unit.symbol}"


@dataclass(frozen=True, init=False)
class CutOff:
    """`CutOff(inputs.HBA1C, mmol_mol=48, percent=6.5)`. Write each limit as it is to be printed.

    A value is compared in the unit that it was given in. Converting first would misplace the
    boundary: 6.5% is 47.5 mmol/mol, under 48.
    """

    item: Number
    limits: Mapping[str, float]

    def __init__(self, item: Number, **limits: float) -> None:
        units = [unit.name for unit in item.units]
        if list(limits) != units:
            raise ValueError(f"A cut-off on {item.name} needs a limit in {', then '.join(units)}")
        object.__setattr__(self, "item", item)
        object.__setattr__(self, "limits", limits)

    @property
    def limit(self) -> float:
        """In the measurement's first unit."""
        return next(iter(self.limits.values()))

    def on(self, item: Number) -> "CutOff":
        """The same line on another measurement that has the same units."""
        return CutOff(item, **self.limits)

    def reached(self, people: People) -> Mask:
        return self._compare(people, np.greater_equal)

    def exceeded(self, people: People) -> Mask:
        return self._compare(people, np.greater)

    def under(self, people: People) -> Mask:
        return self._compare(people, np.less)

    def _compare(self, people: People, holds: Callable[[Floats, float], Mask]) -> Mask:
        columns = (people.columns.get(column) for column in self.item.columns)
        pairs = zip(columns, self.limits.values(), strict=True)
        masks = (holds(values, limit) for values, limit in pairs if values is not None)
        return reduce(np.logical_or, masks, np.zeros(len(people), dtype=bool))

    def __str__(self) -> str:
        return self.stated()

    def stated(self, only: Collection[str] = ()) -> str:
        """In each unit, or in those named in `only` if the measurement has one of them."""
        return self._in_units(only, lambda unit: str(self.limits[unit]))

    def number(self, only: Collection[str] = ()) -> str:
        """The bare limit, in the first unit that `stated` gives."""
        return str(self.limits[self._units(only)[0].name])

    def up_to(self, higher: "CutOff", only: Collection[str] = ()) -> str:
        """The band that ends just under another line, such as `42–47 mmol/mol (6.0–6.4%)`."""

        def span(unit: str) -> str:
            end = higher.limits[unit]
            return f"{self.limits[unit]}–{end - 1 if isinstance(end, int) else round(end - 0.1, 1)}"

        return self._in_units(only, span)

    def _units(self, only: Collection[str]) -> Sequence[Unit]:
        return [unit for unit in self.item.units if unit.name in only] or self.item.units

    def _in_units(self, only: Collection[str], amount: Callable[[str], str]) -> str:
        first, *others = (with_unit(amount(unit.name), unit) for unit in self._units(only))
        return " ".join((first, *(f"({other})" for other in others)))
