"""Scoring one person with some of their answers changed."""

from collections.abc import Mapping, Sequence

import numpy as np

from scoring import inputs
from scoring.kinds import Floats, Input
from scoring.model import Model
from scoring.people import People
from scoring.published.egfr import egfr
from scoring.survey import waist_line

Changes = Mapping[Input, float]
"""Numbers in their first unit, and codes by position."""


def value(person: People, item: Input) -> float:
    return float((egfr(person) if item is inputs.EGFR else person[item])[0])


def rests_on(model: Model, person: People, item: Input) -> bool:
    """The model reads this input, and the person answered it."""
    return (item in model.needs or item in model.uses) and not np.isnan(value(person, item))


def risks_with(model: Model, person: People, variations: Sequence[Changes]) -> Floats:
    """The person's risk under each set of changes, scored as one batch."""
    # eGFR is held as it stands, or a change of age or sex would work it out afresh from creatinine.
    changed = {inputs.EGFR}.union(*variations)
    columns = {}
    for item in changed:
        own = value(person, item)
        columns[item] = [changes.get(item, own) for changes in variations]
    copies = person.take(np.zeros(len(variations), dtype=int))
    return model.score(copies.replace(columns)).value


def weight_at_bmi(person: People, bmi: float) -> float:
    return bmi * (value(person, inputs.HEIGHT) / 100) ** 2


def at_weight(person: People, weight: float) -> Changes:
    """The same person settled at another weight, and not someone who has just lost some.

    Earlier weights move in proportion, so that no model reads a fall. Weight at 25 moves only as
    far as it must, since undoing a gain is part of the change. Anything unknown stays unknown.
    """
    now = value(person, inputs.WEIGHT)
    scale, at_25 = weight / now, value(person, inputs.WEIGHT_AT_25)
    return {
        inputs.WEIGHT: weight,
        inputs.WAIST: value(person, inputs.WAIST) + waist_line(person).per_kg * (weight - now),
        inputs.WEIGHT_YEAR_AGO: value(person, inputs.WEIGHT_YEAR_AGO) * scale,
        inputs.HEAVIEST_WEIGHT: value(person, inputs.HEAVIEST_WEIGHT) * scale,
        inputs.WEIGHT_AT_25: float(np.clip(weight, at_25 * min(scale, 1), at_25)),
    }
