import numpy as np
import pytest

from scoring.advice import patient_figures
from scoring.model import Estimate, Note
from scoring.people import People
from tests.scoring.advice.personas import AT_RISK, NEW_TYPE2, TYPE2, advised, yes

FITTED = ["undiagnosed_diabetes", "raised_blood_sugar", "diabetes_10y"]
UKPDS = ["ukpds_chd_recalibrated", "ukpds_stroke_recalibrated"]
BLOOD = AT_RISK | {
    "parent_diabetes": "yes",
    "sbp_mmhg": 130,
    "dbp_mmhg": 80,
    "bp_medicine": "no",
    "fasting_glucose_mmol_l": 5.8,
    "hdl_mmol_l": 1.1,
    "triglycerides_mmol_l": 1.9,
}


def shown(record, instrument):
    return patient_figures(advised(People.of(record), instrument))


def test_our_models_lead_and_the_checks_own_score_follows_even_as_a_range():
    assert shown(AT_RISK | {"waist_cm": None}, "leicester") == [*FITTED, "leicester", "ada"]


def test_a_score_is_not_offered_for_comparison_on_answers_to_other_questions():
    person = AT_RISK | {"vegetables_daily": "yes", "bp_medicine_ever": "no"}
    assert "findrisc" not in shown(person, "diabetes-risk")
    assert "findrisc" in shown(person | {"active_daily": "no"}, "diabetes-risk")


def test_a_measured_hba1c_replaces_the_predictions_of_it():
    assert not set(FITTED[:2]) & set(shown(AT_RISK | {"hba1c_mmol_mol": 38}, "diabetes-risk"))


def test_blood_results_show_future_risk_until_a_result_reaches_the_diabetes_range():
    assert shown(BLOOD, "blood-results") == ["aric", "framingham"]
    assert shown(BLOOD | {"hba1c_mmol_mol": 48}, "blood-results") == []


def test_urgent_advice_comes_with_no_figure():
    assert shown(AT_RISK | yes("thirst", "rapid_onset"), "diabetes-risk") == []


def test_the_probability_of_type_1_is_never_shown():
    assert shown(NEW_TYPE2 | {"age": 40, "age_at_diagnosis": 40}, "diabetes-type") == []


@pytest.mark.parametrize(
    ("answers", "names"),
    [
        ({}, ["score2_diabetes"]),
        ({"age": 69}, ["score2_diabetes"]),
        ({"age": 70}, UKPDS),
        ({"egfr": None}, UKPDS),
        ({"egfr": None, "creatinine_umol_l": 60}, ["score2_diabetes"]),
        ({"hba1c_mmol_mol": None}, []),
        ({"hba1c_mmol_mol": None, "age": 70}, []),
        ({"egfr": 59}, []),
    ],
)
def test_ukpds_stands_in_only_when_age_or_an_unknown_egfr_rules_out_score2(answers, names):
    assert shown(TYPE2 | answers, "heart-risk") == names


def test_a_stand_in_is_known_by_its_flag_whatever_its_note_says():
    def is_shown(note):
        estimates = {"ada": Estimate.exact(np.array([6.0]), note)}
        return "ada" in patient_figures(advised(People.of(AT_RISK), "diabetes-risk", estimates))

    assert is_shown(Note("stands in", np.array([True])))
    assert not is_shown(Note("coarser answer used", np.array([True]), is_stand_in=True))


@pytest.mark.parametrize("instrument", ["blood-results", "diabetes-risk"])
@pytest.mark.parametrize("result", [{"hba1c_percent": 6.2}, {"random_glucose_mmol_l": 9}])
def test_no_figure_is_shown_that_ignores_a_raised_result(result, instrument):
    assert shown(BLOOD | {"results_in_past_year": None} | result, instrument) == []


def test_another_forms_high_score_is_not_set_beside_advice_that_no_test_is_needed():
    assert shown(AT_RISK | {"recent_test": "normal"}, "diabetes-risk") == ["diabetes_10y"]


def test_beside_a_raised_random_glucose_only_the_figures_that_read_it_are_shown():
    assert shown(AT_RISK | {"random_glucose_mmol_l": 9}, "diabetes-risk") == FITTED[:2]
