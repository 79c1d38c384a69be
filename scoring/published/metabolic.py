"""The metabolic syndrome's limits (ATP III), which Framingham and the CMDS stages share."""

import numpy as np

from scoring import inputs
from scoring.kinds import Floats, Mask, Number
from scoring.people import People


def _mg_dl(people: People, item: Number) -> Floats:
    # The limits are published in mg/dL only. Rounding removes the conversion's binary noise.
    return np.round(people.in_unit(item, "mg_dl"), 6)


def large_waist(people: People) -> Mask:
    return people[inputs.WAIST] >= np.where(people.among(inputs.SEX, "male"), 102, 88)


def raised_pressure(people: People) -> Mask:
    return (people[inputs.SBP] >= 130) | (people[inputs.DBP] >= 85) | people.yes(inputs.BP_MEDICINE)


def low_hdl(people: People) -> Mask:
    return _mg_dl(people, inputs.HDL) < np.where(people.among(inputs.SEX, "male"), 40, 50)


def raised_triglycerides(people: People) -> Mask:
    return _mg_dl(people, inputs.TRIGLYCERIDES) >= 150


def raised_fasting_glucose(people: People) -> Mask:
    return _mg_dl(people, inputs.FASTING_GLUCOSE) >= 100
