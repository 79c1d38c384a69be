"""Values at the time of a diagnosis of diabetes, and the exclusions that rest on them."""

from dataclasses import dataclass

import numpy as np

from scoring import inputs
from scoring.kinds import Floats, Mask, Number
from scoring.model import Exclusion, Note
from scoring.people import People

UNDIAGNOSED = Exclusion(
    "for people with diabetes", lambda people: people.among(inputs.DIABETES, "none")
)


def diagnosed_outside(youngest: int, oldest: int) -> Exclusion:
    def applies(people: People) -> Mask:
        age = np.floor(people[inputs.AGE_AT_DIAGNOSIS])
        return (age < youngest) | (age > oldest)

    return Exclusion(f"for diagnosis at ages {youngest} to {oldest}", applies)


@dataclass(frozen=True)
class Recalled:
    """A value at diagnosis in its first unit, or today's where that is unknown."""

    values: Floats
    notes: tuple[Note, Note]


def bmi_at_diagnosis(people: People) -> Recalled:
    then = people.bmi_at(people[inputs.WEIGHT_AT_DIAGNOSIS])
    values = np.where(np.isnan(then), people.bmi, then)
    return _recalled(values, np.isnan(then), inputs.WEIGHT_AT_DIAGNOSIS, inputs.WEIGHT)


def at_diagnosis(people: People, then: Number, now: Number) -> Recalled:
    values = np.where(people.known(then), people[then], people[now])
    return _recalled(values, ~people.known(then), then, now)


def _recalled(values: Floats, forgotten: Mask, then: Number, now: Number) -> Recalled:
    stands_in = Note(
        f"{now.name} stands in for {then.name}",
        forgotten & ~np.isnan(values),
        is_stand_in=True,
    )
    return Recalled(values, (stands_in, Note(f"needs {then.name} or {now.name}", np.isnan(values))))
