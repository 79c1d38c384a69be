"""What each model reads. A factor is one question, and the curves that its answer enters by.

The factors and knots were chosen by cross-validation inside NHANES 1999–2012.
"""

from dataclasses import dataclass, replace

import numpy as np

from scoring import inputs
from scoring.derived import yes_no
from scoring.fitted.curves import Basis, Curve
from scoring.kinds import Choice, Floats, Input, Mask, Number
from scoring.people import People


@dataclass(frozen=True, eq=False)
class Predictor:
    name: str
    inputs: tuple[Input, ...]
    curves: tuple[Curve, ...]
    implied_by: tuple[Input, ...] = ()
    """Finer answers that can settle it."""
    from_age: int = 0
    """Younger people are not asked."""
    required: bool = False
    optional_measurement: bool = False
    """Few people have it to hand, so its absence does not widen the range."""

    @property
    def sources(self) -> tuple[Input, ...]:
        """Everything that must be hidden for it to be unknown."""
        return (*self.inputs, *self.implied_by)

    @property
    def is_choice(self) -> bool:
        return isinstance(self.inputs[0], Choice)


def as_answered(item: Input, *knots: float, never_falls: bool = False) -> Predictor:
    curve = Curve(item.name, lambda people: people[item], knots or (0, 1), never_falls)
    return Predictor(item.name, (item,), (curve,))


def _group(item: Choice, name: str, *codes: str) -> Curve:
    """1 for these codes and 0 for the rest."""
    members = np.isin(item.codes, codes or name).astype(float)
    positions = np.arange(len(members), dtype=float)
    return Curve(f"{item.name} {name}", lambda people: np.interp(people[item], positions, members))


def _weight_over(earlier: Number, *knots: float) -> Predictor:
    """Today's weight as a multiple of an earlier one, which can only rise with weight."""
    curve = Curve(
        f"weight over {earlier.name}",
        lambda people: people[inputs.WEIGHT] / people[earlier],
        knots,
        never_falls=True,
    )
    return Predictor(earlier.name, (earlier,), (curve,))


def _younger_man(people: People) -> Floats:
    """Men's extra risk is greatest before 40, and narrows until 65."""
    return people[inputs.SEX] * np.interp(people[inputs.AGE], (40, 65), (1, 0))


def had_raised_glucose(people: People) -> Mask:
    return np.equal(people.raised_glucose_ever, 1) | people.among(inputs.RECENT_TEST, "raised")


def _raised_glucose(people: People) -> Floats:
    return yes_no(had_raised_glucose(people), people.raised_glucose_ever == 0)


def _cholesterol_medicine(people: People) -> Floats:
    medicine = people[inputs.CHOLESTEROL_MEDICINE]
    ruled_out = (people[inputs.HIGH_CHOLESTEROL] == 0) | (people[inputs.MEDICINES_COUNT] == 0)
    return yes_no(medicine == 1, (medicine == 0) | ruled_out)


def _body(*knots: float) -> Predictor:
    curve = Curve("BMI", lambda people: people.bmi, knots, never_falls=True)
    return Predictor("body", (inputs.HEIGHT, inputs.WEIGHT), (curve,), required=True)


AGE = replace(as_answered(inputs.AGE, 20, 35, 45, 55, 65, 80), required=True)
BODY = _body(18, 25, 30, 35, 42, 55)
MALE = _group(inputs.SEX, "male")
SEX = Predictor("sex", (inputs.SEX,), (MALE, Curve("younger man", _younger_man)))
ETHNICITY = Predictor(
    "ethnicity",
    (inputs.ETHNICITY,),
    (
        _group(inputs.ETHNICITY, "black", *inputs.BLACK_GROUPS),
        _group(inputs.ETHNICITY, "asian", *inputs.ASIAN_GROUPS),
        _group(inputs.ETHNICITY, "hispanic"),
        _group(inputs.ETHNICITY, "other"),
    ),
)
WAIST = Predictor(
    inputs.WAIST.name,
    (inputs.WAIST,),
    (
        Curve(
            "waist over height",
            lambda people: people[inputs.WAIST] / people[inputs.HEIGHT],
            (0.4, 0.52, 0.58, 0.64, 0.72, 0.9),
            never_falls=True,
        ),
    ),
)
RAISED_GLUCOSE = Predictor(
    "raised_glucose",
    (inputs.HIGH_GLUCOSE_EVER, inputs.GESTATIONAL_DIABETES),
    (Curve("raised glucose ever", _raised_glucose, never_falls=True),),
)
FAMILY = replace(
    as_answered(inputs.FAMILY_DIABETES, never_falls=True),
    implied_by=(
        inputs.PARENT_DIABETES,
        inputs.MOTHER_DIABETES,
        inputs.FATHER_DIABETES,
        inputs.SIBLING_DIABETES,
    ),
)
HIGH_BLOOD_PRESSURE = as_answered(inputs.HIGH_BLOOD_PRESSURE, never_falls=True)
HEART_DISEASE = as_answered(inputs.HEART_DISEASE, never_falls=True)
CHOLESTEROL_MEDICINE = Predictor(
    inputs.CHOLESTEROL_MEDICINE.name,
    (inputs.CHOLESTEROL_MEDICINE,),
    (Curve(inputs.CHOLESTEROL_MEDICINE.name, _cholesterol_medicine, never_falls=True),),
    implied_by=(inputs.HIGH_CHOLESTEROL,),
)
MEDICINES = as_answered(inputs.MEDICINES_COUNT, 0, 1, 3)
GENERAL_HEALTH = as_answered(inputs.GENERAL_HEALTH, 0, 2, 4, never_falls=True)
EDUCATION = as_answered(inputs.EDUCATION, 0, 3)
SMOKING = Predictor(inputs.SMOKING.name, (inputs.SMOKING,), (_group(inputs.SMOKING, "current"),))
ACTIVE = replace(as_answered(inputs.ACTIVE), implied_by=(inputs.ACTIVE_WEEKLY, inputs.ACTIVE_DAILY))
PULSE = replace(
    as_answered(inputs.PULSE, 50, 70, 85, 110, never_falls=True), optional_measurement=True
)
# NHANES asks for it from 27.
WEIGHT_AT_25 = replace(_weight_over(inputs.WEIGHT_AT_25, 0.9, 1.5, 2), from_age=27)
HEAVIEST_WEIGHT = _weight_over(inputs.HEAVIEST_WEIGHT, 0.7, 1)

CONTEXT = (*AGE.curves, *BODY.curves, MALE, *ETHNICITY.curves)
"""What an unknown answer is estimated from."""

_SCREENING = (
    AGE,
    SEX,
    _body(18, 55),  # beside the waist, a straight line does as well as a curve
    RAISED_GLUCOSE,
    ETHNICITY,
    WAIST,
    FAMILY,
    HIGH_BLOOD_PRESSURE,
    CHOLESTEROL_MEDICINE,
    MEDICINES,
    GENERAL_HEALTH,
    EDUCATION,
    SMOKING,
    ACTIVE,
    PULSE,
)

FACTORS: dict[str, tuple[Predictor, ...]] = {
    "undiagnosed_diabetes": _SCREENING,
    "raised_blood_sugar": (*_SCREENING, WEIGHT_AT_25, HEAVIEST_WEIGHT),
    "diabetes_10y": (
        # The cohort holds survivors only, which would make risk seem to fall after 55.
        replace(as_answered(inputs.AGE, 26, 40, 55, 69, never_falls=True), required=True),
        replace(SEX, curves=(MALE,)),
        BODY,
        ETHNICITY,
        FAMILY,
        HIGH_BLOOD_PRESSURE,
        HEART_DISEASE,
        EDUCATION,
        SMOKING,
    ),
}
"""By model."""


def basis_of(factors: tuple[Predictor, ...]) -> Basis:
    return Basis((*(curve for factor in factors for curve in factor.curves), *CONTEXT))
