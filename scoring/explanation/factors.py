"""The factors that a figure is explained by, and whom each is compared with.

A model fitted to a survey can show anything in either direction: illness makes people lose weight
and stop smoking. A factor is shown only in the direction that cannot read as advice to do harm.
"""

import numpy as np

from scoring import inputs
from scoring.advice.cut_offs import CutOffs
from scoring.explanation.factor import Direction, Factor, answer, condition, reading, set_to
from scoring.explanation.variation import Changes, at_weight, value, weight_at_bmi
from scoring.guidelines.common.weight import (
    LARGE_WAIST_TO_HEIGHT,
    overweight_bmi,
    weight_loss_could_harm,
)
from scoring.people import People
from scoring.survey import waist_line
from scoring.text import gettext_noop as _

_EARLIER_WEIGHTS = (inputs.WEIGHT_YEAR_AGO, inputs.WEIGHT_AT_25, inputs.HEAVIEST_WEIGHT)
_RELATIVES = (inputs.FAMILY_DIABETES, inputs.PARENT_DIABETES, inputs.SIBLING_DIABETES)


def _diagnosed(person: People) -> bool:
    return bool(person.known(inputs.AGE_AT_DIAGNOSIS)[0])


def _weight_may_be_discussed(person: People) -> bool:
    return not (np.isnan(person.bmi[0]) or weight_loss_could_harm(person)[0])


def _weight(name: str, direction: Direction, lines: CutOffs) -> Factor:
    def top(person: People) -> float:
        return float(overweight_bmi(person, lines)[0])

    return Factor(
        name=name,
        label=_("Your weight"),
        comparison=_("someone at the top of the healthy weight range"),
        answers=(inputs.WEIGHT, inputs.WAIST, *_EARLIER_WEIGHTS),
        reference=lambda person: at_weight(person, weight_at_bmi(person, top(person))),
        applies=lambda person: (
            _weight_may_be_discussed(person)
            and (person.bmi[0] >= top(person)) == (direction is Direction.RAISES)
        ),
        changeable=True,
        shown_if=direction,
    )


def weight_factors(lines: CutOffs) -> tuple[Factor, ...]:
    """The guideline says where a healthy weight ends."""
    return (
        _weight("weight", Direction.RAISES, lines),
        _weight("healthy_weight", Direction.LOWERS, lines),
    )


def _waist(direction: Direction) -> Factor:
    """A large waist is never good news, even where it is small for the person's weight."""

    def applies(person: People) -> bool:
        healthy = value(person, inputs.WAIST) < LARGE_WAIST_TO_HEIGHT * value(person, inputs.HEIGHT)
        return _weight_may_be_discussed(person) and (healthy or direction is Direction.RAISES)

    return Factor(
        name="waist",
        label=_("Your waist"),
        comparison=_("someone with the usual waist for your weight"),
        answers=(inputs.WAIST,),
        reference=lambda person: {inputs.WAIST: waist_line(person).usual_for(person)},
        applies=applies,
        changeable=True,
        shown_if=direction,
    )


def _aged_60(person: People) -> Changes:
    years = value(person, inputs.AGE) - value(person, inputs.AGE_AT_DIAGNOSIS)
    return {inputs.AGE: 60, inputs.AGE_AT_DIAGNOSIS: 60 - years}


FACTORS = (
    Factor(
        name="age",
        label=_("Your age"),
        comparison=_("someone aged 45"),
        answers=(inputs.AGE,),
        reference=set_to((inputs.AGE, 45)),
        applies=lambda person: not _diagnosed(person),
    ),
    Factor(
        name="age",
        label=_("Your age"),
        comparison=_("someone aged 60 who has had diabetes for as long as you"),
        answers=(inputs.AGE_AT_DIAGNOSIS,),
        reference=_aged_60,
    ),
    Factor(
        name="years_with_diabetes",
        label=_("How long you have had diabetes"),
        comparison=_("someone who has just found out they have it"),
        answers=(inputs.AGE_AT_DIAGNOSIS,),
        reference=lambda person: {inputs.AGE_AT_DIAGNOSIS: value(person, inputs.AGE)},
        shown_if=Direction.RAISES,
    ),
    answer(
        "sex",
        _("Your sex at birth"),
        _("someone born female"),
        inputs.SEX,
        given=("male",),
        against="female",
    ),
    answer(
        "sex",
        _("Your sex at birth"),
        _("someone born male"),
        inputs.SEX,
        given=("female",),
        against="male",
    ),
    answer(
        "ethnicity",
        _("Your ethnic background"),
        _("someone from a white background"),
        inputs.ETHNICITY,
        given=inputs.ETHNICITY.codes,
        against="white",
    ),
    answer(
        "education",
        _("Your education"),
        _("someone who finished secondary school"),
        inputs.EDUCATION,
        given=inputs.EDUCATION.codes,
        against="secondary",
    ),
    condition(
        "family",
        _("Diabetes in your family"),
        _("someone with none in their close family"),
        *_RELATIVES,
    ),
    Factor(
        name="no_family",
        label=_("No diabetes in your close family"),
        comparison=_("someone whose parent has it"),
        answers=_RELATIVES,
        reference=set_to((inputs.FAMILY_DIABETES, 1), (inputs.PARENT_DIABETES, 1)),
        applies=lambda person: not person.yes(*_RELATIVES)[0],
        shown_if=Direction.LOWERS,
    ),
    _waist(Direction.RAISES),
    _waist(Direction.LOWERS),
    condition(
        "raised_glucose",
        _("Raised blood sugar in the past"),
        _("someone who has never had it"),
        inputs.HIGH_GLUCOSE_EVER,
        inputs.GESTATIONAL_DIABETES,
    ),
    condition(
        "high_blood_pressure",
        _("Having high blood pressure"),
        _("someone who has never had it"),
        inputs.HIGH_BLOOD_PRESSURE,
        inputs.BP_MEDICINE,
        inputs.BP_MEDICINE_EVER,
    ),
    condition(
        "high_cholesterol",
        _("Having high cholesterol"),
        _("someone who has never had it"),
        inputs.HIGH_CHOLESTEROL,
        inputs.CHOLESTEROL_MEDICINE,
    ),
    condition(
        "other_conditions",
        _("Your other health conditions"),
        _("someone with no other conditions"),
        inputs.HEART_DISEASE,
        inputs.STROKE,
        inputs.MEDICINES_COUNT,
    ),
    condition(
        "atrial_fibrillation",
        _("Your uneven heartbeat (atrial fibrillation)"),
        _("someone who does not have it"),
        inputs.ATRIAL_FIBRILLATION,
    ),
    answer(
        "general_health",
        _("Your general health"),
        _("someone who says their health is good"),
        inputs.GENERAL_HEALTH,
        given=inputs.GENERAL_HEALTH.codes,
        against="good",
    ),
    answer(
        "smoking",
        _("Smoking"),
        _("someone who has never smoked"),
        inputs.SMOKING,
        given=("current",),
        against="never",
        changeable=True,
        shown_if=Direction.RAISES,
    ),
    answer(
        "not_smoking",
        _("Not smoking"),
        _("someone who smokes"),
        inputs.SMOKING,
        given=("never", "former"),
        against="current",
        changeable=True,
        shown_if=Direction.LOWERS,
    ),
    answer(
        "inactive",
        _("Not being active"),
        _("someone who is active"),
        inputs.ACTIVE,
        given=("no",),
        against="yes",
        changeable=True,
        shown_if=Direction.RAISES,
    ),
    answer(
        "active",
        _("Being active"),
        _("someone who is not active"),
        inputs.ACTIVE,
        given=("yes",),
        against="no",
        changeable=True,
        shown_if=Direction.LOWERS,
    ),
    reading(_("Your blood pressure"), _("a top number of 120"), inputs.SBP, 120, too_low=90),
    reading(_("Your pulse"), _("70 beats a minute"), inputs.PULSE, 70, too_low=50),
    reading(_("Your HbA1c"), _("48 mmol/mol (6.5 per cent)"), inputs.HBA1C, 48, too_low=42),
    reading(
        _("Your fasting blood sugar"),
        _("5.0 mmol/L (90 mg/dL)"),
        inputs.FASTING_GLUCOSE,
        5,
        too_low=4,
    ),
    reading(
        _("Your cholesterol"), _("a total of 5.0 mmol/L (193 mg/dL)"), inputs.TOTAL_CHOLESTEROL, 5
    ),
    reading(_("Your good (HDL) cholesterol"), _("1.3 mmol/L (50 mg/dL)"), inputs.HDL, 1.3),
    reading(
        _("Your blood fats (triglycerides)"), _("1.7 mmol/L (150 mg/dL)"), inputs.TRIGLYCERIDES, 1.7
    ),
    reading(
        _("Your blood sugar reading"),
        _("5.0 mmol/L (90 mg/dL)"),
        inputs.RANDOM_GLUCOSE,
        5,
        too_low=4,
    ),
    Factor(
        name="liver_tests",
        label=_("Your liver tests"),
        comparison=_("someone with usual results"),
        answers=(inputs.ALT, inputs.AST, inputs.GGT),
        reference=set_to((inputs.ALT, 21), (inputs.AST, 23), (inputs.GGT, 20)),  # NHANES's medians
        changeable=True,
        shown_if=Direction.RAISES,  # drink and a scarred liver raise AST, which lowers the figure
    ),
    reading(_("Your white blood cell count"), _("a count of 7"), inputs.WBC, 7, too_low=4),
    reading(_("Your kidney test"), _("an eGFR of 90"), inputs.EGFR, 90),
)
