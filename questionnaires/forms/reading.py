"""Reads the boxes of one amount, or says what is most likely wrong with them."""

import math
from collections.abc import Mapping

from django.utils.translation import gettext as _

from questionnaires.answers import Answer
from questionnaires.questions import Amount
from questionnaires.questions.unit_options import Box, UnitOption
from scoring import inputs
from scoring.typed import AmbiguousNumber, NotANumber, read_number


class Misread(Exception):  # noqa: N818
    """A message for the person, and the box to show it at."""

    def __init__(self, box: Box, message: str, **values: object) -> None:
        self.box = box
        self.message = message % values
        super().__init__(box.name)


def read_amount(amount: Amount, option: UnitOption, boxes: Mapping[str, str]) -> Answer:
    typed = {box.name: boxes[box.name] for box in option.boxes if boxes.get(box.name)}
    if not typed:
        raise Misread(option.boxes[0], _("Enter %(noun)s"), noun=amount.noun)
    numbers = {
        box: _number(amount, box, typed[box.name]) for box in option.boxes if box.name in typed
    }
    if len(option.boxes) > 1:
        _check_parts(option, numbers)
    value = round(sum(number * box.factor for box, number in numbers.items()), 6)
    if not option.unit.low <= value <= option.unit.high:
        raise _out_of_range(amount, option, next(iter(numbers.values())))
    return Answer(value=value, unit=option.unit.name, way=option.name, typed=typed)


def _number(amount: Amount, box: Box, text: str) -> float:
    try:
        return read_number(text, box.symbols)
    except AmbiguousNumber:
        message = _("Enter %(noun)s with no commas. Use a dot for part of a number")
        raise Misread(box, message, noun=amount.noun) from None
    except NotANumber:
        raise Misread(box, _("Enter %(noun)s as a plain number"), noun=amount.noun) from None


def _check_parts(option: UnitOption, numbers: Mapping[Box, float]) -> None:
    """Refuse 5.10 feet, which could mean 5 ft 10 in or 5 ft 1 in, and 11 st 20 lb."""
    large, small = option.boxes
    if large not in numbers:
        return
    if not numbers[large].is_integer():
        message = _("%(large)s must be a whole number. Put the rest under %(small)s")
        raise Misread(large, message, large=large.label, small=small.label)
    limit = round(large.factor / small.factor)
    if not 0 <= numbers.get(small, 0) < limit:
        message = _("%(small)s must be 0 or more, and under %(limit)d")
        raise Misread(small, message, small=small.label, limit=limit)


def _out_of_range(amount: Amount, option: UnitOption, number: float) -> Misread:
    box, unit = option.boxes[0], option.unit
    if (
        amount.item is inputs.HEIGHT
        and not option.imperial
        and unit.low <= number * 100 <= unit.high
    ):
        message = _("That looks like metres. Enter your height in centimetres, like %(like)g")
        return Misread(box, message, like=round(number * 100, 1))
    for other in amount.unit_options.values():
        fits = (other.unit.low <= number * part.factor <= other.unit.high for part in other.boxes)
        if other is not option and any(fits):
            message = _("That looks like a different unit. Check it, or choose “%(unit)s”")
            return Misread(box, message, unit=other.label)
    low, high = unit.low, unit.high
    if option.imperial:
        low, high = math.ceil(low / box.factor), math.floor(high / box.factor)
    message = _("Enter %(noun)s as a number from %(low)g to %(high)s")
    return Misread(box, message, noun=amount.noun, low=low, high=f"{high:g} {box.printed}".strip())
