import pytest

from scoring import inputs
from scoring.conflicts import conflict_in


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
