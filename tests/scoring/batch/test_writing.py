import numpy as np
import pytest

from scoring.batch.writing import note_cells
from scoring.model import Note
from tests.scoring.batch.files import one_row


@pytest.mark.parametrize("text", ["=1+1", "+44 20", "-1+1", "@SUM(A1)", "\t=1", "\n=1", '=A1&","'])
def test_passed_through_text_cannot_become_a_formula(text):
    assert one_row(remark=text)["remark"] == f"'{text}"


def test_nor_can_a_heading_or_a_bad_cell():
    row = one_row(**{"=1+1": "x", "waist_cm": "=2+2"})
    assert (row["'=1+1"], row["waist_cm"]) == ("x", "'=2+2")


@pytest.mark.parametrize(
    "text", ["-2.3", "-2,3", "007", "1e3", "NA", 'O"Neil, Zoë', "two\nlines", "Łukasz 王", "a=b"]
)
def test_other_text_passes_through_unchanged(text):
    assert one_row(remark=text)["remark"] == text


def test_any_number_of_notes_each_reach_their_own_rows():
    notes = [Note(f"n{row}", np.arange(101) == row) for row in range(100)]
    assert note_cells(notes, 101).to_pylist() == [*(f"n{row}" for row in range(100)), ""]
