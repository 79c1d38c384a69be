"""A factor that explains a figure, and the common kinds of factor."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto

import numpy as np

from scoring import inputs
from scoring.explanation.variation import Changes, value
from scoring.kinds import Choice, Input, Number
from scoring.people import People


class Direction(Flag):
    RAISES = auto()
    LOWERS = auto()
    EITHER = RAISES | LOWERS


@dataclass(frozen=True, kw_only=True)
class Factor:
    name: str
    label: str
    comparison: str
    answers: tuple[Input, ...]
    """It counts if the model reads one of these and the person answered it."""
    reference: Callable[[People], Changes]
    applies: Callable[[People], bool] = lambda person: True
    changeable: bool = False
    shown_if: Direction = Direction.EITHER


def set_to(*targets: tuple[Input, float]) -> Callable[[People], Changes]:
    """Only answered inputs move, so that a comparison never adds what the person did not say."""
    return lambda person: {
        item: target for item, target in targets if not np.isnan(value(person, item))
    }


def condition(
    name: str, label: str, comparison: str, *items: Input, changeable: bool = False
) -> Factor:
    """Having any of these. A medicine goes with its condition, so it is never blamed alone."""
    return Factor(
        name=name,
        label=label,
        comparison=comparison,
        answers=items,
        reference=set_to(*((item, 0.0) for item in items)),
        applies=lambda person: any(value(person, item) > 0 for item in items),
        changeable=changeable,
        shown_if=Direction.RAISES,
    )


def answer(
    name: str,
    label: str,
    comparison: str,
    item: Choice,
    *,
    given: tuple[str, ...],
    against: str,
    changeable: bool = False,
    shown_if: Direction = Direction.EITHER,
) -> Factor:
    return Factor(
        name=name,
        label=label,
        comparison=comparison,
        answers=(item,),
        reference=set_to((item, item.position(against))),
        applies=lambda person: bool(person.among(item, *given)[0]),
        changeable=changeable,
        shown_if=shown_if,
    )


def reading(
    label: str, comparison: str, item: Number, usual: float, *, too_low: float = 0
) -> Factor:
    """A measurement. One that is too low to be healthy earns no praise."""
    return Factor(
        name=item.name,
        label=label,
        comparison=comparison,
        answers=(item,),
        reference=set_to((item, usual)),
        applies=lambda person: value(person, item) >= too_low,
        changeable=item not in (inputs.EGFR, inputs.PULSE, inputs.WBC),
    )
