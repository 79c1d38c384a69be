"""The limits here are typed from the guidance, and not read from the guideline under test."""

import numpy as np
import pytest

from scoring import inputs
from scoring.advice import Level, could_be_more_urgent
from scoring.guidelines import NICE
from scoring.kinds import Number
from scoring.people import People
from tests.scoring.advice.personas import PATHWAYS, TYPE2, WELL, Told, advised, yes

NORMAL = WELL | {"age": 55, "hba1c_mmol_mol": 35}
GP, TODAY, EMERGENCY = Level.SEE_GP, Level.SAME_DAY, Level.EMERGENCY

# The last unremarkable value at each end, in the input's first unit, with or without diabetes.
UNREMARKABLE = {
    inputs.HBA1C: (20, 57.9),
    inputs.FASTING_GLUCOSE: (4, 11.1),
    inputs.RANDOM_GLUCOSE: (4, 11.1),
    inputs.SBP: (90, 139.9),
    inputs.DBP: (60, 89.9),
    inputs.PULSE: (40, 120),
    inputs.TOTAL_CHOLESTEROL: (0, 7.5),
    inputs.TRIGLYCERIDES: (0, 4.49),
    inputs.EGFR: (60, np.inf),
    inputs.CREATININE: (0, 150),  # an eGFR under 60 at any adult age
    inputs.ALT: (0, 40),
    inputs.AST: (0, 40),
    inputs.GGT: (0, 60),
    inputs.WBC: (4, 11),
    inputs.KETONES: (0, 0.59),
    inputs.BMI: (16, np.inf),
    inputs.AGE: (18, np.inf),
}
DIFFERENCES = {
    "ada": {
        inputs.HBA1C: (20, 52.999),
        inputs.FASTING_GLUCOSE: (3.9, 11.1),
        inputs.RANDOM_GLUCOSE: (3.9, 11.1),
        inputs.SBP: (90, 129.9),
        inputs.DBP: (60, 79.9),
    }
}
# These feed a model or another rule, and guidance sets no limit on them alone.
NO_LIMIT = {
    *(inputs.HEIGHT, inputs.WEIGHT, inputs.WAIST, inputs.HDL, inputs.MEDICINES_COUNT),
    *(inputs.WEIGHT_YEAR_AGO, inputs.WEIGHT_AT_25, inputs.HEAVIEST_WEIGHT, inputs.HORIZON),
    *(inputs.AGE_AT_DIAGNOSIS, inputs.WEIGHT_AT_DIAGNOSIS, inputs.HBA1C_AT_DIAGNOSIS),
}


def test_every_numeric_input_has_an_action_limit_or_is_known_to_have_none():
    assert {item for item in inputs.ALL if isinstance(item, Number)} == {*UNREMARKABLE, *NO_LIMIT}


@pytest.mark.parametrize("item", UNREMARKABLE, ids=repr)
def test_no_value_beyond_its_action_limit_gives_self_care(guideline, item):
    lowest, highest = (UNREMARKABLE | DIFFERENCES.get(guideline.name, {}))[item]
    stands_in = {inputs.BMI: ["weight_kg"], inputs.CREATININE: ["egfr"]}.get(item, [])
    for unit in item.units:
        values = np.random.default_rng(1).uniform(np.log(unit.low + 0.01), np.log(unit.high), 200)
        values = np.append(np.exp(values), [unit.low, unit.high])
        # A line in a second unit is the nearest value that a laboratory would print.
        slack = 0 if unit is item.units[0] else 0.01
        first = unit.to_first(values)
        beyond = values[(first < lowest * (1 - slack)) | (first > highest * (1 + slack))]
        for person in (NORMAL, TYPE2 | yes("cholesterol_medicine")):
            rest = person | dict.fromkeys((*item.columns, *stands_in))
            people = People.of(*(rest | {item.column(unit): value} for value in beyond))
            for instrument in ("diabetes-risk", "blood-results", "heart-risk", None):
                advice = advised(people, instrument, guideline=guideline)
                assert advice.level.min() > Level.SELF_CARE
                assert not advice.not_assessed.any() or item is inputs.AGE


@pytest.mark.parametrize(
    ("column", "value", "level", "rule"),
    [
        ("triglycerides_mmol_l", 4.4, Level.SELF_CARE, "recent_result_normal"),
        ("triglycerides_mmol_l", 4.5, GP, "raised_triglycerides"),
        ("triglycerides_mmol_l", 10, GP, "high_triglycerides"),
        ("triglycerides_mmol_l", 20, GP, "high_triglycerides"),
        ("triglycerides_mmol_l", 22, TODAY, "very_high_triglycerides"),
        ("total_cholesterol_mmol_l", 7.5, Level.SELF_CARE, "recent_result_normal"),
        ("total_cholesterol_mmol_l", 8.4, GP, "high_cholesterol"),
        ("total_cholesterol_mg_dl", 348, GP, "high_cholesterol"),
        ("total_cholesterol_mg_dl", 349, GP, "very_high_cholesterol"),
        ("total_cholesterol_mmol_l", 9.1, GP, "very_high_cholesterol"),
        ("fasting_glucose_mmol_l", 2.3, TODAY, "very_low_glucose"),
        ("fasting_glucose_mmol_l", 3.0, GP, "low_glucose"),
        ("fasting_glucose_mmol_l", 4.0, Level.SELF_CARE, "recent_result_normal"),
        ("random_glucose_mg_dl", 200, TODAY, "very_high_glucose"),
        ("random_glucose_mmol_l", 20, TODAY, "dangerously_high_glucose"),
        ("random_glucose_mmol_l", 30, EMERGENCY, "glucose_crisis"),
        ("hba1c_mmol_mol", 19, GP, "very_low_hba1c"),
        ("sbp_mmhg", 89, GP, "low_pressure"),
        ("dbp_mmhg", 59, GP, "low_pressure"),
        ("pulse_bpm", 39, TODAY, "extreme_pulse"),
        ("pulse_bpm", 121, TODAY, "extreme_pulse"),
        ("alt_u_l", 40, Level.SELF_CARE, "recent_result_normal"),
        ("alt_u_l", 41, GP, "raised_liver_enzymes"),
        ("ast_u_l", 300, GP, "raised_liver_enzymes"),
        ("ast_u_l", 301, TODAY, "very_high_liver_enzymes"),
        ("alt_u_l", 600, TODAY, "very_high_liver_enzymes"),
        ("ggt_u_l", 900, GP, "raised_liver_enzymes"),
        ("wbc_10e9_l", 2.0, TODAY, "very_low_white_cells"),
        ("wbc_10e9_l", 3.9, GP, "white_cells_out_of_range"),
        ("wbc_10e9_l", 11, Level.SELF_CARE, "recent_result_normal"),
        ("wbc_10e9_l", 30, GP, "white_cells_out_of_range"),
        ("wbc_10e9_l", 30.1, TODAY, "very_high_white_cells"),
        ("egfr", 59, GP, "reduced_egfr"),
        ("egfr", 29, GP, "very_low_egfr"),
        ("egfr", 14, TODAY, "kidney_failure"),
    ],
)
def test_an_abnormal_result_is_acted_on_from_its_line(column, value, level, rule):
    told = Told(NORMAL | {column: value}, "blood-results")
    assert (told.level, told.headline) == (level, rule)


@pytest.mark.parametrize(
    ("person", "level", "rule"),
    [
        ({"total_cholesterol_mmol_l": 8.3, "hdl_mmol_l": 0.8}, GP, "high_cholesterol"),
        ({"total_cholesterol_mmol_l": 8.4, "hdl_mmol_l": 0.8}, GP, "very_high_cholesterol"),
        ({"triglycerides_mmol_l": 11, "vomiting": "yes"}, TODAY, "very_high_triglycerides"),
        ({"fasting_glucose_mmol_l": 3.5, "diabetes": "type2"}, TODAY, "low_glucose_in_diabetes"),
        ({"random_glucose_mmol_l": 3.5, "confused": "yes"}, EMERGENCY, "low_glucose_and_confused"),
        ({"sbp_mmhg": 82, "fainting": "yes"}, TODAY, "low_pressure_with_fainting"),
        ({"pulse_bpm": 130, "chest_pain_or_collapse": "yes"}, EMERGENCY, "chest_pain_or_collapse"),
        ({"diabetes": "type2", "foot_wound": "yes"}, TODAY, "foot_wound"),
        ({"diabetes": "type2", "foot_danger_signs": "yes"}, EMERGENCY, "foot_emergency"),
    ],
)
def test_a_second_finding_changes_what_a_result_means(person, level, rule):
    told = Told(NORMAL | person, "blood-results")
    assert (told.level, told.headline) == (level, rule)


def test_a_low_reading_is_not_called_normal():
    low = {"fasting_glucose_mmol_l": 3.4, "sbp_mmhg": 82, "dbp_mmhg": 48}
    told = Told(WELL | low, "blood-results")
    assert told.names == ["low_glucose", "low_pressure"]
    assert not told.guidance & {"glucose_normal", "pressure_in_range"}


def test_a_random_glucose_neither_reassures_nor_diagnoses():
    assert Told(WELL | {"random_glucose_mmol_l": 5.6}).names == ["random_glucose_inconclusive"]
    assert Told(WELL | {"random_glucose_mmol_l": 5}, "blood-results").names == ["no_recent_result"]


def test_slow_healing_in_diabetes_brings_up_the_feet():
    assert "feet" in Told(TYPE2 | yes("slow_healing"), "heart-risk").rules[0].steps[0]


def test_after_an_egfr_of_14_the_pressure_and_the_hba1c_are_still_worth_asking():
    person = People.of({"age": 60, "diabetes": "type2", "egfr": 14})
    unasked = [inputs.SBP, inputs.HBA1C, inputs.SMOKING]
    assert could_be_more_urgent(person, PATHWAYS["heart-risk"], NICE, unasked) == unasked[:2]
