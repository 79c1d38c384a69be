import json
import math
import subprocess
import sys

import numpy as np
import pytest

from scoring import inputs
from scoring.fitted.models import (
    DIABETES_10Y,
    FITTED,
    RAISED_BLOOD_SUGAR,
    UNDIAGNOSED_DIABETES,
    blood_test_threshold,
)
from scoring.fitted.parameters import SHIPPED
from scoring.people import People
from tests.scoring.fitted.crowd import crowd

MAN = {
    "age": 50,
    "sex": "male",
    "height_cm": 175,
    "weight_kg": 91.875,
    "waist_cm": 105,
    "ethnicity": "black_caribbean",
    "high_glucose_ever": "no",
    "family_diabetes": "yes",
    "high_blood_pressure": "yes",
    "heart_disease": "no",
    "cholesterol_medicine": "no",
    "medicines_count": 1,
    "general_health": "good",
    "education": "secondary",
    "smoking": "current",
    "active": "yes",
    "weight_at_25_kg": 75,
    "heaviest_weight_kg": 95,
}
each_model = pytest.mark.parametrize("model", FITTED, ids=lambda model: model.name)


def score(model=UNDIAGNOSED_DIABETES, **changes):
    return model.score(People.of(MAN | changes))


def risk(model=UNDIAGNOSED_DIABETES, **changes):
    return score(model, **changes).value[0]


def notes(model=UNDIAGNOSED_DIABETES, **changes):
    return [note.text for note in score(model, **changes).notes if note.applies[0]]


def never_falls(before, after):
    scored = ~np.isnan(before + after)
    return scored.sum() > 500 and (after[scored] >= before[scored] - 1e-5).all()


def test_a_risk_is_the_sum_worked_by_hand_from_the_parameter_file():
    stored = json.loads(SHIPPED.read_text())["models"]["undiagnosed_diabetes"]
    rises = {name: b for term in stored["terms"].values() for name, b in term["rises"].items()}
    # BMI is 30, and his waist is 0.6 of his height.
    climbed = {
        "age 20 to 35": 1,
        "age 35 to 45": 1,
        "age 45 to 55": 5 / 10,
        "sex male": 1,
        "younger man": 15 / 25,
        "BMI 18 to 55": 12 / 37,
        "ethnicity black": 1,
        "waist over height 0.4 to 0.52": 1,
        "waist over height 0.52 to 0.58": 1,
        "waist over height 0.58 to 0.64": 2 / 6,
        "family_diabetes": 1,
        "high_blood_pressure": 1,
        "medicines_count 0 to 1": 1,
        "general_health 0 to 2": 1,
        "education 0 to 3": 1 / 3,
        "smoking current": 1,
        "active": 1,
        "pulse_bpm 50 to 70": 10 / 20,
    }
    log_odds = stored["intercept"] + sum(rises[name] * part for name, part in climbed.items())
    assert risk(pulse_bpm=60) == pytest.approx(1 / (1 + math.exp(-log_odds)))


@each_model
@pytest.mark.parametrize("unknown", [0, 0.5, 1])
@pytest.mark.parametrize("item", [inputs.WEIGHT, inputs.WAIST, inputs.PULSE], ids=repr)
def test_risk_never_falls_as_one_measurement_rises(model, unknown, item):
    people = crowd(3000, unknown)
    for factor in (1.01, 1.2, 2):
        larger = people.replace({item: people[item] * factor})
        assert never_falls(model.score(people).value, model.score(larger).value)


@each_model
@pytest.mark.parametrize(
    "item",
    [
        inputs.FAMILY_DIABETES,
        inputs.HIGH_BLOOD_PRESSURE,
        inputs.HIGH_CHOLESTEROL,
        inputs.HEART_DISEASE,
        inputs.STROKE,
    ],
    ids=repr,
)
def test_an_unknown_diagnosis_scores_between_no_and_yes(model, item):
    people = crowd(3000, unknown=0.5)
    no, unknown, yes = (model.score(people.replace({item: v})).value for v in (0, np.nan, 1))
    assert never_falls(no, unknown)
    assert never_falls(unknown, yes)


@pytest.mark.parametrize(
    "history",
    [
        {"high_glucose_ever": "yes"},
        {"gestational_diabetes": "yes"},
        {"recent_test": "raised"},
    ],
)
def test_any_past_raised_glucose_raises_todays_risk_and_ends_the_ten_year_figure(history):
    assert risk(sex="female", **history) > 2 * risk(sex="female")
    assert "not after a raised glucose result" in notes(DIABETES_10Y, sex="female", **history)


@pytest.mark.parametrize(
    ("name", "lower", "higher"),
    [
        ("sex", "female", "male"),
        ("ethnicity", "white", "south_asian"),
        ("ethnicity", "white", "black_african"),
        ("ethnicity", "white", "hispanic"),
        ("smoking", "never", "current"),
        ("active", "yes", "no"),
        ("general_health", "excellent", "poor"),
        ("education", "degree", "below_secondary"),
        ("weight_kg", 85, 86),
        ("waist_cm", 100, 101),
    ],
)
def test_known_risk_factors_point_the_known_way(name, lower, higher):
    assert risk(**{name: lower}) < risk(**{name: higher})


@each_model
@pytest.mark.parametrize(
    ("item", "first", "last"),
    [(inputs.AGE, 26, 69), (inputs.WEIGHT, 40, 220), (inputs.WAIST, 55, 200)],
    ids=["age", "weight", "waist"],
)
def test_risk_has_no_steps(model, item, first, last):
    values = np.arange(first, last, 0.1)
    sweep = People.of(*[MAN | {"weight_at_25_kg": None}] * len(values)).replace({item: values})
    assert np.abs(np.diff(np.log(model.score(sweep).value))).max() < 0.02


@pytest.mark.parametrize(
    ("name", "far", "further", "note"),
    [
        ("age", 85, 100, "age over 80 is scored as 80"),
        ("age", 19, 18, "age under 20 is scored as 20"),
        ("weight_kg", 184, 215, "BMI over 55 is scored as 55"),
        ("waist_cm", 170, 220, "waist over height over 0.9 is scored as 0.9"),
    ],
)
def test_beyond_the_models_range_risk_stays_level_and_a_note_says_so(name, far, further, note):
    assert risk(pulse_bpm=70, **{name: far}) == risk(pulse_bpm=70, **{name: further})
    assert notes(**{name: further}) == [note]


def test_raised_blood_sugar_is_never_less_likely_than_diabetes():
    people = crowd(20_000, unknown=0.3)
    people = people.replace({inputs.WAIST: people[inputs.WAIST] * 1.6})
    raised, diabetes = RAISED_BLOOD_SUGAR.score(people), UNDIAGNOSED_DIABETES.score(people)
    for figure in ("value", "low", "high"):
        assert (getattr(raised, figure) >= getattr(diabetes, figure)).all()


@each_model
def test_with_every_question_answered_there_is_no_range_even_without_a_pulse(model):
    estimate = score(model)
    assert estimate.low == estimate.value == estimate.high
    assert notes(model) == []


def test_a_22_year_old_needs_no_weight_at_25_to_close_the_range():
    estimate = score(RAISED_BLOOD_SUGAR, age=22, weight_at_25_kg=None)
    assert estimate.low == estimate.high


@pytest.mark.parametrize("name", ["family_diabetes", "high_glucose_ever"])
def test_one_unknown_yes_or_no_gives_the_range_from_no_to_yes(name):
    estimate = score(**{name: None})
    no, yes = risk(**{name: "no"}), risk(**{name: "yes"})
    assert (estimate.low[0], estimate.high[0]) == pytest.approx((no, yes), rel=1e-3)
    assert no < estimate.value[0] < yes
    assert notes(**{name: None}) == ["expected risk, since some answers are unknown"]


def test_knowing_nothing_optional_does_not_refer_a_slim_30_year_old():
    estimate = UNDIAGNOSED_DIABETES.score(People.of({"age": 30, "height_cm": 170, "weight_kg": 63}))
    assert estimate.low[0] < estimate.value[0] < estimate.high[0]
    assert estimate.value[0] < blood_test_threshold()


@each_model
def test_a_person_scores_the_same_alone_as_in_a_long_file(model):
    people = crowd(9000, unknown=0.4)
    rows = np.arange(0, 9000, 450)
    alone = [model.score(people.take([row])).high[0] for row in rows]
    np.testing.assert_allclose(model.score(people).high[rows], alone)


@pytest.mark.parametrize(
    ("model", "changes", "note"),
    [
        (UNDIAGNOSED_DIABETES, {"age": 17}, "for adults only"),
        (UNDIAGNOSED_DIABETES, {"weight_kg": None}, "needs weight_kg"),
        (RAISED_BLOOD_SUGAR, {"hba1c_percent": 6.5}, "a measured result is in the diabetes range"),
        (DIABETES_10Y, {"age": 25}, "for ages 26 to 69"),
        (DIABETES_10Y, {"age": 70}, "for ages 26 to 69"),
        (DIABETES_10Y, {"hba1c_mmol_mol": 42}, "not after a raised glucose result"),
    ],
)
def test_someone_outside_a_models_population_gets_a_reason_and_no_figure(model, changes, note):
    assert np.isnan(risk(model, **changes))
    assert notes(model, **changes) == [note]


def test_the_threshold_is_a_whole_number_in_1000():
    assert blood_test_threshold() == round(blood_test_threshold(), 3)


def test_serving_imports_none_of_the_labs_libraries():
    code = "import sys, scoring.adaptive, scoring.fitted.cards; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not {"pandas", "scipy", "sklearn", "django"} & set(run.stdout.split())
