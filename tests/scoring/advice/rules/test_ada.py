"""The ADA guideline. Each limit is typed from the guidance, and tried on both sides."""

import re
from datetime import date, timedelta
from functools import partial

import pytest

from scoring import explanation
from scoring.advice import Level, PracticeAction
from scoring.fitted.models import UNDIAGNOSED_DIABETES
from scoring.guidelines import NICE
from scoring.guidelines.ada import sources, urgent
from scoring.months import add_months
from scoring.people import People
from tests.scoring.advice.personas import (
    ADA,
    NEW_TYPE2,
    SCREENING,
    TYPE2,
    WELL,
    Told,
    figures,
    yes,
)

told = partial(Told, guideline=ADA)
LOW_RISK = figures(undiagnosed_diabetes=0.001)
NONE, TEST, DOCTOR, TODAY, EMERGENCY = Level
TESTED = WELL | {"hba1c_percent": 5.2}
ON_A_STATIN = TYPE2 | yes("cholesterol_medicine")


def bmi(value):
    return {"weight_kg": 4 * value}


def programmes(person):
    names = told(person).guidance
    return {name.removeprefix("programme_") for name in names if name.startswith("programme_")}


def days_ago(days):
    return (People({}, 0).as_of - timedelta(days)).isoformat()


@pytest.mark.parametrize("instrument", [*SCREENING, None])
def test_everyone_is_tested_from_35_at_any_weight(instrument):
    assert told(WELL | bmi(22) | {"age": 34}, instrument, LOW_RISK).level is NONE
    assert told(WELL | bmi(22) | {"age": 35}, instrument, LOW_RISK).headline == "test_from_35"


def test_an_inactive_asian_american_of_30_is_tested_from_a_bmi_of_23():
    person = WELL | {"age": 30, "ethnicity": "east_asian", "active": "no"}
    assert [told(person | bmi(each)).level for each in (22.9, 23)] == [NONE, TEST]


@pytest.mark.parametrize(
    ("factor", "short_of_it"),
    [
        (yes("family_diabetes"), yes("wider_family_diabetes")),
        (yes("child_diabetes"), {}),
        ({"ethnicity": "black"}, {"ethnicity": None}),
        ({"ethnicity": "hispanic"}, {}),
        ({"ethnicity": "other"}, {}),
        (yes("heart_disease"), {}),
        (yes("stroke"), {}),
        (yes("artery_disease"), {}),
        (yes("high_blood_pressure"), {}),
        (yes("bp_medicine"), {}),
        ({"sbp_mmhg": 130}, {"sbp_mmhg": 129}),
        ({"dbp_mmhg": 80}, {"dbp_mmhg": 79}),
        ({"hdl_mg_dl": 34}, {"hdl_mg_dl": 35}),
        ({"hdl_mmol_l": 0.89}, {"hdl_mmol_l": 0.9}),
        ({"triglycerides_mg_dl": 251}, {"triglycerides_mg_dl": 250}),
        ({"triglycerides_mmol_l": 2.83}, {"triglycerides_mmol_l": 2.82}),
        ({"active": "no"}, yes("active")),
    ],
)
def test_under_35_a_test_takes_a_bmi_of_25_and_one_risk_factor(factor, short_of_it):
    def is_tested(person):
        return "overweight_with_risk_factor" in told(WELL | person, None, LOW_RISK).names

    assert is_tested(bmi(25) | factor)
    assert not is_tested(bmi(24.9) | factor)
    assert not is_tested(bmi(25) | short_of_it)


def test_severe_obesity_is_a_risk_factor_and_the_clinician_is_told_which():
    assert told(WELL | bmi(39.9), None, LOW_RISK).level is NONE
    assert told(WELL | bmi(40), None, LOW_RISK).findings == ["BMI 40.0, with severe obesity"]


def test_someone_with_no_test_due_hears_of_the_reasons_that_we_do_not_ask_about():
    assert "other_reasons_to_test" in told(WELL, "diabetes-risk").guidance
    assert "other_reasons_to_test" not in told(WELL | {"age": 35}, "diabetes-risk").guidance


@pytest.mark.parametrize(
    ("column", "values"),
    [
        ("hba1c_percent", (5.6, 5.7, 6.4, 6.5)),
        ("hba1c_mmol_mol", (38, 39, 47, 48)),
        ("fasting_glucose_mg_dl", (99, 100, 125, 126)),
        ("fasting_glucose_mmol_l", (5.5, 5.6, 6.9, 7.0)),
    ],
)
@pytest.mark.parametrize("gestational", ["no", "yes"])
def test_a_result_is_normal_then_prediabetes_then_to_be_confirmed(column, values, gestational):
    person = WELL | bmi(26) | {"gestational_diabetes": gestational}
    normal, *raised, high = (told(person | {column: each}, "blood-results") for each in values)
    assert normal.level is NONE
    assert normal.recheck_months == (12 if gestational == "yes" else 36)
    for each in raised:
        assert (each.headline, each.recheck_months) == ("result_in_high_risk_band", 12)
        assert each.guidance & {"hba1c_high_risk", "glucose_high_risk"}
    assert high.headline == "result_in_diabetes_range"


def test_a_normal_result_stands_for_3_years_and_the_next_is_counted_from_its_day():
    person = TESTED | {"age": 40}
    stands, lapsed = (
        told(person | {"hba1c_date": days_ago(days)}, None, LOW_RISK) for days in (700, 1100)
    )
    assert stands.level is NONE
    assert stands.recheck_on == add_months(date.fromisoformat(days_ago(700)), 36)
    assert "result_out_of_date" not in stands.guidance
    assert lapsed.headline == "test_from_35"


@pytest.mark.parametrize(
    ("change", "risk"),
    [
        ({"hba1c_date": None, "results_in_past_year": None}, 0.001),
        (yes("blood_disorder"), 0.001),
        (yes("gestational_diabetes"), 0.001),
        (yes("high_glucose_ever"), 0.001),
        ({}, 0.2),
    ],
)
def test_an_older_normal_result_cancels_only_the_routine_test(change, risk):
    person = TESTED | {"age": 40, "hba1c_date": days_ago(700)} | change
    assert told(person, None, figures(undiagnosed_diabetes=risk)).level is TEST


RAISED = WELL | bmi(25) | {"fasting_glucose_mg_dl": 109}
FIVE_POINTS = WELL | bmi(25) | {"age": 60, "sex": "male", "active": "yes"}


@pytest.mark.parametrize(
    ("person", "expected"),
    [
        (RAISED, {"by_result"}),
        (RAISED | {"fasting_glucose_mg_dl": 110}, {"by_result", "medicare"}),
        (WELL | bmi(25) | {"fasting_glucose_mmol_l": 6.0}, {"by_result"}),
        (WELL | bmi(25) | {"fasting_glucose_mmol_l": 6.1}, {"by_result", "medicare"}),
        (RAISED | {"hba1c_percent": 5.7}, {"by_result", "medicare"}),
        (RAISED | {"fasting_glucose_mg_dl": 110} | yes("advanced_kidney_disease"), {"by_result"}),
        (RAISED | bmi(24.9), set()),
        (RAISED | bmi(24.9) | {"ethnicity": "black"}, set()),
        (RAISED | bmi(23) | {"ethnicity": "south_asian"}, {"by_result"}),
        (RAISED | bmi(22.9) | {"ethnicity": "south_asian"}, set()),
        (RAISED | {"weight_kg": None}, {"if_overweight"}),
        (RAISED | {"results_in_past_year": "no"}, set()),
        (RAISED | {"fasting_glucose_mg_dl": 126}, set()),
        (RAISED | {"age": 17}, set()),
        (RAISED | {"age": 18}, {"by_result"}),
        (RAISED | yes("pregnant"), set()),
        (RAISED | {"diabetes": "type2"}, set()),
        (RAISED | {"age": 81}, {"ask_doctor_first"}),
        (RAISED | yes("eating_disorder"), {"ask_doctor_first"}),
        (WELL | bmi(25) | yes("gestational_diabetes"), {"after_gestational"}),
        (WELL | yes("gestational_diabetes"), set()),
        (FIVE_POINTS, {"by_risk_test"}),
        (FIVE_POINTS | {"age": 59}, set()),
    ],
)
def test_the_cdc_and_medicare_programmes_follow_their_entry_rules(person, expected):
    assert programmes(person) == expected


def test_a_practice_is_prompted_to_refer_only_someone_heavy_enough_to_join():
    actions = [told(RAISED | bmi(each)).rules[0].practice_action for each in (24.9, 25)]
    assert actions == [PracticeAction.APPOINTMENT, PracticeAction.PREVENTION]


@pytest.mark.parametrize(
    ("top", "bottom", "expected"),
    [
        (119, 79, "pressure_in_range"),
        (120, 79, "pressure_elevated"),
        (129, 79, "pressure_elevated"),
        (129, 80, "high_pressure"),
        (130, 79, "high_pressure"),
        (139, 89, "high_pressure"),
        (140, 89, "high_pressure_stage_2"),
        (139, 90, "high_pressure_stage_2"),
        (179, 119, "high_pressure_stage_2"),
        (180, 119, "very_high_pressure"),
        (179, 120, "very_high_pressure"),
    ],
)
def test_blood_pressure_is_in_one_stage(top, bottom, expected):
    advice = told(TESTED | {"sbp_mmhg": top, "dbp_mmhg": bottom})
    said = {name for name in (*advice.names, *advice.guidance) if "pressure" in name}
    assert said - {"high_pressure_out_of_range"} == {expected}


@pytest.mark.parametrize(
    ("column", "milder", "worse", "level", "rule"),
    [
        ("random_glucose_mg_dl", 70, 69, TODAY, "low_glucose_in_diabetes"),
        ("random_glucose_mmol_l", 3.9, 3.8, TODAY, "low_glucose_in_diabetes"),
        ("random_glucose_mg_dl", 54, 53, TODAY, "very_low_glucose"),
        ("random_glucose_mmol_l", 3.0, 2.9, TODAY, "very_low_glucose"),
        ("random_glucose_mg_dl", 299, 300, TODAY, "dangerously_high_glucose"),
        ("random_glucose_mmol_l", 16.6, 16.7, TODAY, "dangerously_high_glucose"),
        ("random_glucose_mg_dl", 599, 600, EMERGENCY, "glucose_crisis"),
        ("random_glucose_mmol_l", 33.2, 33.3, EMERGENCY, "glucose_crisis"),
        ("ketones_mmol_l", 2.9, 3.0, EMERGENCY, "very_high_ketones"),
        ("high_ketones", "no", "yes", EMERGENCY, "very_high_ketones"),
        ("fruity_breath", "no", "yes", EMERGENCY, "signs_of_ketoacidosis"),
        ("deep_breathing", "no", "yes", EMERGENCY, "signs_of_ketoacidosis"),
        ("vomiting", "no", "yes", EMERGENCY, "vomiting_with_signs_of_diabetes"),
        ("chest_pain_or_collapse", "no", "yes", EMERGENCY, "chest_pain_or_collapse"),
        ("foot_wound", "no", "yes", TODAY, "foot_wound"),
        ("hba1c_mmol_mol", 52, 53, DOCTOR, "hba1c_above_target"),
        ("egfr", 30, 29, DOCTOR, "very_low_egfr"),
        ("triglycerides_mg_dl", 499, 500, DOCTOR, "high_triglycerides"),
        ("triglycerides_mmol_l", 5.6, 5.7, DOCTOR, "high_triglycerides"),
        ("triglycerides_mg_dl", 1000, 1001, TODAY, "very_high_triglycerides"),
        ("triglycerides_mmol_l", 11.3, 11.4, TODAY, "very_high_triglycerides"),
        ("heart_disease", "no", "yes", DOCTOR, "existing_cardiovascular_disease"),
    ],
)
def test_in_type_2_each_rule_begins_at_its_line(column, milder, worse, level, rule):
    before, after = (told(ON_A_STATIN | {column: each}, "heart-risk") for each in (milder, worse))
    assert rule not in before.names
    assert (after.level, after.headline) == (level, rule)


@pytest.mark.parametrize(
    ("person", "column", "milder", "worse", "rule"),
    [
        (TESTED, "random_glucose_mg_dl", 70, 69, "low_glucose"),
        (WELL | yes("thirst"), "random_glucose_mg_dl", 199, 200, "symptoms_with_high_result"),
        (TYPE2 | {"hba1c_mmol_mol": None}, "hba1c_percent", 6.9, 7.0, "hba1c_above_target"),
        (TYPE2 | {"age": 82} | yes("bp_medicine"), "sbp_mmhg", 129, 130, "pressure_above_target"),
        (
            TYPE2 | yes("insulin_not_working"),
            "random_glucose_mg_dl",
            299,
            300,
            "glucose_staying_high",
        ),
        (TYPE2 | yes("confused"), "random_glucose_mg_dl", 70, 69, "low_glucose_and_confused"),
        (
            WELL | yes("blurred_vision"),
            "sbp_mmhg",
            179,
            180,
            "very_high_pressure_with_blurred_vision",
        ),
        (WELL | yes("pregnant"), "sbp_mmhg", 139, 140, "signs_of_pre_eclampsia"),
        (WELL | {"hba1c_percent": 7.5}, "age", 35, 34, "possible_type1"),
        (WELL | {"hba1c_percent": 7.5}, "weight_kg", 100, 99.6, "possible_type1"),
        (
            WELL | bmi(30) | {"hba1c_percent": 7.5},
            "autoimmune_disease",
            "no",
            "yes",
            "possible_type1",
        ),
        (NEW_TYPE2, "ketones_at_diagnosis", "no", "yes", "signs_of_type1"),
        (NEW_TYPE2, "weight_loss_at_diagnosis", "no", "yes", "signs_of_type1"),
    ],
)
def test_a_rule_with_two_conditions_begins_at_its_line(person, column, milder, worse, rule):
    assert rule not in told(person | {column: milder}).names
    assert rule in told(person | {column: worse}).names


def test_a_statin_is_advised_from_40_to_75_whatever_the_score_and_discussed_at_other_ages():
    for age, advised in ((39, False), (40, True), (75, True), (76, False)):
        advice = told(TYPE2 | {"age": age}, "heart-risk")
        assert ("statin_by_age" in advice.names) is advised
        assert ("statin_at_other_ages" in advice.guidance) is not advised
    assert "statin_by_age" not in told(TYPE2 | yes("pregnant"), "heart-risk").names
    assert told(ON_A_STATIN, "heart-risk").level is NONE


@pytest.mark.parametrize(("sex", "warned"), [("female", True), (None, True), ("male", False)])
def test_only_someone_who_could_be_pregnant_is_warned_about_statins(sex, warned):
    assert ("statin_in_pregnancy" in told(TYPE2 | {"sex": sex}, "heart-risk").guidance) is warned


def test_a_heart_figure_is_not_passed_off_as_american():
    assert "heart_score_is_european" in told(TYPE2, "heart-risk").guidance
    assert "heart_score_is_european" not in told(WELL).guidance


def test_a_low_is_treated_with_15_grams_a_recheck_at_15_minutes_and_glucagon():
    for glucose in (69, 53):
        steps = " ".join(told(TYPE2 | {"random_glucose_mg_dl": glucose}).rules[0].steps)
        for words in ("15 grams", "15 minutes", "glucagon", "nothing by mouth"):
            assert words in steps


def test_a_black_american_is_not_called_overweight_under_25():
    record = WELL | bmi(24) | {"age": 60, "ethnicity": "black"}
    for guideline, is_overweight in ((NICE, True), (ADA, False)):
        assert ("overweight" in Told(record, guideline=guideline).guidance) is is_overweight
        what_ifs = explanation.what_ifs(UNDIAGNOSED_DIABETES, People.of(record), guideline)
        assert bool(what_ifs) is is_overweight


def test_a_clinician_is_told_what_was_asked_in_the_us():
    assert told(WELL | yes("high_ketones")).findings[0].endswith("urine ketones 2+ or more")
    assert "swelling" in told(TYPE2 | yes("foot_wound")).findings[0]
    assert told(WELL | {"hba1c_percent": 5.8}).findings[0].startswith("A1C 5.8%")


def test_lines_are_stated_in_us_units():
    assert ADA.terms["raised_hba1c_band"] == "5.7–6.4%"
    assert ADA.terms["raised_glucose_band"] == "100–125 mg/dL"
    assert ADA.terms["low_glucose_number"] == "70"


def test_nothing_that_staff_read_about_a_rule_names_a_uk_body_or_tool():
    texts = [text for rule in ADA.stated_rules for text in (rule.criterion, rule.note, rule.source)]
    texts += [item.source for item in ADA.guidance]
    british = re.compile(r"\b(NHS|NICE|GPs?|111|999|QRISK3|[NC]G\d+|PH38)\b|A&E|mmol/mol")
    assert [text for text in texts if british.search(text)] == []


def test_every_restated_source_and_text_belongs_to_a_rule():
    names = {row.name for row in (*ADA.rules, *ADA.guidance)}
    assert {*sources.SOURCES, *sources.CRITERIA, *sources.NOTES, *urgent.STEPS} <= names
