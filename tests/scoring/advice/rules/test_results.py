import pytest

from scoring import inputs
from scoring.advice import Level
from tests.scoring.advice.personas import AT_RISK, WELL, Told, yes

NORMAL = WELL | {"hba1c_mmol_mol": 35}


def results(person):
    return Told(person, "blood-results")


@pytest.mark.parametrize(
    ("column", "lines", "after_gestational"),
    [
        ("hba1c_mmol_mol", (41, 42, 47, 48), (38, 39, 47, 48)),
        ("hba1c_percent", (5.9, 6.0, 6.4, 6.5), (5.6, 5.7, 6.4, 6.5)),
        ("fasting_glucose_mmol_l", (5.4, 5.5, 6.9, 7.0), (5.9, 6.0, 6.9, 7.0)),
        ("fasting_glucose_mg_dl", (99, 100, 125, 126), (107, 108, 125, 126)),
    ],
)
def test_a_result_is_banded_in_the_unit_given(column, lines, after_gestational):
    test = "hba1c" if "hba1c" in column else "glucose"
    higher = ["result_in_high_risk_band"] * 2 + ["result_in_diabetes_range"]
    for person, values, lowest, suffix in (
        (AT_RISK, lines, "recent_result_normal", ""),
        (
            WELL | yes("gestational_diabetes"),
            after_gestational,
            "keep_testing_yearly",
            "_after_gestational",
        ),
    ):
        told = [results(person | {column: value}) for value in values]
        assert [each.headline for each in told] == [lowest, *higher]
        assert [[g for g in each.guidance if g.startswith(test)] for each in told] == [
            [f"{test}_normal{suffix}"],
            [f"{test}_high_risk{suffix}"],
            [f"{test}_high_risk{suffix}"],
            [f"{test}_diabetes_range"],
        ]


@pytest.mark.parametrize(
    ("hba1c", "level", "months", "hidden"),
    [
        (41, Level.SELF_CARE, 36, False),
        (42, Level.SEE_GP, 12, True),
        (48, Level.SEE_GP, None, True),
    ],
)
def test_each_band_has_its_level_and_its_time_to_recheck(hba1c, level, months, hidden):
    told = results(AT_RISK | {"hba1c_mmol_mol": hba1c})
    assert (told.level, told.recheck_months, told.hides_figures) == (level, months, hidden)


def test_the_diabetes_range_means_contact_within_24_hours():
    assert results(WELL | {"hba1c_mmol_mol": 48}).rules[0].deadline.text == "Within 24 hours"


def test_the_higher_of_two_results_decides_and_each_keeps_its_own_band():
    told = results(NORMAL | {"fasting_glucose_mmol_l": 7.2})
    assert told.headline == "result_in_diabetes_range"
    assert {"hba1c_normal", "glucose_diabetes_range"} <= told.guidance


@pytest.mark.parametrize("caveat", [item.name for item in inputs.HBA1C_CAVEATS])
def test_an_hba1c_that_cannot_be_trusted_reassures_nobody_without_a_fasting_glucose(caveat):
    told = results(NORMAL | yes(caveat))
    assert (told.level, told.headline) == (Level.BLOOD_TEST, "hba1c_cannot_rule_out")
    assert "hba1c_unreliable" in told.guidance
    assert "hba1c_normal" not in told.guidance
    assert results(NORMAL | yes(caveat) | {"fasting_glucose_mmol_l": 5}).level is Level.SELF_CARE


@pytest.mark.parametrize(
    "situation",
    [
        {"age": 16},
        yes("pregnant"),
        yes("thirst", "rapid_onset"),
        yes("thirst", "unplanned_weight_loss"),
    ],
)
def test_hba1c_is_not_trusted_in_children_pregnancy_or_suspected_type_1(situation):
    assert "hba1c_unreliable" in results(NORMAL | situation).guidance


@pytest.mark.parametrize("doubt", [{"results_in_past_year": "no"}, yes("blood_disorder")])
def test_a_raised_result_that_is_old_or_doubtful_is_repeated(doubt):
    assert results(WELL | {"hba1c_mmol_mol": 45} | doubt).headline == "raised_result_to_repeat"


@pytest.mark.parametrize("missing", [{"hba1c_mmol_mol": None}, {"results_in_past_year": "no"}])
def test_the_missing_blood_sugar_test_comes_first_however_good_the_other_results(missing):
    told = results(NORMAL | {"sbp_mmhg": 115, "dbp_mmhg": 70} | missing)
    assert (told.level, told.names) == (Level.BLOOD_TEST, ["no_recent_result"])


@pytest.mark.parametrize(
    ("person", "column", "under", "at", "rule"),
    [
        ({}, "sbp_mmhg", 139, 140, "high_pressure"),
        ({}, "dbp_mmhg", 89, 90, "high_pressure"),
        ({"age": 85}, "sbp_mmhg", 139, 140, "high_pressure"),
        ({"age": 79, "bp_medicine": "yes"}, "sbp_mmhg", 139, 140, "pressure_above_target"),
        ({"age": 80, "bp_medicine": "yes"}, "sbp_mmhg", 149, 150, "pressure_above_target"),
    ],
)
def test_pressure_refers_from_its_lines(person, column, under, at, rule):
    assert results(NORMAL | person | {column: under}).level is Level.SELF_CARE
    told = results(NORMAL | person | {column: at})
    assert (told.level, told.names) == (Level.SEE_GP, [rule, "recent_result_normal"])


def test_a_normal_result_after_one_in_the_diabetes_range_is_not_itself_called_high():
    told = Told(WELL | {"recent_test": "diabetes_range", "hba1c_mmol_mol": 37}, "blood-results")
    assert "hba1c_normal" in told.guidance
    assert told.rules[0].reason.startswith("You have had a result in the range")
