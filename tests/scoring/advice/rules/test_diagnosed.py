import pytest

from scoring.advice import Level
from tests.scoring.advice.personas import NEW_TYPE2, TYPE2, WELL, Told, figures, yes

YOUNG = {"age": 49, "age_at_diagnosis": 49}
LEAN = {"weight_at_diagnosis_kg": 99}


def typed(answers, estimates=None):
    return Told(NEW_TYPE2 | answers, "diabetes-type", estimates)


@pytest.mark.parametrize(
    "sign",
    [
        yes("ketones_at_diagnosis"),
        yes("ketones_at_diagnosis", "insulin"),
        yes("weight_loss_at_diagnosis"),
        yes("unplanned_weight_loss"),
        {"gad_antibodies": "positive"},
        {"ia2_antibodies": "positive"},
        YOUNG | LEAN,
        YOUNG | yes("autoimmune_disease"),
        LEAN | yes("autoimmune_disease"),
    ],
)
def test_signs_of_type_1_are_same_day_whatever_the_probability(sign):
    told = typed(sign, figures(type1_exeter=0.001))
    assert (told.level, told.headline) == (Level.SAME_DAY, "signs_of_type1")
    assert "keep_taking_insulin" in told.guidance


@pytest.mark.parametrize(
    "answers",
    [
        YOUNG,
        LEAN,
        yes("autoimmune_disease"),
        YOUNG | {"weight_at_diagnosis_kg": 100},
        LEAN | {"age": 50, "age_at_diagnosis": 50},
        {"gad_antibodies": "negative", "ia2_antibodies": "not_tested"},
    ],
)
def test_age_or_build_alone_neither_raises_the_alarm_nor_settles_the_type(answers):
    told = typed(answers)
    assert (told.level, told.names) == (Level.SEE_GP, ["type_to_review"])
    assert told.hides_figures


@pytest.mark.parametrize("answers", [YOUNG | LEAN | yes("insulin"), {"diabetes": "unsure"}])
def test_a_doubtful_type_with_no_danger_is_raised_within_a_week(answers):
    assert typed(answers).names == ["type_in_doubt"]


def test_treated_type_1_is_not_alarmed_by_its_own_history_but_untreated_type_1_is():
    type1 = {"diabetes": "type1"} | yes("ketones_at_diagnosis")
    assert typed(type1 | yes("insulin")).names == ["new_type1"]
    assert typed(type1).headline == "type1_without_insulin"


@pytest.mark.parametrize(
    ("column", "under", "at"), [("hba1c_mmol_mol", 57, 58), ("hba1c_percent", 7.4, 7.5)]
)
def test_treatment_of_type_2_is_reviewed_from_an_hba1c_of_58(column, under, at):
    person = TYPE2 | {"hba1c_mmol_mol": None}
    below = Told(person | {column: under}, "heart-risk")
    assert below.level is Level.SELF_CARE
    assert "hba1c_target" in below.guidance
    assert Told(person | {column: at}, "heart-risk").headline == "hba1c_above_target"


def test_a_file_with_an_age_at_diagnosis_and_no_type_is_not_read_as_a_new_finding():
    assert Told(TYPE2 | {"diabetes": None}).names == ["lower_heart_risk"]


def test_a_lean_26_year_old_with_a_high_result_and_symptoms_is_seen_today_for_possible_type_1():
    person = WELL | {"age": 26, "weight_kg": 80, "hba1c_mmol_mol": 75}
    told = Told(person | yes("thrush", "blurred_vision"), "blood-results")
    assert (told.level, told.names) == (Level.SAME_DAY, ["possible_type1"])


@pytest.mark.parametrize(
    ("answers", "headline"),
    [
        ({"hba1c_mmol_mol": 50}, "type_in_doubt"),
        ({"hba1c_at_diagnosis_mmol_mol": 50}, "type_in_doubt"),
        ({"hba1c_mmol_mol": 58}, "signs_of_type1"),
        ({"hba1c_mmol_mol": 50, "thrush": "yes"}, "signs_of_type1"),
    ],
)
def test_a_well_44_year_old_with_mild_new_type_2_is_not_told_to_make_an_urgent_call(
    answers, headline
):
    person = {"age": 44, "age_at_diagnosis": 44, "ethnicity": "south_asian"}
    assert typed(person | {"weight_at_diagnosis_kg": 98.4} | answers).headline == headline
