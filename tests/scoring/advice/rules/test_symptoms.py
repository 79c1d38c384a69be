import pytest

from scoring.advice import Level
from tests.scoring.advice.personas import NEW_TYPE2, WELL, Told, yes


@pytest.mark.parametrize(
    "symptom",
    [
        "thirst",
        "frequent_urination",
        "unplanned_weight_loss",
        "thrush",
        "slow_healing",
        "blurred_vision",
    ],
)
def test_a_symptom_means_a_gp_within_a_week_even_with_a_normal_result(symptom):
    told = Told(WELL | yes(symptom) | {"hba1c_mmol_mol": 35}, "blood-results")
    assert told.names == ["symptoms"]
    assert (told.level, told.rules[0].deadline.text) == (Level.SEE_GP, "Within a week")


def test_thirsty_and_tired_for_months_sees_a_gp_and_keeps_the_figure():
    told = Told(WELL | yes("thirst", "tiredness") | {"rapid_onset": "no"}, "diabetes-risk")
    assert told.level is Level.SEE_GP
    assert not told.hides_figures


def test_tiredness_alone_is_mentioned_and_refers_nobody():
    told = Told(WELL | yes("tiredness"))
    assert told.level is Level.SELF_CARE
    assert "tiredness_alone" in told.guidance


@pytest.mark.parametrize("result", [{"hba1c_mmol_mol": 42}, {"recent_test": "raised"}])
def test_a_symptom_with_prediabetes_is_urgent(result):
    assert Told(WELL | yes("thrush") | result).headline == "symptoms_with_raised_result"


def test_a_67_year_old_with_new_diabetes_and_weight_loss_is_checked_for_type_1_and_the_pancreas():
    person = NEW_TYPE2 | {"age": 67, "age_at_diagnosis": 67} | yes("unplanned_weight_loss")
    told = Told(person, "diabetes-type")
    assert (told.level, told.headline) == (Level.SAME_DAY, "signs_of_type1")
    assert "weight_loss_from_60" in told.names


@pytest.mark.parametrize(
    ("person", "scan"),
    [
        ({"age": 60, "hba1c_mmol_mol": 48}, True),
        ({"age": 59, "hba1c_mmol_mol": 48}, False),
        ({"age": 60, "hba1c_mmol_mol": 47}, False),
        ({"age": 60, "vomiting": "yes"}, True),
        ({"age": 70, "diabetes": "type2", "age_at_diagnosis": 69}, True),
        ({"age": 70, "diabetes": "type2", "age_at_diagnosis": 68}, False),
        ({"age": 60, "hba1c_mmol_mol": 48, "unplanned_weight_loss": "no"}, False),
    ],
)
def test_a_scan_needs_age_60_weight_loss_and_new_diabetes_or_stomach_trouble(person, scan):
    told = Told(WELL | yes("unplanned_weight_loss") | person)
    assert ("weight_loss_from_60" in told.names) is scan


def test_a_thirsty_child_with_type_1_is_not_told_that_it_could_be_type_1():
    told = Told(WELL | {"age": 12, "diabetes": "type1"} | yes("thirst"), "diabetes-risk")
    assert (told.level, told.names) == (Level.SAME_DAY, ["symptoms_in_child_with_diabetes"])
