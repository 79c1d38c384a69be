import pytest

from scoring.advice import Level
from tests.scoring.advice.personas import NEW_TYPE2, PATHWAYS, TYPE2, WELL, Told, yes


@pytest.mark.parametrize("sign", ["confused", "deep_breathing", "fruity_breath", "high_ketones"])
@pytest.mark.parametrize("instrument", PATHWAYS)
def test_one_danger_sign_is_an_emergency_in_every_check(sign, instrument):
    assert Told(yes(sign), instrument).level is Level.EMERGENCY


def test_vomiting_drowsy_and_fruity_breath_with_no_diagnosis_is_told_only_to_call():
    told = Told(WELL | yes("vomiting", "confused", "fruity_breath") | {"sbp_mmhg": 190})
    assert told.level is Level.EMERGENCY
    assert len(told.rules) == 1
    assert not told.guidance


@pytest.mark.parametrize(
    "also",
    [
        yes("thirst"),
        {"diabetes": "type1"},
        {"diabetes": "type2"},
        {"diabetes": "unsure"},
        {"hba1c_mmol_mol": 48},
        {"recent_test": "diabetes_range"},
    ],
)
def test_vomiting_with_a_sign_of_diabetes_is_an_emergency(also):
    assert Told(WELL | yes("vomiting") | also).level is Level.EMERGENCY


def test_vomiting_alone_gets_a_safety_net_and_no_ambulance():
    told = Told(WELL | yes("vomiting"))
    assert told.level is Level.SELF_CARE
    assert "vomiting_alone" in told.guidance


@pytest.mark.parametrize(
    ("ketones", "headline"),
    [
        (0.5, "type_to_review"),
        (0.6, "ketones_to_retest"),
        (1.5, "ketones_to_retest"),
        (1.6, "raised_ketones"),
        (2.9, "raised_ketones"),
        (3.0, "very_high_ketones"),
    ],
)
def test_blood_ketones_are_graded(ketones, headline):
    assert Told(NEW_TYPE2 | {"ketones_mmol_l": ketones}, "diabetes-type").headline == headline


def test_insulin_that_is_not_working_is_same_day_even_with_normal_ketones():
    person = NEW_TYPE2 | yes("insulin", "insulin_not_working") | {"ketones_mmol_l": 0.1}
    assert Told(person, "diabetes-type").level is Level.SAME_DAY


@pytest.mark.parametrize("symptom", ["thirst", "frequent_urination"])
@pytest.mark.parametrize(
    "also",
    [
        yes("unplanned_weight_loss"),
        yes("rapid_onset"),
        yes("pregnant"),
        {"age": 17},
        {"hba1c_percent": 6.5},
        {"fasting_glucose_mg_dl": 126},
        {"recent_test": "diabetes_range"},
    ],
)
def test_thirst_or_urination_with_a_second_sign_is_same_day(symptom, also):
    told = Told(WELL | yes(symptom) | also)
    assert told.level is Level.SAME_DAY
    assert told.hides_figures


def test_a_lean_34_year_old_with_weeks_of_thirst_is_seen_today_despite_an_hba1c_of_44():
    person = WELL | {"age": 34, "weight_kg": 88, "hba1c_mmol_mol": 44}
    told = Told(person | yes("thirst", "unplanned_weight_loss", "rapid_onset"), "blood-results")
    assert told.level is Level.SAME_DAY
    assert told.guidance == {"hba1c_unreliable"}


@pytest.mark.parametrize("also", [{"age": 12}, yes("pregnant"), yes("unplanned_weight_loss")])
def test_a_diabetes_range_result_is_same_day_where_it_could_be_type_1_or_harm_a_baby(also):
    assert Told(WELL | {"fasting_glucose_mmol_l": 7.0} | also).level is Level.SAME_DAY


@pytest.mark.parametrize(
    ("column", "under", "at"),
    [
        ("hba1c_mmol_mol", 85, 86),
        ("hba1c_percent", 9.9, 10.0),
        ("fasting_glucose_mmol_l", 11.0, 11.1),
        ("fasting_glucose_mg_dl", 199, 200),
        ("sbp_mmhg", 179, 180),
        ("dbp_mmhg", 119, 120),
    ],
)
def test_a_very_high_reading_is_same_day_from_its_line(column, under, at):
    assert Told(WELL | {"age": 55, column: under}, "blood-results").level is Level.SEE_GP
    assert Told(WELL | {"age": 55, column: at}, "blood-results").level is Level.SAME_DAY


def test_a_pressure_of_184_over_96_is_assessed_promptly_with_no_reassurance_beside_it():
    told = Told(WELL | {"sbp_mmhg": 184, "dbp_mmhg": 96, "hba1c_mmol_mol": 35}, "blood-results")
    assert told.names == ["very_high_pressure"]
    assert not told.guidance
    assert told.recheck_months is None


@pytest.mark.parametrize(
    ("hba1c", "thirst", "level"),
    [(86, "no", Level.SEE_GP), (85, "yes", Level.SEE_GP), (86, "yes", Level.SAME_DAY)],
)
def test_known_diabetes_is_same_day_only_with_both_a_very_high_hba1c_and_symptoms(
    hba1c, thirst, level
):
    told = Told(TYPE2 | {"hba1c_mmol_mol": hba1c, "thirst": thirst}, "heart-risk")
    assert told.level is level
    assert told.rules[0].deadline.text in ("Today", "Within a week")
