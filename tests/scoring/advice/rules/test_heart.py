import pytest

from scoring.advice import Level, interruption
from scoring.guidelines import NICE
from scoring.people import People
from tests.scoring.advice.personas import PATHWAYS, TYPE2, Told, figures, yes

# Profile B of the SCORE2-Diabetes paper: 12.9% for a man and 9.8% for a woman.
PROFILE_B = {
    "age": 60,
    "age_at_diagnosis": 50,
    "smoking": "never",
    "sbp_mmhg": 140,
    "total_cholesterol_mmol_l": 5.5,
    "hdl_mmol_l": 1.3,
    "hba1c_mmol_mol": 70,
    "egfr": 60,
}


def heart(answers, estimates=None):
    return Told(TYPE2 | answers, "heart-risk", estimates)


@pytest.mark.parametrize(
    ("answers", "rule"),
    [
        (yes("heart_disease"), "existing_cardiovascular_disease"),
        (yes("stroke"), "existing_cardiovascular_disease"),
        (yes("artery_disease"), "existing_cardiovascular_disease"),
        (yes("albuminuria"), "kidney_signs"),
        ({"egfr": 59}, "kidney_signs"),
        # CKD-EPI 2009 gives 48.3.
        ({"egfr": None, "creatinine_umol_l": 130, "age": 68, "sex": "male"}, "kidney_signs"),
        (yes("familial_hypercholesterolaemia"), "familial_hypercholesterolaemia"),
        ({"age": 39, "age_at_diagnosis": 34}, "outside_heart_models"),
        ({"age": 90, "age_at_diagnosis": 85}, "outside_heart_models"),
    ],
)
def test_someone_whom_no_score_should_judge_gets_advice_and_no_figure(answers, rule):
    told = heart(answers)
    assert rule in told.names
    assert told.hides_figures
    assert interruption(People.of(TYPE2 | answers), PATHWAYS["heart-risk"], NICE) == told.rules


@pytest.mark.parametrize(
    "answers",
    [{"egfr": 60}, {"age": 40, "age_at_diagnosis": 30}, {"age": 39, "age_at_diagnosis": 35}],
)
def test_someone_just_inside_a_model_keeps_their_figure(answers):
    assert not heart(answers).hides_figures


@pytest.mark.parametrize(("risk", "level"), [(0.0999, Level.SELF_CARE), (0.1, Level.SEE_GP)])
def test_the_escs_high_category_means_a_gp(risk, level):
    told = heart({}, figures(score2_diabetes=risk))
    assert told.level is level
    assert "statin_needs_qrisk" in told.guidance


@pytest.mark.parametrize(("sex", "high"), [("female", False), ("male", True), (None, True)])
def test_withheld_sex_takes_the_higher_heart_risk(sex, high):
    assert ("high_heart_risk" in heart(PROFILE_B | {"sex": sex}).names) is high


@pytest.mark.parametrize(
    "column", ["egfr", "sbp_mmhg", "hba1c_mmol_mol", "hdl_mmol_l", "total_cholesterol_mmol_l"]
)
def test_a_missing_result_comes_first(column):
    assert heart({column: None}).names == ["heart_results_missing"]


def test_a_low_score_without_a_urine_test_asks_for_the_test_first():
    assert heart({"albuminuria": None}).names == ["urine_test_missing"]


def test_the_approximate_stand_in_never_reassures():
    told = heart({"age": 70, "age_at_diagnosis": 65}, figures(ukpds_chd_recalibrated=0.001))
    assert (told.level, told.names) == (Level.SEE_GP, ["heart_risk_uncertain"])


def test_no_patient_text_sets_a_figure_against_nice():
    assert not [
        rule.name for rule in NICE.stated_rules if "NICE" in rule.reason + " ".join(rule.steps)
    ]
