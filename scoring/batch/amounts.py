"""Measurements as records hold them: `84.2 kg`, `13st 4lb`, `58y`, `>60` and `190/125`."""

import re
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scoring import inputs
from scoring.batch.cells import Cell, Cells, is_unknown, without_exponent
from scoring.batch.units import WrittenUnit, key, units_by_key, written_units
from scoring.kinds import Floats, Number, Unit
from scoring.typed import AmbiguousNumber, NotANumber, likely_unit, read_number

LOWER_IS_WORSE = (inputs.EGFR, inputs.HDL)
_EXAMPLES = {"ft": "5 ft 7 in", "st": "12 st 7 lb"}
DANGEROUS_WHEN_LOW = (inputs.FASTING_GLUCOSE, inputs.RANDOM_GLUCOSE, inputs.SBP, inputs.PULSE)
_MOST_OF_A_COLUMN = 0.75
_FURTHEST = 3
"""A value this many times beyond the plausible range is a slip or a code for "missing"."""

_BOUNDS: dict[str, float] = {
    "<": -1,
    "less than": -1,
    "under": -1,
    ">": 1,
    "greater than": 1,
    "over": 1,
}
_BOUNDS |= {"<=": -0.0001, "≤": -0.0001, ">=": 0.0001, "≥": 0.0001}
_AMOUNT = re.compile(rf"({'|'.join(_BOUNDS)})? ?([+-]?[\d.,]+) ?(\D.*)?")
_LABORATORY_FLAG = re.compile(
    r"^(hh?|ll?) |( \(?(hh?|ll?|high|low|abnormal|normal)\)?|(?<=\d)(hh?|ll?)| ?[*!]+)$"
)
# Meters show these in place of a number. Makers' limits differ, and these are the narrowest.
_OFF_THE_METER = {"hi": ">27.8 mmol/l", "lo": "<1.1 mmol/l"}
_FEET = re.compile(
    r"(\d) ?(?:ft|feet|foot|['’\u2032]) ?(?:([\d.]+) ?(?:in|ins|inches|[\"”″]|'')?)?"
)
_STONES = re.compile(r"(\d\d?) ?(?:st|stones?) ?(?:([\d.]+) ?(?:lbs?|pounds)?)?")
_YEARS_AND_MONTHS = re.compile(r"(?:(\d+) ?y[a-z]* ?)?(?:(\d+) ?(?:m|mo|mths?|months?))")
_INFANT = re.compile(r"\d\d? ?(?:w|wks?|weeks?|d|days?)")


class Amount(NamedTuple):
    number: float
    unit: WrittenUnit | None = None
    bound: float = 0
    """Negative for "less than" and positive for "more than"."""
    thousands: bool = False
    """Written as 1,234, so it may be a thousand times the number."""


def _in_two_units(item: Number, text: str) -> Amount | None:
    units = written_units(item)
    for pattern, small, in_one in ((_FEET, "in", 12), (_STONES, "lb", 14)):
        if small in units and (found := pattern.fullmatch(text)):
            rest = read_number(found[2] or "0")
            if rest >= in_one:
                raise NotANumber("is not a number")
            return Amount(int(found[1]) * in_one + rest, units[small])
    if "years" in units and (found := _YEARS_AND_MONTHS.fullmatch(text)):
        return Amount(int(found[1] or 0) + int(found[2]) // 12, units["years"])
    return Amount(0, units["years"]) if "years" in units and _INFANT.fullmatch(text) else None


def _parse(item: Number, text: str) -> Amount:
    text = _LABORATORY_FLAG.sub("", " ".join(without_exponent(text[:100]).casefold().split()))
    if item in inputs.GLUCOSE_TESTS:
        text = _OFF_THE_METER.get(text, text)
    if amount := _in_two_units(item, text):
        return amount
    found = _AMOUNT.fullmatch(text.replace("\N{FULLWIDTH FULL STOP}", "."))
    if not found:
        raise NotANumber("is not a number")
    sign, digits, symbol = found.groups("")
    unit = units_by_key(item).get("in" if symbol in ('"', "”") else key(symbol))
    if symbol and not unit:
        is_unit = re.fullmatch(r"[^\W\d]+/[^\W\d]+", symbol)
        raise NotANumber("is in a unit that is not known" if is_unit else "is not a number")
    try:
        return Amount(read_number(digits), unit, _BOUNDS.get(sign, 0))
    except AmbiguousNumber:
        return Amount(read_number(digits.replace(",", ".")), unit, _BOUNDS.get(sign, 0), True)


def _implausible(item: Number, unit: Unit, value: float) -> Cell:
    place = item.units.index(unit)
    cause = f"is outside {unit.low:g} to {unit.high:g}"
    if other := likely_unit(item, unit, value):
        cause += f" and looks like {other.symbol}"
    elif item is inputs.HEIGHT and unit.low <= value * 100 <= unit.high:
        cause += " and looks like metres"
    is_test = item in inputs.DATE_OF
    too_high = unit.high < value < unit.high * _FURTHEST and value != 999
    if too_high and (is_test or item in (inputs.WEIGHT, inputs.BMI)):
        return Cell(unit=place, fault=cause, doubtful=value)
    # An HbA1c of 11 mmol/mol, or of 97%, is most likely a result in the other unit.
    if is_test and other and value != 999:
        return Cell(unit=place, fault=cause, doubtful=unit.from_first(other.to_first(value)))
    if is_test and unit.low / _FURTHEST < value < unit.low:
        return Cell(unit=place, fault=cause, doubtful=value)
    return Cell(unit=place, fault=cause)


def _cell(item: Number, amount: Amount, written: WrittenUnit) -> Cell:
    unit, number = written.held_in, amount.number
    place = item.units.index(unit)
    if written.name in ("ft", "st") and number % 1:
        return Cell(unit=place, fault=f"has a decimal point: write it as {_EXAMPLES[written.name]}")
    if amount.thousands and number * written.factor < unit.low:
        number = round(number * 1000)
    # Just inside a bound, by the last digit that a laboratory reports.
    number += int(amount.bound) * (1 if number >= 15 else 0.1 if number >= 1 else 0.01)
    value = round(number * written.factor, 9)
    if amount.bound < 0 and 0 < value < unit.low and item in inputs.DATE_OF:
        return Cell(unit=place, fault=f"is under {unit.low:g}", doubtful=value)
    if not unit.low <= value <= unit.high:
        return _implausible(item, unit, value)
    if amount.bound and (amount.bound < 0) == (item in LOWER_IS_WORSE):
        return Cell(unit=place, fault="is only a bound, and may be far worse", doubtful=value)
    if amount.bound < 0 and item in DANGEROUS_WHEN_LOW:
        return Cell(unit=place, fault="is only a bound, and may be far lower", doubtful=value)
    return Cell(value, place, is_bound=bool(amount.bound))


class AmountColumn:
    """The distinct texts of one measurement, which can be read once their unit is known."""

    def __init__(self, item: Number, texts: pa.StringArray, counts: Floats) -> None:
        self.item, self._counts = item, counts
        # Plain numbers are nearly every cell, and need no trip through Python.
        plain = pc.match_substring_regex(texts, r"^[0-9]{1,30}(\.[0-9]+)?$")
        self._numbers: Floats = np.array(pc.if_else(plain, texts, "nan").cast(pa.float64()))
        self._amounts: dict[int, Amount] = {}
        self._faults: dict[int, Cell] = {}
        others = np.flatnonzero(np.isnan(self._numbers) & (counts > 0))
        for at, text in zip(others.tolist(), texts.take(others).to_pylist(), strict=True):
            self._add(at, text)

    def _add(self, at: int, text: str) -> None:
        try:
            if not is_unknown(text):
                self._amounts[at] = amount = _parse(self.item, text)
                self._numbers[at] = np.nan if amount.unit else amount.number
        except ValueError as error:
            self._faults[at] = Cell(fault=str(error))

    @property
    def without_unit(self) -> int:
        """How many rows hold a number and no unit. Zero is a common way to write "none"."""
        return int(self._counts[self._numbers > 0].sum())

    def _share_within(self, low: float, high: float) -> float:
        within = (self._numbers >= low) & (self._numbers <= high)
        return float(self._counts[within].sum() / self.without_unit)

    def fitting_units(self) -> list[WrittenUnit]:
        """Those in which most of the numbers without a unit are usual."""
        units = written_units(self.item).values()
        return [unit for unit in units if self._share_within(*unit.usual) >= _MOST_OF_A_COLUMN]

    def mostly_implausible(self, unit: WrittenUnit) -> bool:
        low, high = unit.held_in.low / unit.factor, unit.held_in.high / unit.factor
        return self._share_within(low, high) <= 1 - _MOST_OF_A_COLUMN

    def cells(self, unit: WrittenUnit | None) -> Cells:
        """A cell's own unit comes before the column's."""
        held_in = unit.held_in if unit else self.item.units[0]
        values = np.round(self._numbers * unit.factor, 9) if unit else self._numbers * np.nan
        is_simple = (values >= held_in.low) & (values <= held_in.high)
        if unit and unit.name in _EXAMPLES:
            is_simple &= self._numbers % 1 == 0
        doubted = np.flatnonzero(~is_simple & ~np.isnan(self._numbers)).tolist()
        amounts = {at: Amount(self._numbers[at]) for at in doubted} | self._amounts
        cells = Cells.exact(np.where(is_simple, values, np.nan), self.item.units.index(held_in))
        for at, amount in amounts.items():
            written = amount.unit or unit
            cells.put(
                [(at, _cell(self.item, amount, written) if written else Cell(fault="has no unit"))]
            )
        place = self.item.units.index(held_in)
        return cells.put((at, cell._replace(unit=place)) for at, cell in self._faults.items())
