"""What one answer implies about another. An implied value only ever fills an unknown one."""

from collections.abc import Callable
from datetime import date
from typing import Protocol

import numpy as np

from scoring import inputs
from scoring.kinds import Choice, Floats, Input, Mask


class Known(Protocol):
    """What an implication may ask about the people in hand."""

    as_of: date

    def given(self, item: Input) -> Floats: ...
    def any_of(self, *items: Input) -> Floats: ...
    def among(self, item: Choice, *codes: str) -> Mask: ...


Implication = Callable[[Known], Floats]


def yes_no(yes: Mask, no: Mask) -> Floats:
    """1 for yes, else 0 for no, else unknown."""
    return np.where(yes, 1.0, np.where(no, 0.0, np.nan))


def _any_of(*parts: Input) -> Implication:
    return lambda people: people.any_of(*parts)


def age_from_birth(born: Floats, today: date) -> Floats:
    """Completed years. Someone born on 29 February gains theirs on 1 March."""
    days = np.nan_to_num(born).astype(np.int64).astype("datetime64[D]")
    months = days.astype("datetime64[M]")
    whole_months = (np.datetime64(today, "M") - months).astype(float)
    day_of_month = (days - months).astype(float) + 1
    return np.where(np.isnan(born), np.nan, (whole_months - (today.day < day_of_month)) // 12)


def _age(people: Known) -> Floats:
    born = people.given(inputs.DATE_OF_BIRTH)
    return born if np.isnan(born).all() else age_from_birth(born, people.as_of)


def _height(people: Known) -> Floats:
    return 100 * np.sqrt(people.given(inputs.WEIGHT) / people.given(inputs.BMI))


def _weight(people: Known) -> Floats:
    return people.given(inputs.BMI) * (people.given(inputs.HEIGHT) / 100) ** 2


def _parent(people: Known) -> Floats:
    parents = people.any_of(inputs.MOTHER_DIABETES, inputs.FATHER_DIABETES)
    return yes_no(parents == 1, (parents == 0) | (people.given(inputs.FAMILY_DIABETES) == 0))


def _never_in_men(people: Known) -> Floats:
    return np.where(people.among(inputs.SEX, "male"), 0.0, np.nan)


def _smokes_daily(people: Known) -> Floats:
    return np.where(people.among(inputs.SMOKING, "never", "former"), 0.0, np.nan)


def _bp_medicine(people: Known) -> Floats:
    return np.where(people.given(inputs.BP_MEDICINE_EVER) == 0, 0.0, np.nan)


def _bp_medicine_ever(people: Known) -> Floats:
    return np.where(people.given(inputs.BP_MEDICINE) == 1, 1.0, np.nan)


def _active(people: Known) -> Floats:
    """Someone who is not active every day may still be active."""
    weekly = people.given(inputs.ACTIVE_WEEKLY)
    return yes_no((weekly == 1) | (people.given(inputs.ACTIVE_DAILY) == 1), weekly == 0)


IMPLIED: dict[Input, Implication] = {
    inputs.AGE: _age,
    inputs.HEIGHT: _height,
    inputs.WEIGHT: _weight,
    inputs.PARENT_DIABETES: _parent,
    inputs.FAMILY_DIABETES: _any_of(inputs.PARENT_DIABETES, inputs.SIBLING_DIABETES),
    inputs.PREGNANT: _never_in_men,
    inputs.GESTATIONAL_DIABETES: _never_in_men,
    inputs.LARGE_BABY: _never_in_men,
    inputs.SMOKES_DAILY: _smokes_daily,
    inputs.BP_MEDICINE: _bp_medicine,
    inputs.BP_MEDICINE_EVER: _bp_medicine_ever,
    inputs.ACTIVE: _active,
}
