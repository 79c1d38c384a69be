"""Pairs of values that are each plausible and cannot both be true."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from scoring import inputs
from scoring.kinds import Choice, Input, Number
from scoring.people import Record
from scoring.text import gettext_noop as _


@dataclass(frozen=True)
class Conflict:
    first: Number
    second: Number
    holds: Callable[[Any, Any], Any]
    """Takes both in their first units, as numbers or as arrays."""
    note: str
    message: str
    if_yes_to: Choice | None = None
    """It is a conflict only after this answer."""


def _impossible_bmi(weight: Any, height: Any) -> Any:
    bmi = weight / (height / 100) ** 2
    return (bmi < 10) | (bmi > 120)


CONFLICTS = (
    *(
        Conflict(
            weight,
            inputs.HEIGHT,
            _impossible_bmi,
            "give a BMI outside 10 to 120",
            _("This weight does not fit the height you gave. Check the numbers and the units"),
        )
        for weight in (inputs.WEIGHT, inputs.WEIGHT_AT_DIAGNOSIS)
    ),
    Conflict(
        inputs.AGE_AT_DIAGNOSIS,
        inputs.AGE,
        lambda diagnosed, age: diagnosed > age,
        "put the diagnosis in the future",
        _("This cannot be more than your age now"),
    ),
    Conflict(
        inputs.HDL,
        inputs.TOTAL_CHOLESTEROL,
        lambda hdl, total: hdl >= total,
        "put HDL at or over total cholesterol",
        _("HDL must be less than your total cholesterol. Check both numbers"),
    ),
    Conflict(
        inputs.DBP,
        inputs.SBP,
        lambda diastolic, systolic: diastolic >= systolic,
        "put diastolic at or over systolic pressure",
        _("The top number must be more than the bottom number. Check which is which"),
    ),
)


AT_ONE_SITTING = (
    Conflict(
        inputs.AGE_AT_DIAGNOSIS,
        inputs.AGE,
        # Ages are whole years, so a diagnosis last month can be a year of age ago.
        lambda diagnosed, age: age - diagnosed >= 2,
        "put a new diagnosis over a year ago",
        _(
            "You said you were told in the past year, but these ages are further apart than that. "
            "Check this age, or go back and change that answer"
        ),
        if_yes_to=inputs.NEWLY_DIAGNOSED,
    ),
    Conflict(
        inputs.HEAVIEST_WEIGHT,
        inputs.WEIGHT,
        # Half a kilogram allows for rounding between stones and kilograms.
        lambda heaviest, now: heaviest < now - 0.5,
        "put the heaviest weight under today's",
        _("The most you have weighed cannot be less than your weight now. Check both numbers"),
    ),
)
"""Refused on a form. A file gets a note, since its values may date from different times."""


def _value(record: Record, item: Number) -> float:
    for unit in item.units:
        if (value := record.get(item.column(unit))) is not None:
            return unit.to_first(float(value))
    return float("nan")


def conflict_in(record: Record, among: Collection[Input]) -> Conflict | None:
    """The first conflict in one person's values that involves one of these inputs."""
    for conflict in (*CONFLICTS, *AT_ONE_SITTING):
        if conflict.if_yes_to and record.get(conflict.if_yes_to.name) != "yes":
            continue
        if (conflict.first in among or conflict.second in among) and conflict.holds(
            _value(record, conflict.first), _value(record, conflict.second)
        ):
            return conflict
    return None
