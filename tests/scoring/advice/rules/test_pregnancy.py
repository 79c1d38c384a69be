import pytest

from scoring.advice import Level
from tests.scoring.advice.personas import WELL, Told, yes

PREGNANT = WELL | yes("pregnant")


@pytest.mark.parametrize("instrument", ["blood-results", "diabetes-risk", None])
@pytest.mark.parametrize(
    "sign",
    [
        {"sbp_mmhg": 140, "dbp_mmhg": 80},
        {"sbp_mmhg": 130, "dbp_mmhg": 90},
        {"sbp_mmhg": 185, "dbp_mmhg": 112},
        yes("blurred_vision"),
        yes("vomiting"),
    ],
)
def test_a_sign_of_pre_eclampsia_means_one_call_to_the_midwife_now(sign, instrument):
    told = Told(PREGNANT | sign, instrument)
    assert (told.level, told.names) == (Level.SAME_DAY, ["signs_of_pre_eclampsia"])


def test_a_well_pregnant_woman_is_not_alarmed():
    well = {"sbp_mmhg": 139, "dbp_mmhg": 89, "fasting_glucose_mmol_l": 5.5}
    assert Told(PREGNANT | well, "blood-results").names == ["pregnant"]


@pytest.mark.parametrize(
    "result", [{"fasting_glucose_mmol_l": 5.6}, {"fasting_glucose_mg_dl": 101}]
)
def test_a_fasting_glucose_at_the_line_for_gestational_diabetes_is_the_headline(result):
    assert Told(PREGNANT | result, "blood-results").headline == "raised_glucose_in_pregnancy"


@pytest.mark.parametrize("result", [{"hba1c_mmol_mol": 75}, {"random_glucose_mmol_l": 14}])
def test_poorly_controlled_diabetes_in_pregnancy_means_a_call_today(result):
    diabetic = PREGNANT | {"diabetes": "type2"}
    assert Told(diabetic | result).level is Level.SAME_DAY
    assert Told(diabetic | {"hba1c_mmol_mol": 48}).names == ["pregnant_with_diabetes"]


@pytest.mark.parametrize("instrument", ["blood-results", "diabetes-risk", "heart-risk", None])
@pytest.mark.parametrize("kind", ["type1", "type2"])
def test_well_controlled_diabetes_in_pregnancy_does_not_wait_a_week(kind, instrument):
    told = Told(PREGNANT | {"diabetes": kind, "hba1c_mmol_mol": 44}, instrument)
    assert told.names == ["pregnant_with_diabetes"]
    assert told.rules[0].deadline.text == "Within 24 hours"
