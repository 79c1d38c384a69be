"""Expected values: lifelines 0.30.3, on the seeded data, whose times are heavily tied."""

from dataclasses import astuple

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from scoring.lab.metrics.survival import auc_by, c_index, censoring_weights, kaplan_meier, risk_by
from tests.scoring.lab.metrics.seeded import EVENT, POINTS, RISK, YEARS


def test_the_curve_matches_lifelines():
    curve = kaplan_meier(EVENT, YEARS, [1, 5, 10.5])
    assert curve == pytest.approx([0.92833333, 0.72206301, 0.57523729])


def test_the_ten_year_risk_and_its_interval_match_lifelines():
    assert astuple(risk_by(EVENT, YEARS, 10)) == pytest.approx((0.42476271, 0.38211304, 0.47012851))


def test_a_group_with_no_events_has_no_risk():
    assert risk_by([0, 0, 1], [3, 12, 14], 10).value == 0


@pytest.mark.parametrize(("risk", "expected"), [(RISK, 0.68163655), (POINTS, 0.63154689)])
def test_the_c_index_matches_lifelines(risk, expected):
    assert c_index(EVENT, YEARS, risk) == pytest.approx(expected)


def test_a_perfect_ranking_of_a_large_cohort_has_a_c_index_of_one():
    years = np.random.default_rng(1).exponential(size=100_000)
    assert c_index(years < 1, years, -years) == 1


def test_censoring_does_not_bias_the_auc_that_complete_follow_up_would_give():
    random = np.random.default_rng(3)
    risk = random.normal(size=8000)
    onset, left = random.exponential(10 * np.exp(-risk)), random.uniform(0, 12, 8000)
    found = auc_by(onset < left, np.minimum(onset, left), risk, 10)
    assert found.low < roc_auc_score(onset <= 10, risk) < found.high
    assert found.high - found.low < 0.05


def test_those_who_stay_stand_for_those_who_left():
    # One of four leaves at two years, so each of the two who are seen after that counts 3/2.
    assert list(censoring_weights([1, 0, 1, 0], [1, 2, 3, 6], 5)) == pytest.approx([1, 0, 1.5, 1.5])
