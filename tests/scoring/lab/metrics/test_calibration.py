"""Expected values: statsmodels 0.15.0, `GLM` and `proportion_confint`, on the seeded data."""

from dataclasses import astuple

import pytest

from scoring.lab.metrics.calibration import calibration, calibration_curve
from tests.scoring.lab.metrics.seeded import OUTCOME, RISK


def test_intercept_slope_and_ratio_match_statsmodels():
    intercept, slope, ratio = astuple(calibration(OUTCOME, RISK))
    assert intercept == pytest.approx((-0.275129, -0.484485, -0.065772), abs=1e-5)
    assert slope == pytest.approx((0.670144, 0.518034, 0.822253), abs=1e-5)
    assert ratio == pytest.approx((0.869179, 0.761458, 0.985826), abs=1e-5)


def test_the_curve_has_ten_equal_groups_in_rising_order():
    curve = calibration_curve(OUTCOME, RISK)
    tenths = RISK[RISK.argsort()].reshape(10, 60)
    assert [group.predicted for group in curve] == pytest.approx(tenths.mean(axis=1))
    assert curve[-1].observed.value == OUTCOME[RISK.argsort()[-60:]].mean()


def test_people_with_the_same_risk_stay_in_one_group():
    curve = calibration_curve([0, 0, 0, 1, 1, 0], [0.2, 0.2, 0.2, 0.2, 0.6, 0.6])
    assert [group.observed.value for group in curve] == [0.25, 0.5]
