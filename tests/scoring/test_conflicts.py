import pytest

from scoring import inputs
from scoring.conflicts import conflict_in
from tests.scoring.batch.files import one_row


@pytest.mark.parametrize(
    ("record", "queried"),
    [
        ({"newly_diagnosed": "yes", "age_at_diagnosis": 26, "age": 62}, True),
        ({"newly_diagnosed": "yes", "age_at_diagnosis": 61, "age": 62}, False),
        ({"newly_diagnosed": "no", "age_at_diagnosis": 26, "age": 62}, False),
        ({"heaviest_weight_kg": 70, "weight_kg": 90}, True),
        ({"heaviest_weight_kg": 89.8, "weight_kg": 90}, False),
    ],
)
def test_answers_that_cannot_both_be_true_are_queried(record, queried):
    assert bool(conflict_in(record, inputs.ALL)) is queried


def test_a_file_is_told_of_such_answers_and_still_scored():
    row = one_row(diabetes="type2", newly_diagnosed="yes", age_at_diagnosis=26)
    assert "put a new diagnosis over a year ago" in row["advice_note"]
    assert "year ago" not in one_row(diabetes="type2", age_at_diagnosis=26)["advice_note"]
    row = one_row(heaviest_weight_kg=70)
    assert "put the heaviest weight under today's" in row["advice_note"]
    assert row["ada"] == "6"
