from dataclasses import replace
from math import exp, log

import pytest

from scoring import inputs
from scoring.catalogue import MODELS
from scoring.explanation import drivers
from scoring.explanation.factors import FACTORS, weight_factors
from scoring.guidelines import NICE
from scoring.people import People
from tests.scoring.advice.personas import AT_RISK, TYPE2, WELL, yes

EXPLAINED = (
    "undiagnosed_diabetes",
    "raised_blood_sugar",
    "diabetes_10y",
    "aric",
    "score2_diabetes",
    "ukpds_chd_recalibrated",
    "ukpds_stroke_recalibrated",
)
BODY = {"weight", "healthy_weight", "waist"}


def explain(model, record):
    return {driver.name: driver for driver in drivers(MODELS[model], People.of(record))}


def test_a_ratio_follows_the_published_coefficient():
    # ARIC's first worked example has log odds of -3.6020, and a parent adds 0.4981.
    person = {"age": 50, "ethnicity": "white", "parent_diabetes": "yes", "sbp_mmhg": 115}
    person |= {"waist_cm": 85, "height_cm": 170, "fasting_glucose_mmol_l": 5.0}
    person |= {"hdl_mmol_l": 1.5, "triglycerides_mmol_l": 1.0}
    expected = (1 + exp(3.6020)) / (1 + exp(3.6020 - 0.4981))
    assert explain("aric", person)["family"].ratio == pytest.approx(expected, rel=1e-3)


def test_the_effect_of_sex_matches_the_score2_papers_pair_of_examples():
    # Profile A: 8.4% for a man and 6.1% for a woman.
    man = TYPE2 | {"sex": "male", "age": 60, "age_at_diagnosis": 60, "smoking": "never"}
    man |= {"sbp_mmhg": 140, "total_cholesterol_mmol_l": 5.5, "hdl_mmol_l": 1.3, "egfr": 90}
    found = explain("score2_diabetes", man)
    assert found["sex"].ratio == pytest.approx(8.4 / 6.1, abs=0.02)
    assert not {"age", "years_with_diabetes", "hdl", "egfr"} & set(found)


def test_kidney_function_from_creatinine_is_not_counted_again_under_age_or_sex():
    # CKD-EPI 2009 gives 84.0.
    person = TYPE2 | {"age": 55, "egfr": None}
    estimated = explain("score2_diabetes", person | {"creatinine_umol_l": 70})
    reported = explain("score2_diabetes", person | {"egfr": 84.0})
    for name in ("age", "sex"):
        assert estimated[name].ratio == pytest.approx(reported[name].ratio, rel=1e-3)


def test_risks_come_largest_first_with_what_can_change_set_apart():
    found = explain("undiagnosed_diabetes", AT_RISK)
    sizes = [abs(log(driver.ratio)) for driver in found.values()]
    assert sizes == sorted(sizes, reverse=True)
    assert min(sizes) >= log(1.05)
    assert all(found[name].ratio > 1 for name in ("weight", "age", "family"))
    assert [found[name].changeable for name in ("weight", "age", "family")] == [True, False, False]


def test_a_healthy_young_person_sees_what_lowers_their_risk():
    found = explain("undiagnosed_diabetes", WELL)
    assert all(found[name].ratio < 1 for name in ("healthy_weight", "age", "no_family"))


def test_an_unanswered_question_explains_nothing():
    person = {"age": 60, "height_cm": 170, "weight_kg": 95}
    assert set(explain("undiagnosed_diabetes", person)) == {"age", "weight"}


@pytest.mark.parametrize(
    "answers",
    [{"weight_kg": 55}, {"age": 81}, yes("unplanned_weight_loss"), yes("eating_disorder")],
)
def test_weight_is_neither_praised_nor_blamed_where_that_could_harm(answers):
    found = explain("undiagnosed_diabetes", AT_RISK | answers)
    assert found
    assert not BODY & set(found)


def test_a_medicine_is_explained_as_its_condition():
    found = explain("undiagnosed_diabetes", AT_RISK | yes("cholesterol_medicine"))
    assert found["high_cholesterol"].ratio > 1
    assert not [f.label for f in FACTORS if "medicine" in f.label + f.comparison]


def test_smoking_is_never_shown_as_lowering_risk():
    # SCORE2-Diabetes's terms for smoking and age by smoking cancel at 87; only `score` stops it.
    unbounded = replace(MODELS["score2_diabetes"], exclusions=())
    person = People.of(TYPE2 | {"age": 100})
    quit_smoking = person.replace({inputs.SMOKING: 0})
    assert unbounded.score(person).value < unbounded.score(quit_smoking).value / 1.05
    for who in (person, quit_smoking):
        assert not {"smoking", "not_smoking"} & {d.name for d in drivers(unbounded, who)}


def test_someone_with_no_figure_has_no_drivers():
    assert explain("diabetes_10y", AT_RISK | {"age": 75}) == {}


@pytest.mark.parametrize("name", EXPLAINED)
def test_every_input_that_a_model_weighs_has_a_factor(name):
    covered = {
        item for factor in (*FACTORS, *weight_factors(NICE.cut_offs)) for item in factor.answers
    }
    # Height and creatinine act through weight and eGFR; the rest only add a note or set the scale.
    covered |= {inputs.HEIGHT, inputs.CREATININE, inputs.REGION, inputs.ALBUMINURIA}
    covered |= {inputs.FAMILIAL_HYPERCHOLESTEROLAEMIA}
    assert {*MODELS[name].needs, *MODELS[name].uses} <= covered


def test_a_large_waist_never_lowers_the_risk_even_if_it_is_small_for_the_weight():
    def waist_effect(weight, waist):
        record = WELL | {"age": 45, "height_cm": 165, "weight_kg": weight, "waist_cm": waist}
        found = drivers(MODELS["undiagnosed_diabetes"], People.of(record))
        return [driver.ratio for driver in found if driver.name == "waist"]

    assert waist_effect(114, 105) == []
    assert waist_effect(66, 72)[0] < 1 < waist_effect(66, 105)[0]
