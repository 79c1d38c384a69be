"""The units that a number can be given in: each of its own and, for the body, imperial ones."""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from scoring import inputs
from scoring.apps import site_country
from scoring.kinds import Number, Unit

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text

CM_PER_INCH = 2.54
KG_PER_POUND = 0.45359237
POUNDS_PER_STONE = 14

_UNIT_NAMES = {
    "cm": _("Centimetres"),
    "kg": _("Kilograms"),
    "percent": _("Per cent (%)"),
}
_BODY_WEIGHT = ("st_lb", "lb")
_WORDS = {"years": _("years")}


@dataclass(frozen=True)
class Box:
    """One text box, and what one of its units is worth in the option's unit."""

    name: str
    label: "Text"
    symbol: str
    factor: float = 1.0
    spellings: tuple[str, ...] = ()

    @property
    def printed(self) -> str:
        """The symbol, in the reader's language where it is a word."""
        return str(_WORDS.get(self.symbol, self.symbol))

    @property
    def symbols(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.symbol, *self.spellings)))


@dataclass(frozen=True)
class UnitOption:
    name: str
    label: "Text"
    unit: Unit
    boxes: tuple[Box, ...]
    imperial: bool = False


def _imperial(item: Number, unit: Unit) -> tuple[UnitOption, ...]:
    stem = item.name.removesuffix(f"_{unit.name}")
    inches = Box(f"{stem}_in", _("Inches"), "in", CM_PER_INCH, ("inch", "inches", '"'))
    if item is inputs.HEIGHT:
        feet = Box(f"{stem}_ft", _("Feet"), "ft", 12 * CM_PER_INCH, ("feet", "foot", "'"))
        return (UnitOption("ft_in", _("Feet and inches"), unit, (feet, inches), imperial=True),)
    if unit.name == "cm":
        return (UnitOption("in", _("Inches"), unit, (inches,), imperial=True),)
    if unit.name == "kg":
        stone = POUNDS_PER_STONE * KG_PER_POUND
        stones = Box(f"{stem}_st", _("Stones"), "st", stone, ("stone", "stones"))
        pounds = Box(f"{stem}_lb", _("Pounds"), "lb", KG_PER_POUND, ("lbs", "pounds"))
        return (
            UnitOption("st_lb", _("Stones and pounds"), unit, (stones, pounds), imperial=True),
            UnitOption("lb", _("Pounds"), unit, (pounds,), imperial=True),
        )
    return ()


@cache
def unit_options_for(item: Number) -> dict[str, UnitOption]:
    """Every one that a stored answer may be in."""
    unit_options: list[UnitOption] = []
    for unit in item.units:
        label = _UNIT_NAMES.get(unit.name, unit.symbol)
        unit_options.append(
            UnitOption(unit.name, label, unit, (Box(item.column(unit), label, unit.symbol),))
        )
        unit_options += _imperial(item, unit)
    return {option.name: option for option in unit_options}


def offered_for(item: Number) -> dict[str, UnitOption]:
    """Those that this country uses, with its usual one first."""
    country = site_country()
    offered = [
        option
        for option in unit_options_for(item).values()
        if option.name not in _BODY_WEIGHT or option.name == country.body_weight_unit
    ]
    offered.sort(key=lambda option: option.name not in country.units)
    return {option.name: option for option in offered}


def usual_option(item: Number) -> UnitOption:
    return next(iter(offered_for(item).values()))


def in_usual_unit(item: Number, value: float, unit: Unit) -> tuple[float, Box]:
    """A value in the country's usual unit, as one number: a height is in inches alone."""
    option = usual_option(item)
    box = option.boxes[-1]
    return option.unit.from_first(unit.to_first(value)) / box.factor, box
