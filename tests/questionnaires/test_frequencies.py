import pytest
from hypothesis import given
from hypothesis import strategies as st

from questionnaires.frequencies import first_count_over, frequency


@pytest.mark.parametrize(
    ("probability", "words"),
    [(0.004, "fewer than 1 in 100"), (0.005, "1 in 100"), (0.125, "13 in 100"), (1, "99 in 100")],
)
def test_a_probability_is_told_as_a_count_in_100(probability, words):
    assert frequency(probability)["words"] == words


def test_a_risk_just_under_a_threshold_does_not_round_up_to_it():
    assert frequency(0.0995, line=0.1)["count"] == 9
    assert frequency(0.07, line=0.07)["count"] == 7


@given(st.floats(0, 0.98), st.integers(1, 300))
def test_the_count_is_on_the_same_side_of_a_threshold_as_the_risk(probability, per_thousand):
    line = per_thousand / 1000
    count = frequency(probability, line)["count"]
    assert (count >= first_count_over(line)) == (probability >= line)
    assert abs(count - 100 * probability) <= 1
