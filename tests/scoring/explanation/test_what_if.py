import pytest

from scoring import inputs
from scoring.catalogue import MODELS
from scoring.explanation import what_ifs
from scoring.explanation.variation import at_weight
from scoring.people import People
from tests.scoring.advice.personas import AT_RISK, TYPE2, WELL, yes

SMOKER = TYPE2 | {"sbp_mmhg": 150, "total_cholesterol_mmol_l": 6.5}


def options(model, record):
    return {each.name: each for each in what_ifs(MODELS[model], People.of(record))}


def risk(model, record):
    return MODELS[model].score(People.of(record)).value[0]


@pytest.mark.parametrize("model", ["undiagnosed_diabetes", "raised_blood_sugar", "diabetes_10y"])
def test_each_step_down_in_weight_comes_with_a_lower_figure(model):
    person = AT_RISK | {"weight_kg": 100, "waist_cm": 110, "heaviest_weight_kg": 102}
    found = list(options(model, person).values())
    assert [each.weight_lost_kg for each in found] == [5, 10, 15]
    assert risk(model, person) > found[0].risk > found[1].risk > found[2].risk
    assert found[1].label % found[1].values == "Weighing 10% less"


def test_a_lower_weight_takes_the_waist_with_it_and_is_not_a_recent_loss():
    person = AT_RISK | {"weight_kg": 100, "weight_year_ago_kg": 100, "heaviest_weight_kg": 110}
    changes = at_weight(People.of(person), 90)
    assert 6 < 128 - changes[inputs.WAIST] < 10
    assert changes[inputs.WEIGHT_YEAR_AGO] == pytest.approx(90)
    assert changes[inputs.HEAVIEST_WEIGHT] == pytest.approx(99)


@pytest.mark.parametrize(("at_25", "after"), [(70, 70), (95, 90), (110, 99)])
def test_weight_at_25_stands_unless_it_would_read_as_a_new_loss(at_25, after):
    person = People.of(AT_RISK | {"weight_kg": 100, "weight_at_25_kg": at_25})
    assert at_weight(person, 90)[inputs.WEIGHT_AT_25] == pytest.approx(after)


def test_a_model_that_reads_only_the_waist_still_answers_to_weight():
    person = AT_RISK | {"parent_diabetes": "yes", "sbp_mmhg": 130, "fasting_glucose_mmol_l": 5.6}
    assert len(options("aric", person | {"hdl_mmol_l": 1.1, "triglycerides_mmol_l": 2})) == 3


@pytest.mark.parametrize(
    ("ethnicity", "bmi", "offered"),
    [("white", 24.9, 0), ("white", 25, 3), ("south_asian", 22.9, 0), ("south_asian", 23, 3)],
)
def test_someone_at_a_healthy_weight_for_their_group_is_offered_none(ethnicity, bmi, offered):
    person = WELL | {"ethnicity": ethnicity, "weight_kg": 4 * bmi}
    assert len(options("undiagnosed_diabetes", person)) == offered


@pytest.mark.parametrize(
    "answers",
    [
        {"weight_kg": 55},
        {"age": 81},
        {"sex": "female", "pregnant": "yes"},
        yes("unplanned_weight_loss"),
        yes("eating_disorder"),
    ],
)
def test_no_lower_weight_is_offered_where_it_could_harm(answers):
    assert options("undiagnosed_diabetes", AT_RISK | answers) == {}


@pytest.mark.parametrize(
    "model", ["score2_diabetes", "ukpds_chd_recalibrated", "ukpds_stroke_recalibrated"]
)
def test_each_heart_option_is_the_figure_of_someone_with_those_answers(model):
    changes = {
        "smoking": {"smoking": "former"},
        "pressure": {"sbp_mmhg": 140},
        "cholesterol": {"total_cholesterol_mmol_l": 5.5},
        "together": {"smoking": "former", "sbp_mmhg": 140, "total_cholesterol_mmol_l": 5.5},
    }
    found = options(model, SMOKER)
    assert {name: each.risk for name, each in found.items()} == pytest.approx(
        {name: risk(model, SMOKER | change) for name, change in changes.items()}
    )
    cholesterol = found["cholesterol"]
    assert cholesterol.label % cholesterol.values == "Cholesterol 1 mmol/L (39 mg/dL) lower"


def test_cholesterol_given_in_mg_dl_gives_the_same_options():
    in_mg = SMOKER | {"total_cholesterol_mmol_l": None, "total_cholesterol_mg_dl": 6.5 * 38.67}
    expected = options("score2_diabetes", SMOKER)["together"].risk
    assert options("score2_diabetes", in_mg)["together"].risk == pytest.approx(expected, rel=1e-4)


def test_only_the_heart_options_that_apply_are_offered():
    settled = TYPE2 | {"sbp_mmhg": 129, "total_cholesterol_mmol_l": 4.4}
    assert list(options("score2_diabetes", settled)) == ["smoking"]
    assert options("score2_diabetes", settled | {"smoking": "never"}) == {}


def test_over_80_the_one_heart_option_is_not_smoking():
    older = SMOKER | {"age_at_diagnosis": 70}
    assert "pressure" in options("ukpds_chd_recalibrated", older | {"age": 80})
    assert list(options("ukpds_chd_recalibrated", older | {"age": 81})) == ["smoking"]


@pytest.mark.parametrize(
    "answers", [yes("unplanned_weight_loss"), {"height_cm": 170, "weight_kg": 50}]
)
def test_a_ban_on_weight_advice_leaves_the_heart_options(answers):
    found = options("score2_diabetes", SMOKER | answers)
    assert list(found) == ["smoking", "pressure", "cholesterol", "together"]
