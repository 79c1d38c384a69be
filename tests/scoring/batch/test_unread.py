"""Nothing that might change the advice is passed over in silence."""

import pytest

from scoring.batch import UnreadableFileError
from tests.scoring.batch.files import advice, patients

SLIM = "id,Age,Sex,BMI,{}\n1,35,F,22,{}\n"
ENTRIES = "id,Age,Sex,BMI,Date,Code Term,Value\n1,35,F,22,14/10/2026,{},{}\n"


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        ("FPG2h", "15"),
        ("PPBS", "22"),
        ("42W5.", "97"),
        ("SOB", "Y"),
        ("Latest", "97"),
        ("Siwgr gwaed", "22.4"),
        ("Glucose with comments", "25"),
        ("Notes", "very thirsty since May"),
        ("HbA1c comment", "Too high to measure"),
    ],
)
def test_a_column_that_may_hold_results_stops_the_run_until_it_is_set_aside(title, cell):
    with pytest.raises(UnreadableFileError, match=f"'{title}' looks clinical"):
        advice(SLIM.format(title, cell))
    assert advice(SLIM.format(title, cell), columns={title: "ignore"}) == ["self_care"]


@pytest.mark.parametrize(
    ("title", "cell"),
    [("IMD decile", "3"), ("SMS consent", "Y"), ("Usual GP", "Dr Hart"), ("Notes", "ring after 5")],
)
def test_a_clerical_column_passes_through(title, cell):
    assert advice(SLIM.format(title, cell)) == ["self_care"]


@pytest.mark.parametrize(
    ("name", "value"), [("GHB1", "97"), ("999791000000106", "97"), ("Diabetic foot ulcer", "")]
)
def test_an_unknown_test_or_entry_stops_the_run_and_can_be_set_aside_alone(name, value):
    with pytest.raises(UnreadableFileError, match=f"--ignore '{name}'"):
        advice(ENTRIES.format(name, value))
    content = ENTRIES.format(name, value) + "2,35,F,22,14/10/2026,HbA1c (mmol/mol),97\n"
    assert advice(content, columns={name: "ignore"}) == ["self_care", "same_day"]


@pytest.mark.parametrize(
    ("term", "name"), [("Polydipsia", "thirst"), ("Patient currently pregnant", "pregnant")]
)
def test_a_coded_entry_with_no_result_is_a_yes(term, name):
    assert patients(ENTRIES.format(term, ""))[0][name] == "yes"


def test_a_coded_entry_can_be_mapped_to_a_diagnosis():
    terms = {"test": {"Diabetic foot ulcer": "diabetes"}}
    found = patients(ENTRIES.format("Diabetic foot ulcer", ""), terms=terms)
    assert found[0]["diabetes"] == "unsure"


def test_a_target_among_the_results_is_not_taken_for_one():
    content = SLIM.format("HbA1c Code Term,HbA1c (mmol/mol)", "Target HbA1c,41")
    with pytest.raises(UnreadableFileError, match="'Target HbA1c'"):
        advice(content)


def test_a_result_under_merged_cells_leaves_the_patient_above_without_reassurance():
    content = SLIM.format("HbA1c (mmol/mol)", "35") + ",,,,97\n2,35,F,22,35\n"
    assert advice(content) == ["not_assessed", "same_day", "self_care"]


def test_a_term_is_read_whatever_count_stands_beside_it():
    assert patients(ENTRIES.format("Cigarette smoker", "20"))[0]["smoking"] == "current"
