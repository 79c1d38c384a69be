"""What one person's tests and readings changed in a figure of ours."""

from typing import TypedDict

import numpy as np

from scoring.explanation.variation import rests_on, risks_with
from scoring.fitted.factors import PULSE
from scoring.fitted.updates import MEASUREMENTS, UPDATED
from scoring.model import Model
from scoring.people import People


class Step(TypedDict):
    label: str
    risk: float


def steps(model: Model, person: People) -> list[Step]:
    """The figure from the answers alone, then as each measurement is added. Empty with none."""
    items = [each.inputs[0] for each in (PULSE, *MEASUREMENTS)] if model.name in UPDATED else []
    given = [item for item in items if rests_on(model, person, item)]
    if not given:
        return []
    hidden = [dict.fromkeys(given[added:], np.nan) for added in range(len(given) + 1)]
    labels = ["Answers alone", *(item.label for item in given)]
    risks = risks_with(model, person, hidden)
    return [Step(label=label, risk=float(risk)) for label, risk in zip(labels, risks, strict=True)]
