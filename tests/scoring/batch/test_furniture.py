"""Rows that are no patient, and patients who look like such rows."""

import pytest

from scoring.batch import UnreadableFileError
from tests.scoring.batch.files import advice

LIST = "Surname,Age,Sex,Weight (kg),HbA1c (mmol/mol),Height (cm)\nHart,35,F,60,35,165\n"


@pytest.mark.parametrize(
    "row",
    [
        "---,---,---,---,---,---",
        "```",
        "=======",
        "(1 row affected)",
        "*** CONFIDENTIAL ***",
        "Mean,35,,60,35,165",
        "SURNAME,Age,Gender,Weight,HbA1c,Height",
    ],
)
def test_a_rule_a_footer_or_the_header_again_is_no_patient(row):
    assert advice(f"{LIST}{row}\n") == ["self_care"]


def test_a_patient_called_mean_is_not_taken_for_an_average():
    assert advice(f"{LIST}Mean,35,F,60,97,165\n") == ["self_care", "same_day"]


def test_a_second_table_with_its_columns_in_another_order_is_refused():
    second = "Surname,Age,Sex,HbA1c (mmol/mol),Weight (kg),Height (cm)\nLee,35,F,97,40,165\n"
    with pytest.raises(UnreadableFileError, match="Line 4 starts another table"):
        advice(f"{LIST}\n{second}")


def test_both_rows_of_a_header_are_left_out_when_a_new_page_repeats_them():
    header = "Patient Details,,,,HbA1c,\nEMIS Number,Age,Sex,BMI,Date,Value\n"
    content = f"{header}1,35,F,22,14/10/2026,97\n{header}2,35,F,22,14/10/2026,35\n"
    assert advice(content) == ["same_day", "self_care"]
