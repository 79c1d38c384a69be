import json
import math
from datetime import date
from itertools import product

import numpy as np
import pytest

from scoring import inputs
from scoring.fitted.models import DIABETES_10Y, RAISED_BLOOD_SUGAR, UNDIAGNOSED_DIABETES
from scoring.fitted.parameters import SHIPPED
from scoring.people import People
from tests.scoring.fitted.crowd import crowd

WOMAN = {"age": 50, "sex": "female", "ethnicity": "white", "height_cm": 165, "weight_kg": 88}
# A healthy value, then a less healthy one.
NUMBERS = {
    "hdl_mmol_l": (2.0, 0.8),
    "triglycerides_mmol_l": (0.7, 4.0),
    "alt_u_l": (14, 60),
    "ast_u_l": (22, 12),
    "ggt_u_l": (12, 55),
    "wbc_10e9_l": (4.5, 10.5),
    "sbp_mmhg": (105, 160),
    "random_glucose_mmol_l": (4.6, 9),
    "fasting_glucose_mmol_l": (4.8, 6.6),
}
each_model = pytest.mark.parametrize(
    "model", [UNDIAGNOSED_DIABETES, RAISED_BLOOD_SUGAR], ids=lambda model: model.name
)


def risk(model=UNDIAGNOSED_DIABETES, **numbers):
    return model.score(People.of(WOMAN | numbers, as_of=date(2027, 1, 2))).value[0]


def log_odds(chance):
    return math.log(chance / (1 - chance))


def test_two_updates_are_the_sums_worked_by_hand_from_the_parameter_file():
    updates = json.loads(SHIPPED.read_text())["models"]["undiagnosed_diabetes"]["updates"]
    answers = so_far = log_odds(risk())
    climbed = {
        "hdl": {"hdl 2.2 to 1.5": 1, "hdl 1.5 to 1.1": 0.5},
        "alt_u_l": {"alt_u_l 12 to 20": 1, "alt_u_l 20 to 35": 0.2},
    }
    for name, parts in climbed.items():
        update = updates[name]
        so_far = (
            update["base"] + update["answers"] * answers + update["earlier"] * (so_far - answers)
        )
        so_far += sum(update["rises"][r] * p for r, p in (parts | {"age 20 to 80": 0.5}).items())
    assert log_odds(risk(hdl_mmol_l=1.3, alt_u_l=23)) == pytest.approx(so_far)


@each_model
def test_empty_columns_change_nothing(model):
    people = crowd(500, unknown=0.3)
    blank = people.replace({inputs.BY_COLUMN[name]: np.nan for name in NUMBERS})
    np.testing.assert_array_equal(model.score(blank).value, model.score(people).value)


@each_model
@pytest.mark.parametrize("name", NUMBERS)
def test_with_any_subset_of_the_others_a_worse_number_gives_a_higher_risk(model, name):
    subsets = product(*([(other, None), (other, good)] for other, (good, _) in NUMBERS.items()))
    people = [WOMAN | dict(subset) for subset in subsets]
    people = [each for each in people if name != "ast_u_l" or each["alt_u_l"]]
    better, worse = (
        model.score(People.of(*(each | {name: value} for each in people)))
        for value in NUMBERS[name]
    )
    assert (better.value < worse.value).all()
    assert ((worse.low <= worse.value) & (worse.value <= worse.high)).all()


@each_model
def test_with_every_number_known_risk_still_never_falls_as_weight_rises(model):
    people = crowd(2000, unknown=0.4)
    people = people.replace({inputs.BY_COLUMN[name]: bad for name, (_, bad) in NUMBERS.items()})
    heavier = people.replace({inputs.WEIGHT: people[inputs.WEIGHT] * 1.1})
    assert (model.score(heavier).value >= model.score(people).value - 1e-5).all()


def test_a_number_means_the_same_in_either_unit():
    assert risk(random_glucose_mg_dl=126) == pytest.approx(risk(random_glucose_mmol_l=7), rel=0.01)


@each_model
def test_an_old_number_can_raise_the_figure_and_never_lowers_it(model):
    assert risk(model, hdl_mmol_l=2, hdl_date="2026-01-02") < risk(model)
    assert risk(model, hdl_mmol_l=2, hdl_date="2025-12-01") == risk(model)
    assert risk(model, pulse_bpm=52, pulse_date="2019-01-01") == risk(model)
    assert risk(model, hdl_mmol_l=0.8, hdl_date="2019-01-01") > risk(model)


def test_the_ten_year_figure_reads_no_number():
    assert risk(DIABETES_10Y, hdl_mmol_l=0.8, alt_u_l=60) == risk(DIABETES_10Y)
