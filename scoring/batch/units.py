"""The units that lists are written in, which are more than the inputs are held in."""

import re
from dataclasses import dataclass
from functools import cache

from scoring.kinds import Number, Unit
from scoring.typed import squashed

# By an input's own unit: other units, and how many of its own each one is.
_CONVERTED = {
    "cm": {"m": 100, "in": 2.54, "ft": 30.48},
    "kg": {"lb": 0.45359237, "st": 6.35029318},
}
_SPELLINGS = {
    "cm": "cms centimetres centimeters",
    "m": "metres meters metre",
    "in": "ins inch inches",
    "ft": "feet foot ftin feetinches feetandinches",
    "kg": "kgs kilos kilograms",
    "lb": "lbs pounds",
    "st": "stone stones stlb stlbs stonesandpounds",
    "years": "y yr yrs year yearsold",
    "percent": "dcct ngsp percentage",
    "mmol_mol": "ifcc mmolmolhb internationalfederationofclinicalchemistryandlaboratorymedicine",
    "umol_l": "micromoll",
    "u_l": "iul unitsl",
    "10e9_l": "x109l x10e9l 103ul x103ul 10e3ul x10e3ul kul",
    "bpm": "min beatsmin beatsperminute",
    "ml_min": "mlmin173m2 mlmin173 mlmin173m per173squaremetres ckdepi mdrd",
}


def key(text: str) -> str:
    """`HbA1c (mmol/mol)` and `hba1c_mmol_mol` have the same key."""
    return re.sub(r"\W", "", squashed(text).replace("%", "percent").replace("μ", "u"))


@dataclass(frozen=True)
class WrittenUnit:
    name: str
    symbol: str
    held_in: Unit
    factor: float = 1

    @property
    def usual(self) -> tuple[float, float]:
        low, high = self.held_in.usual or (self.held_in.low, self.held_in.high)
        return low / self.factor, high / self.factor


@cache
def written_units(item: Number) -> dict[str, WrittenUnit]:
    units = {unit.name: WrittenUnit(unit.name, unit.symbol, unit) for unit in item.units}
    first = item.units[0]
    for name, factor in _CONVERTED.get(first.name, {}).items():
        units[name] = WrittenUnit(name, name, first, factor)
    return units


@cache
def units_by_key(item: Number) -> dict[str, WrittenUnit]:
    return {
        key(spelling): unit
        for name, unit in written_units(item).items()
        for spelling in (name, unit.symbol or name, *_SPELLINGS.get(name, "").split())
    }
