import pytest

from scoring import guidelines
from scoring.advice import Level, Options, floor_level
from scoring.catalogue import POINT_SCORES
from scoring.guidelines import NICE
from scoring.people import People
from tests.scoring.advice.personas import SCREENING, WELL, Told, figures, yes

SOUTH_ASIAN = {"ethnicity": "south_asian", "age": 25, "weight_kg": 92.4}
CASES = [
    (yes("gestational_diabetes"), Level.BLOOD_TEST),
    (yes("gestational_diabetes") | {"recent_test": "none"}, Level.BLOOD_TEST),
    (yes("gestational_diabetes") | {"recent_test": "normal"}, Level.SELF_CARE),
    (yes("high_glucose_ever"), Level.BLOOD_TEST),
    (yes("high_glucose_ever") | {"recent_test": "result_unknown"}, Level.BLOOD_TEST),
    (yes("high_glucose_ever") | {"recent_test": "normal"}, Level.SELF_CARE),
    ({"high_glucose_ever": None, "gestational_diabetes": None}, Level.SELF_CARE),
    (SOUTH_ASIAN, Level.BLOOD_TEST),
    (SOUTH_ASIAN | {"weight_kg": 92}, Level.SELF_CARE),
    (SOUTH_ASIAN | {"age": 24}, Level.SELF_CARE),
    (SOUTH_ASIAN | {"ethnicity": "east_asian"}, Level.BLOOD_TEST),
    (SOUTH_ASIAN | {"ethnicity": "asian"}, Level.BLOOD_TEST),
    (SOUTH_ASIAN | {"ethnicity": "black_african"}, Level.SELF_CARE),
]


@pytest.mark.parametrize(("answers", "level"), CASES)
def test_one_person_gets_the_same_floor_in_every_screening_check_and_in_a_file(answers, level):
    lowest = figures(
        undiagnosed_diabetes=0, **dict.fromkeys((score.name for score in POINT_SCORES), 0)
    )
    levels = {Told(WELL | answers, instrument, lowest).level for instrument in (*SCREENING, None)}
    assert levels == {level}


def test_the_floor_alone_covers_a_whole_list_and_ignores_the_model():
    people = People.of(WELL | {"age": 69}, *(WELL | answers for answers, _ in CASES))
    assert list(floor_level(people, NICE)) == [Level.SELF_CARE, *(level for _, level in CASES)]


def test_a_normal_result_after_gestational_diabetes_still_means_a_test_next_year():
    assert Told(WELL | yes("gestational_diabetes") | {"recent_test": "normal"}).recheck_months == 12


# Leicester: 6 for her background, 5 for her mother, 5 for her pressure, 5 for BMI 32, 4 for waist.
LEICESTER_25 = WELL | yes("family_diabetes", "high_blood_pressure")
LEICESTER_25 |= {"age": 45, "ethnicity": "black_african", "weight_kg": 128, "waist_cm": 95}
NO_RISK = figures(undiagnosed_diabetes=0)


@pytest.mark.parametrize("instrument", ["diabetes-risk", None])
def test_a_leicester_score_of_25_or_a_bmi_of_40_means_a_test(instrument):
    assert Told(LEICESTER_25, instrument, NO_RISK).names == ["leicester_high"]
    assert Told(WELL | {"weight_kg": 160}, instrument, NO_RISK).names == ["severe_obesity"]
    assert Told(WELL | {"weight_kg": 159.6}, instrument, NO_RISK).level is Level.SELF_CARE


def test_a_leicester_score_from_16_gets_prevention_and_a_year_or_by_a_setting_a_test():
    person = LEICESTER_25 | {"waist_cm": 85, "high_blood_pressure": "no"}
    told = Told(person, "diabetes-risk", NO_RISK)
    assert (told.names, told.recheck_months) == (["moderate_risk"], 12)
    keen = guidelines.load("nice", Options(test_moderate_scores=True))
    assert Told(person, "diabetes-risk", NO_RISK, keen).level is Level.BLOOD_TEST
    assert Told(person | {"weight_kg": 116}, None, NO_RISK, keen).recheck_months == 36


@pytest.mark.parametrize(
    ("ethnicity", "age", "due"),
    [("south_asian", 45, True), ("south_asian", 44, False), ("east_asian", 45, False)],
)
def test_a_lean_south_asian_person_is_tested_from_45(ethnicity, age, due):
    told = Told(WELL | {"ethnicity": ethnicity, "age": age, "weight_kg": 76})
    assert (told.headline == "south_asian_background_and_age") == due
    assert (told.level is Level.BLOOD_TEST) == due


@pytest.mark.parametrize("instrument", ["diabetes-risk", None])
def test_having_no_tape_measure_earns_no_milder_advice(instrument):
    # At 168 cm, BMI 32 seldom comes with a waist under 90 cm, nor BMI 39 with one under 110.
    unmeasured = {"height_cm": 168, "waist_cm": None}
    high = Told(LEICESTER_25 | unmeasured | {"weight_kg": 90}, instrument, NO_RISK)
    assert high.level is Level.BLOOD_TEST
    assert "at least 21 points, with no waist measured" in high.findings[0]
    large = WELL | unmeasured | {"age": 49, "weight_kg": 110}
    assert Told(large, instrument, NO_RISK).recheck_months == 12
    keen = guidelines.load("nice", Options(test_moderate_scores=True))
    assert Told(large, instrument, NO_RISK, keen).level is Level.BLOOD_TEST
    assert Told(large | {"weight_kg": 60}, instrument, NO_RISK).recheck_months == 36
