"""Expected values: lifelines 0.30.3, on the seeded data, whose times are heavily tied."""

from dataclasses import astuple

import numpy as np
import pytest

from scoring.lab.metrics.survival import c_index, kaplan_meier, risk_by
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
