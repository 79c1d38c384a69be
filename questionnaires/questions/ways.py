"""The ways to give a number: in each of its own units and, for the body, in imperial ones."""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from scoring import inputs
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
_WORDS = {"years": _("years")}


@dataclass(frozen=True)
class Box:
    """One text box, and what one of its units is worth in the way's unit."""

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
class Way:
    name: str
    label: "Text"
    unit: Unit
    boxes: tuple[Box, ...]
    imperial: bool = False


def _imperial(item: Number, unit: Unit) -> tuple[Way, ...]:
    stem = item.name.removesuffix(f"_{unit.name}")
    inches = Box(f"{stem}_in", _("Inches"), "in", CM_PER_INCH, ("inch", "inches", '"'))
    if item is inputs.HEIGHT:
        feet = Box(f"{stem}_ft", _("Feet"), "ft", 12 * CM_PER_INCH, ("feet", "foot", "'"))
        return (Way("ft_in", _("Feet and inches"), unit, (feet, inches), imperial=True),)
    if unit.name == "cm":
        return (Way("in", _("Inches"), unit, (inches,), imperial=True),)
    if unit.name == "kg":
        stone = POUNDS_PER_STONE * KG_PER_POUND
        stones = Box(f"{stem}_st", _("Stones"), "st", stone, ("stone", "stones"))
        pounds = Box(f"{stem}_lb", _("Pounds"), "lb", KG_PER_POUND, ("lbs", "pounds"))
        return (Way("st_lb", _("Stones and pounds"), unit, (stones, pounds), imperial=True),)
    return ()


@cache
def ways_to_give(item: Number) -> dict[str, Way]:
    ways: list[Way] = []
    for unit in item.units:
        label = _UNIT_NAMES.get(unit.name, unit.symbol)
        ways.append(Way(unit.name, label, unit, (Box(item.column(unit), label, unit.symbol),)))
        ways += _imperial(item, unit)
    return {way.name: way for way in ways}
