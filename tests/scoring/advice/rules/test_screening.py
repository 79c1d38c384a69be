from datetime import timedelta

import numpy as np
import pytest

from scoring.advice import Level
from scoring.fitted.models import blood_test_threshold
from scoring.model import Estimate
from scoring.people import People
from tests.scoring.advice.personas import AT_RISK, SCREENING, WELL, Told, figures, yes

LOW = figures(undiagnosed_diabetes=0.0001)
HIGH = figures(undiagnosed_diabetes=0.3)


def test_the_shipped_model_tests_a_heavy_older_man_and_not_a_lean_young_woman():
    assert Told(AT_RISK).headline == "risk_above_threshold"
    told = Told(WELL)
    assert (told.level, told.recheck_months) == (Level.SELF_CARE, 36)


def test_a_test_is_advised_from_exactly_the_threshold():
    line = blood_test_threshold()
    at, under = (figures(undiagnosed_diabetes=risk) for risk in (line, np.nextafter(line, 0)))
    assert Told(WELL, "diabetes-risk", at).level is Level.BLOOD_TEST
    assert Told(WELL, "diabetes-risk", under).level is Level.SELF_CARE


@pytest.mark.parametrize(
    ("score", "line"),
    [("ada", 5), ("canrisk", 33), ("leicester", 16), ("ausdrisk", 12), ("findrisc", 15)],
)
def test_a_point_score_raises_the_advice_from_its_line_and_only_in_its_own_check(score, line):
    high, low = LOW | figures(**{score: line}), LOW | figures(**{score: line - 1})
    told = Told(WELL, score, high)
    assert told.level is Level.BLOOD_TEST
    assert "score_high_model_low" in told.guidance
    assert Told(WELL, score, low).level is Level.SELF_CARE
    for elsewhere in set(SCREENING) - {score} | {None}:
        assert Told(WELL, elsewhere, high).level is Level.SELF_CARE


def test_a_low_point_score_cannot_lower_the_models_advice():
    told = Told(WELL, "ada", HIGH | figures(ada=4))
    assert told.level is Level.BLOOD_TEST
    assert "model_high_score_low" in told.guidance


def test_two_results_that_agree_need_no_explaining():
    told = Told(WELL, "ada", HIGH | figures(ada=5))
    assert not told.guidance & {"model_high_score_low", "score_high_model_low"}


@pytest.mark.parametrize(("lowest", "level"), [(15, Level.SELF_CARE), (16, Level.BLOOD_TEST)])
def test_a_score_with_an_unanswered_item_counts_only_its_certain_points(lowest, level):
    span = Estimate(np.array([np.nan]), np.array([lowest]), np.array([25.0]))
    assert Told(WELL, "leicester", LOW | {"leicester": span}).level is level


@pytest.mark.parametrize(("score", "line"), [("canrisk", 21), ("ausdrisk", 6)])
def test_a_middle_band_is_worth_a_mention_and_no_referral(score, line):
    told = Told(WELL, score, LOW | figures(**{score: line}))
    assert told.level is Level.SELF_CARE
    assert "score_in_middle_band" in told.guidance
    assert "score_in_middle_band" not in Told(WELL, score, figures(**{score: line - 1})).guidance


def test_a_normal_test_in_the_past_year_outranks_the_model():
    told = Told(AT_RISK | {"recent_test": "normal"}, "diabetes-risk")
    assert (told.names, told.recheck_months) == (["recent_result_normal"], 36)


def test_someone_who_never_heard_their_result_is_sent_to_find_it():
    unheard = {"recent_test": "result_unknown"}
    for person in (AT_RISK, WELL | yes("gestational_diabetes")):
        told = Told(person | unheard, "diabetes-risk")
        assert (told.level, told.names) == (Level.BLOOD_TEST, ["result_needed"])
    told = Told(WELL | unheard, "diabetes-risk")
    assert (told.level, told.names) == (Level.SELF_CARE, ["result_to_find_out"])


def test_not_knowing_anything_optional_is_not_a_referral():
    person = {"age": 25, "sex": "female", "height_cm": 168, "weight_kg": 60}
    assert Told(person, "diabetes-risk").level is Level.SELF_CARE


@pytest.mark.parametrize("person", [{}, {"age": 30}, WELL | {"weight_kg": None}])
def test_a_row_that_no_model_can_score_is_not_called_low_risk(person):
    told = Told(person)
    assert told.level is Level.BLOOD_TEST
    assert told.notes[0] == "risk not assessed"


def test_withheld_sex_gets_the_more_cautious_of_the_two_sexes_advice():
    # ADA: 2 for age, 1 for BMI, 1 for family, and the fifth point only as a man.
    person = WELL | {"age": 55, "weight_kg": 104, "family_diabetes": "yes", "active": "yes"}
    person |= {"high_blood_pressure": "no"}
    assert Told(person, "ada", LOW).level is Level.SELF_CARE
    told = Told(person | {"sex": None}, "ada", LOW)
    assert told.level is Level.BLOOD_TEST
    assert "sex_withheld" in told.guidance


def test_a_normal_result_after_a_raised_one_still_means_a_test_every_year():
    told = Told(WELL | {"recent_test": "raised", "hba1c_mmol_mol": 37}, "blood-results")
    assert (told.headline, told.recheck_months) == ("keep_testing_yearly", 12)


def test_someone_more_likely_than_not_to_have_diabetes_is_not_told_the_opposite():
    told = Told(WELL, "diabetes-risk", figures(undiagnosed_diabetes=0.57))
    assert told.headline == "risk_above_threshold"
    assert "Most people" not in told.rules[0].reason


@pytest.mark.parametrize(
    ("days_ago", "headline"),
    [
        (30, "moderate_risk"),
        (400, "risk_above_threshold"),
        (None, "risk_above_threshold_without_undated_results"),
    ],
)
def test_only_a_recent_number_can_cancel_a_test(days_ago, headline):
    person = AT_RISK | {"age": 48, "weight_kg": 98, "waist_cm": 106, "results_in_past_year": None}
    person |= {"high_blood_pressure": "no", "general_health": "fair", "smoking": "current"}
    assert Told(person).headline == "risk_above_threshold"
    day = days_ago and (People.of(person).as_of - timedelta(days_ago)).isoformat()
    person |= {"random_glucose_mmol_l": 4.4, "random_glucose_date": day}
    assert Told(person).headline == headline
