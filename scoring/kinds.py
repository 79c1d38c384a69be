"""The kinds of input: a choice among codes, a date, or a number in one of its units."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Amount = TypeVar("Amount", float, Floats)


class Privacy(StrEnum):
    """How a value may be treated when responses leave the service."""

    QUASI_IDENTIFIER = "quasi_identifier"  # a neighbour could know it
    SENSITIVE = "sensitive"  # a fact about health
    OPERATIONAL = "operational"  # steers a check or a model, and describes nobody
    UNRELEASED = "unreleased"  # never leaves: dates, and what no release has been assessed for


@dataclass(frozen=True, eq=False)
class Input:
    name: str
    label: str
    privacy: Privacy = field(kw_only=True)
    titles: str = field(default="", kw_only=True)
    """What lists call it, beside its name and label, with commas between."""

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """The names that it goes by in a file and in a stored result."""
        return (self.name,)


@dataclass(frozen=True)
class Term:
    """How records word a code. A text must hold one of the phrases, its words in any order.

    Any word that is in no phrase and not among the `extras` makes it another term, so that
    "passive smoker" is not taken for "smoker".
    """

    code: str
    phrases: str
    """With commas between."""
    extras: str = ""
    """Words that change nothing. `#` stands for any number."""
    unless: str = ""
    """A word that rules this code out."""


@dataclass(frozen=True, eq=False, repr=False)
class Choice(Input):
    """One of several codes, held in arrays as the code's position."""

    codes: tuple[str, ...] = ("no", "yes")
    snomed: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    loinc: str = field(default="", kw_only=True)
    terms: tuple[Term, ...] = field(default=(), kw_only=True)

    def position(self, code: str) -> float:
        return float(self.codes.index(code))


_EPOCH = date(1970, 1, 1)


def day_number(day: date) -> float:
    """Days since 1970, as NumPy and Arrow count them."""
    return float((day - _EPOCH).days)


def day_from(number: float) -> date:
    return _EPOCH + timedelta(days=int(number))


@dataclass(frozen=True, eq=False, repr=False)
class Date(Input):
    """A day: `2027-03-01` in a record, and its `day_number` in arrays."""


@dataclass(frozen=True, kw_only=True)
class Coded:
    """A measurement's clinical codes. Each is empty unless one is known that means exactly this."""

    ucum: str = ""
    loinc: str = ""
    snomed: str = ""
    snomed_self_reported: str = ""


@dataclass(frozen=True)
class Unit(Coded):
    """A unit, the plausible range in it, and its line to the input's first unit."""

    name: str
    symbol: str
    low: float
    high: float
    factor: float = 1.0
    offset: float = 0.0
    usual: tuple[float, float] | None = None
    """Where most of a list's values lie, if the plausible range cannot tell two units apart."""

    def to_first(self, amount: Amount) -> Amount:
        return (amount - self.offset) * self.factor

    def from_first(self, amount: Amount) -> Amount:
        return amount / self.factor + self.offset


@dataclass(frozen=True, eq=False, repr=False, init=False)
class Number(Input):
    """A quantity. With several units it has a column for each, such as `hba1c_percent`."""

    units: tuple[Unit, ...]

    def __init__(
        self, name: str, label: str, *units: Unit, privacy: Privacy, titles: str = ""
    ) -> None:
        super().__init__(name, label, privacy=privacy, titles=titles)
        object.__setattr__(self, "units", units)

    def unit(self, name: str) -> Unit:
        return {unit.name: unit for unit in self.units}[name]

    def column(self, unit: Unit) -> str:
        return self.name if len(self.units) == 1 else f"{self.name}_{unit.name}"

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return tuple(self.column(unit) for unit in self.units)
