from datetime import date

import pytest

from scoring.advice import Level, PracticeAction
from scoring.model import Estimate
from scoring.people import People
from tests.scoring.advice.personas import AT_RISK, TYPE2, WELL, Told, advised, yes

TODAY = date(2027, 4, 2)
UNDATED = {"results_in_past_year": None}


def advice_on(record, instrument=None):
    return advised(People.of(record | UNDATED, as_of=TODAY), instrument)


@pytest.mark.parametrize(
    ("taken", "level"),
    [
        ("2009-05-01", Level.BLOOD_TEST),
        ("2026-03-01", Level.BLOOD_TEST),
        ("2026-04-02", Level.SELF_CARE),
        ("2027-06-01", Level.BLOOD_TEST),
        (None, Level.BLOOD_TEST),
    ],
)
def test_only_a_normal_result_from_the_past_year_cancels_a_test(taken, level):
    advice = advice_on(AT_RISK | {"age": 68, "hba1c_mmol_mol": 36, "hba1c_date": taken})
    assert advice.level[0] == level
    called_normal = "hba1c_normal" in {item.name for item in advice.guidance_for(0)}
    assert called_normal is (level is Level.SELF_CARE)


@pytest.mark.parametrize("taken", ["2019-01-01", None])
def test_an_old_or_undated_hba1c_does_not_reassure_in_type_2(taken):
    assert advice_on(TYPE2 | {"hba1c_date": taken}).rules_for(0)[0].name == "diabetes_checks_due"


@pytest.mark.parametrize(
    ("person", "due"),
    [
        ({"hba1c_mmol_mol": 44}, date(2027, 5, 2)),
        ({"hba1c_mmol_mol": 35} | yes("gestational_diabetes"), date(2027, 5, 2)),
        ({"recent_test": "raised"}, date(2027, 5, 2)),
        ({"recent_test": "normal"} | yes("high_glucose_ever"), date(2027, 5, 2)),
        ({"hba1c_mmol_mol": 35}, date(2029, 5, 2)),
    ],
)
def test_the_next_test_is_counted_from_one_11_months_ago(person, due):
    dates = dict.fromkeys(("hba1c_date", "recent_test_date"), "2026-05-02")
    assert advice_on(WELL | person | dates).recheck_on(0) == due


def test_a_newer_normal_result_outranks_an_old_raised_one_but_keeps_the_yearly_test():
    old = {"hba1c_mmol_mol": 45, "hba1c_date": "2020-01-01"}
    new = {"fasting_glucose_mmol_l": 5, "fasting_glucose_date": "2027-03-01"}
    assert advice_on(WELL | old).rules_for(0)[0].name == "raised_result_to_repeat"
    assert advice_on(WELL | old | new).rules_for(0)[0].name == "keep_testing_yearly"


@pytest.mark.parametrize(
    ("answers", "finding", "action"),
    [
        ({}, "HbA1c 45 mmol/mol on 3 March 2027", "prevention"),
        ({"hba1c_source": "self_reported"}, "HbA1c 45 mmol/mol around March 2027", "prevention"),
        ({"hba1c_date": None}, "HbA1c 45 mmol/mol, date not given", "prevention"),
        (yes("eating_disorder"), "HbA1c 45 mmol/mol on 3 March 2027", "appointment"),
        (
            {"hba1c_source": "point_of_care"},
            "HbA1c 45 mmol/mol around March 2027 (point of care)",
            "blood_test",
        ),
    ],
)
def test_a_raised_result_tells_the_practice_what_was_found_and_what_to_do(answers, finding, action):
    advice = advice_on(WELL | {"hba1c_mmol_mol": 45, "hba1c_date": "2027-03-03"} | answers)
    (rule,) = advice.rules_for(0)
    assert (advice.finding_for(rule, 0), rule.practice_action) == (finding, PracticeAction(action))


@pytest.mark.parametrize(
    ("row", "not_assessed"),
    [
        ({"age": 50}, True),
        ({"diabetes": "type2", "age": 60}, True),
        ({"age": 50, "sbp_mmhg": 150}, False),
        ({"age": 50, "bmi": 41}, False),
        (WELL, False),
    ],
)
def test_a_row_is_not_assessed_if_too_little_is_known_and_no_rule_applies(row, not_assessed):
    assert Told(row).not_assessed == not_assessed


@pytest.mark.parametrize(
    ("person", "instrument", "model"),
    [(WELL, "diabetes-risk", "undiagnosed_diabetes"), (TYPE2, "heart-risk", "score2_diabetes")],
)
def test_a_withdrawn_model_neither_reassures_nor_blames_the_answers(person, instrument, model):
    told = Told(person, instrument, {model: Estimate.withdrawn(1)})
    assert told.level > Level.SELF_CARE
    assert "out of use" in told.rules[0].reason


def test_an_old_normal_result_is_not_said_to_tell_more_than_a_score():
    old = {"fasting_glucose_mmol_l": 5, "fasting_glucose_date": "2024-07-01"}
    advice = advice_on(AT_RISK | old, "blood-results")
    said = {item.name for item in advice.guidance_for(0)}
    assert advice.hides_figures_for(0)
    assert {"result_out_of_date", "figure_needs_recent_glucose"} <= said
    assert "result_outranks_figure" not in said
