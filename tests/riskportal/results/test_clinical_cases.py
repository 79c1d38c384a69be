"""People who were once reassured or alarmed wrongly, through the pages that they would use."""

import re
from datetime import date

import pytest
from django.utils import timezone

from tests.visitors import HEALTHY, Visitor, fields_on

pytestmark = pytest.mark.django_db

NORMAL = HEALTHY | {
    "age": 50, "hba1c_mmol_mol": 35, "fasting_glucose_mmol_l": 4.8, "hdl_mmol_l": 1.5,
    "total_cholesterol_mmol_l": 4.5, "triglycerides_mmol_l": 1.1, "sbp_mmhg": 118, "dbp_mmhg": 76,
    "egfr": 95, "bp_medicine": "no", "heart_disease": "no", "stroke": "no",
}  # fmt: skip
TYPE2 = NORMAL | {"diabetes": "type2", "age": 60, "age_at_diagnosis": 50, "hba1c_mmol_mol": 50}
NEW_TYPE2 = TYPE2 | {"newly_diagnosed": "yes", "insulin": "no", "autoimmune_disease": "no"}
AT_45 = HEALTHY | {"age": 45, "height_cm": 165}


def months_until(visitor):
    day, today = visitor.page.context["recheck_on"], timezone.localdate()
    assert isinstance(day, date)
    return round((day - today).days / 30.4)


def level(visitor):
    return visitor.result.get_level_display()


def test_normal_results_need_no_action():
    assert level(Visitor().finish("blood-results", NORMAL)) == "self_care"


@pytest.mark.parametrize(
    ("finding", "levels"),
    [
        ({"triglycerides_mmol_l": 22}, {"same_day"}),
        ({"total_cholesterol_mmol_l": 8.4}, {"see_gp"}),
        ({"fasting_glucose_mmol_l": 2.3}, {"same_day"}),
        ({"sbp_mmhg": 82, "dbp_mmhg": 48}, {"see_gp", "same_day"}),
        ({"fasting_glucose_mmol_l": None, "random_glucose_mmol_l": 22}, {"same_day"}),
    ],
)
def test_an_abnormal_result_is_acted_on(finding, levels):
    visitor = Visitor().finish("blood-results", NORMAL | finding)
    assert level(visitor) in levels
    assert "pressure is not high" not in visitor.words or "sbp_mmhg" not in finding


def test_a_very_low_pressure_with_chest_pain_is_an_emergency():
    person = NORMAL | {"sbp_mmhg": 82, "dbp_mmhg": 48, "chest_pain_or_collapse": "yes"}
    assert level(Visitor().finish("blood-results", person)) == "emergency"


def test_kidney_failure_is_urgent():
    assert level(Visitor().finish("heart-risk", TYPE2 | {"egfr": 14})) == "same_day"


def test_kidney_failure_does_not_hide_a_high_pressure_or_hba1c():
    person = TYPE2 | {"egfr": 14, "sbp_mmhg": 190, "dbp_mmhg": 110, "hba1c_mmol_mol": 110}
    result = Visitor().finish("heart-risk", person).result
    assert result.get_level_display() == "same_day"
    assert [result.inputs[name] for name in ("egfr", "sbp_mmhg", "hba1c_mmol_mol")] == [
        14,
        190,
        110,
    ]


def test_someone_the_check_is_not_for_is_still_asked_what_could_be_urgent():
    visitor = Visitor().finish("blood-results", NORMAL | {"age": 15, "hba1c_mmol_mol": 75})
    assert level(visitor) == "same_day"
    assert "family" not in visitor.seen


def test_someone_with_type_2_and_heart_disease_can_enter_their_hba1c():
    visitor = Visitor().finish("heart-risk", TYPE2 | {"heart_disease": "yes", "hba1c_mmol_mol": 80})
    assert visitor.result.inputs["hba1c_mmol_mol"] == 80
    assert "HbA1c" in " ".join(each["finding"] for each in visitor.result.report["advice"])


@pytest.mark.parametrize("slug", ["diabetes-risk", "heart-risk"])
@pytest.mark.parametrize(
    ("sign", "expected"), [("foot_wound", "same_day"), ("foot_danger_signs", "emergency")]
)
def test_slow_healing_in_diabetes_leads_to_the_feet(slug, sign, expected):
    visitor = Visitor().finish(slug, TYPE2 | {"slow_healing": "yes", sign: "yes"})
    assert visitor.seen[:4] == ["right-now", "lately", "diabetes", "feet"]
    assert level(visitor) == expected
    assert "foot" in visitor.page.context["advice"]["reason"]


def test_a_lean_young_adult_with_a_high_hba1c_and_symptoms_is_seen_today():
    person = NORMAL | {
        "age": 26, "weight_kg": 56.5, "hba1c_mmol_mol": 75, "fasting_glucose_mmol_l": None,
        "thrush": "yes", "blurred_vision": "yes",
    }  # fmt: skip
    visitor = Visitor().finish("blood-results", person)
    assert level(visitor) == "same_day"
    assert "type 1" in visitor.words


def test_a_well_south_asian_adult_with_mild_new_type_2_is_not_told_to_call_today():
    person = NEW_TYPE2 | {
        "ethnicity": "south_asian", "age": 44, "age_at_diagnosis": 44, "weight_kg": 69.4,
        "weight_at_diagnosis_kg": 69.4, "hba1c_at_diagnosis_mmol_mol": 50,
    }  # fmt: skip
    assert level(Visitor().finish("diabetes-type", person)) in {"see_gp", "self_care"}


@pytest.mark.parametrize("months_ago", [18 * 12, None])
def test_an_old_or_undated_normal_result_cancels_no_test(months_ago):
    person = NORMAL | {"age": 68, "weight_kg": 116, "waist_cm": 118, "months_ago": months_ago}
    assert level(Visitor().finish("blood-results", person)) == "blood_test"


@pytest.mark.parametrize(
    ("slug", "person", "months"),
    [
        # NICE: yearly after a raised result or gestational diabetes, and otherwise every 3 years.
        ("blood-results", NORMAL | {"hba1c_mmol_mol": 44}, 1),
        ("blood-results", NORMAL | {"gestational_diabetes": "yes"}, 1),
        ("diabetes-risk", NORMAL | {"recent_test": "raised"}, 1),
        ("diabetes-risk", NORMAL | {"recent_test": "normal", "gestational_diabetes": "yes"}, 1),
        ("diabetes-risk", NORMAL | {"recent_test": "normal", "weight_kg": 116}, 25),
    ],
)
def test_the_next_test_is_counted_from_the_last(slug, person, months):
    assert months_until(Visitor().finish(slug, person | {"months_ago": 11})) == months


def test_no_figure_ignores_a_raised_hba1c():
    visitor = Visitor().finish(
        "blood-results", NORMAL | {"hba1c_mmol_mol": None, "hba1c_percent": 6.2}
    )
    assert level(visitor) == "see_gp"
    assert "in 100" not in visitor.words
    assert "we also need" not in visitor.words


@pytest.mark.parametrize("slug", ["diabetes-risk", "ada", "findrisc"])
def test_a_leicester_score_of_25_means_a_test(slug):
    # 6 for her ethnic group, 5 each for BMI, family and pressure, and 4 for her waist.
    person = AT_45 | {
        "ethnicity": "black_african", "weight_kg": 87, "waist_cm": 95, "mother_diabetes": "yes",
        "high_blood_pressure": "yes",
    }  # fmt: skip
    assert level(Visitor().finish(slug, person)) == "blood_test"


def test_a_bmi_of_42_means_a_test_and_a_large_waist_is_never_good_news():
    person = AT_45 | {"weight_kg": 114.5, "waist_cm": 120}
    visitor = (
        Visitor().finish("diabetes-risk", person).follow(thorough="").answer_as(person).submit()
    )
    assert level(visitor) == "blood_test"
    drivers = [each for risk in visitor.result.report["risks"] for each in risk["drivers"]]
    assert not [each for each in drivers if "waist" in each["label"] and not each["raises"]]


@pytest.mark.parametrize("slug", ["diabetes-risk", "ada", "canrisk"])
def test_a_moderate_leicester_score_is_never_called_low_and_is_rechecked_in_a_year(slug):
    # 5 each for BMI and family, and 6 for her waist.
    person = AT_45 | {"age": 30, "weight_kg": 82, "waist_cm": 100, "mother_diabetes": "yes"}
    visitor = Visitor().finish(slug, person)
    assert level(visitor) == "self_care"
    assert not re.search(r"low(er)? risk|risk is low|less likely", visitor.words, re.IGNORECASE)
    assert months_until(visitor) == 12


def test_a_child_losing_weight_gets_one_advice_for_their_parent():
    visitor = Visitor().start().answer_as(HEALTHY | {"age": 9, "unplanned_weight_loss": "yes"})
    assert visitor.page.context["more_advice"] == []
    assert (
        "child"
        in visitor.page.context["advice"]["action"] + visitor.page.context["advice"]["reason"]
    )
    assert "Within a week" not in visitor.words


@pytest.mark.parametrize("slug", ["canrisk", "findrisc", "ausdrisk"])
def test_someone_active_weekly_but_not_daily_has_the_ada_score_of_adas_own_check(slug):
    person = AT_45 | {"active": "yes", "active_daily": "no", "active_weekly": "no"}
    scores = [Visitor().finish(each, person).result.figures["ada"] for each in ("ada", slug)]
    assert [score["value"] for score in scores] == [1, 1]  # the one point is for her age


def test_a_diagnosis_in_the_past_year_at_26_is_queried_at_62():
    visitor = Visitor().start("diabetes-type")
    visitor.answer_as(NEW_TYPE2 | {"age": 62}, until="age-at-diagnosis").send(age_at_diagnosis=26)
    assert "past year" in " ".join(visitor.errors)


def test_a_heaviest_weight_under_todays_is_queried():
    visitor = Visitor().finish("diabetes-risk", HEALTHY).follow(thorough="")
    visitor.answer_as(HEALTHY, until="heaviest-weight-kg")
    visitor.send(**fields_on(visitor.questions, HEALTHY | {"heaviest_weight_kg": 50}))
    assert "cannot be less than your weight now" in " ".join(visitor.errors)
