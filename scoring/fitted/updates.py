"""Each measurement that is known updates the log odds that the answers gave.

The updates run in a fixed order, and one whose measurement is unknown is skipped. So any subset
gives a figure, and none at all leaves the answers' figure exactly as it was. No weight is
negative, so whatever never lowers the answers' figure never lowers the updated one.
"""

import numpy as np

from scoring import inputs
from scoring.fitted.curves import Basis, Curve
from scoring.fitted.factors import ETHNICITY, MALE, Predictor, as_answered
from scoring.fitted.parameters import Update
from scoring.kinds import Floats, Number
from scoring.people import People


def _measured(item: Number, *knots: float) -> Predictor:
    """The knots are in the input's first unit, and run the way that risk rises."""
    return as_answered(item, *knots, never_falls=True)


_AST_OVER_ALT = Curve(
    "AST over ALT",
    lambda people: people[inputs.AST] / people[inputs.ALT],
    (1.6, 1.1, 0.6),
    never_falls=True,
)

MEASUREMENTS = (
    _measured(inputs.HDL, 2.2, 1.5, 1.1, 0.7),
    _measured(inputs.TRIGLYCERIDES, 0.6, 1.2, 2, 4, 8),
    _measured(inputs.ALT, 12, 20, 35, 70),
    Predictor(inputs.AST.name, (inputs.AST,), (_AST_OVER_ALT,)),
    _measured(inputs.GGT, 10, 20, 35, 80),
    _measured(inputs.WBC, 4, 7, 12),
    _measured(inputs.SBP, 100, 130, 180),
    _measured(inputs.RANDOM_GLUCOSE, 4.5, 5.3, 6, 7, 8.5, 11.1),
    _measured(inputs.FASTING_GLUCOSE, 5, 5.6, 6.1, 6.5, 7),
)
"""Chosen by cross-validation inside NHANES 1999–2012. docs/fitting.md says what was left out."""

UPDATED = ("undiagnosed_diabetes", "raised_blood_sugar")

_CONTEXT = (*as_answered(inputs.AGE, 20, 80).curves, MALE, *ETHNICITY.curves)
"""What is usual for a measurement depends on these."""
BASES = {each.name: Basis((*each.curves, *_CONTEXT)) for each in MEASUREMENTS}


def read_ramps(name: str, people: People, typical: dict[str, float]) -> Floats:
    """A column for each person, with NaN in it only if the measurement is unknown."""
    basis = BASES[name]
    ramps = basis.ramps(basis.read(people))
    usual = np.array([[typical.get(ramp, np.nan)] for ramp in basis.names])
    return np.where(np.isnan(ramps), usual, ramps)


def apply(name: str, update: Update, ramps: Floats, answers: Floats, so_far: Floats) -> Floats:
    rises = np.array([update.rises[ramp] for ramp in BASES[name].names])
    updated = update.base + update.answers * answers + update.earlier * (so_far - answers)
    updated += rises @ ramps
    return np.where(np.isnan(updated), so_far, updated)


def updated(
    log_odds: Floats, people: People, updates: dict[str, Update], typical: dict[str, float]
) -> Floats:
    so_far = log_odds
    for each in MEASUREMENTS:
        if each.name in updates and people.has_column(each.inputs[0]):
            ramps = read_ramps(each.name, people, typical)
            so_far = apply(each.name, updates[each.name], ramps, log_odds, so_far)
    return so_far
