import pytest

from scoring.people import People
from tests.scoring.advice.personas import AT_RISK, TYPE2, WELL, Told, advised, yes

WEIGHT = {"overweight", "obesity"}
RAISED = WELL | {"hba1c_mmol_mol": 42}


def programme(person):
    guidance = Told(person, "blood-results").guidance
    return {name.removeprefix("programme_") for name in guidance if name.startswith("programme_")}


@pytest.mark.parametrize(
    ("ethnicity", "overweight", "obesity"),
    [
        ("white", 25, 30),
        (None, 25, 30),
        ("south_asian", 23, 27.5),
        ("east_asian", 23, 27.5),
        ("black_african", 23, 27.5),
        ("black_caribbean", 23, 27.5),
    ],
)
def test_weight_advice_starts_at_each_groups_own_lines(ethnicity, overweight, obesity):
    told = [
        Told(WELL | {"ethnicity": ethnicity, "weight_kg": 4 * bmi}).guidance & WEIGHT
        for bmi in (overweight - 0.1, overweight, obesity - 0.1, obesity)
    ]
    assert told == [set(), {"overweight"}, {"overweight"}, {"obesity"}]


@pytest.mark.parametrize(
    "ban",
    [
        {"age": 81},
        {"age": 17},
        {"sex": "female", "pregnant": "yes"},
        yes("unplanned_weight_loss"),
        yes("eating_disorder"),
    ],
)
def test_weight_loss_is_never_suggested_where_it_could_harm(ban):
    assert "obesity" in Told(AT_RISK | {"age": 80}).guidance
    assert not Told(AT_RISK | ban).guidance & WEIGHT


def test_someone_underweight_is_told_not_to_lose_weight_and_gets_no_diet_tips():
    assert Told(WELL | {"weight_kg": 73.6}).guidance == {"underweight"}
    assert Told(WELL | {"weight_kg": 74}).guidance == {"healthy_habits"}


@pytest.mark.parametrize(
    ("person", "expected"),
    [
        (RAISED, {"by_result"}),
        (RAISED | {"hba1c_mmol_mol": 43}, {"by_result"}),
        (RAISED | {"hba1c_mmol_mol": 44}, {"by_result", "priority"}),
        (WELL | {"hba1c_percent": 6.1}, {"by_result"}),
        (WELL | {"hba1c_percent": 6.2}, {"by_result", "priority"}),
        (WELL | {"fasting_glucose_mmol_l": 6.4}, {"by_result"}),
        (WELL | {"fasting_glucose_mmol_l": 6.5}, {"by_result", "priority"}),
        (WELL | {"fasting_glucose_mg_dl": 116}, {"by_result"}),
        (WELL | {"fasting_glucose_mg_dl": 117}, {"by_result", "priority"}),
        (RAISED | {"hba1c_mmol_mol": 41}, set()),
        (RAISED | {"hba1c_mmol_mol": 48}, set()),
        (RAISED | {"results_in_past_year": "no"}, set()),
        (RAISED | {"age": 17}, set()),
        (RAISED | yes("pregnant"), set()),
        (RAISED | {"diabetes": "type2"}, set()),
        (RAISED | {"age": 80}, {"by_result"}),
        (RAISED | {"age": 81}, {"ask_gp_first"}),
        (RAISED | yes("eating_disorder"), {"not_suitable"}),
        (RAISED | yes("recent_bariatric_surgery"), {"not_suitable"}),
        (WELL | yes("gestational_diabetes"), {"after_gestational"}),
        (WELL | yes("gestational_diabetes", "pregnant"), {"after_birth"}),
        (AT_RISK, set()),
    ],
)
def test_the_prevention_programme_follows_its_entry_rules(person, expected):
    assert programme(person) == expected


@pytest.mark.parametrize(("ethnicity", "warned"), [("south_asian", True), ("east_asian", False)])
def test_south_asian_people_are_told_that_the_figure_may_understate(ethnicity, warned):
    guidance = Told(WELL | {"ethnicity": ethnicity}, "diabetes-risk").guidance
    assert ("may_understate_for_south_asians" in guidance) is warned


@pytest.mark.parametrize(("smoking", "offered"), [("current", True), ("former", False)])
def test_only_a_smoker_is_offered_help_to_stop(smoking, offered):
    assert ("stop_smoking" in Told(WELL | {"smoking": smoking}).guidance) is offered


def test_pressure_is_called_fine_only_when_both_numbers_are_known_and_in_range():
    fine = {"sbp_mmhg": 139, "dbp_mmhg": 89}
    assert "pressure_in_range" in Told(WELL | fine).guidance
    assert "pressure_in_range_in_diabetes" in Told(TYPE2 | fine).guidance
    for dbp in (90, None):
        assert "pressure_in_range" not in Told(WELL | fine | {"dbp_mmhg": dbp}).guidance


def test_advice_is_said_to_cover_both_sexes_only_where_a_score_was_worked_out():
    withheld = TYPE2 | {"sex": None}
    assert "sex_withheld" in Told(withheld, "heart-risk").guidance
    assert "sex_withheld" not in Told(withheld | {"hdl_mmol_l": None}, "heart-risk").guidance


def test_a_man_with_an_unreliable_hba1c_reads_nothing_about_pregnancy():
    man = People.of(AT_RISK | {"hba1c_mmol_mol": 40, "blood_disorder": "yes"})
    texts = {item.name: item.text for item in advised(man, "blood-results").guidance_for(0)}
    assert "pregnan" not in texts["hba1c_unreliable"].lower()


def test_a_figure_beside_symptoms_says_that_it_does_not_count_them():
    assert "figures_leave_out_symptoms" in Told(WELL | yes("thrush"), "diabetes-risk").guidance
    assert "figures_leave_out_symptoms" not in Told(WELL, "diabetes-risk").guidance
