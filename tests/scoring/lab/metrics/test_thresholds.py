import numpy as np
import pytest

from scoring.lab.metrics.thresholds import accuracy, threshold_for_sensitivity, youden_threshold

# Hanley and McNeil (1982), Table I: normal and abnormal scans at each of five ratings.
NORMAL, ABNORMAL = [33, 6, 6, 11, 2], [3, 2, 2, 11, 33]
RATING = np.repeat([1, 2, 3, 4, 5] * 2, NORMAL + ABNORMAL)
DISEASED = np.repeat([0, 1], [58, 51])


def test_youdens_threshold_is_the_rating_with_the_best_sum():
    # By hand, sensitivity + specificity at ratings 3, 4 and 5 is 1.57, 1.64 and 1.61.
    assert youden_threshold(DISEASED, RATING) == 4


def test_a_score_that_is_worse_than_chance_still_gets_a_finite_threshold():
    assert np.isfinite(youden_threshold(DISEASED, -RATING))


@pytest.mark.parametrize(("wanted", "rating"), [(0.6, 5), (44 / 51, 4), (0.87, 3), (1, 1)])
def test_a_threshold_finds_at_least_the_wanted_share_of_cases(wanted, rating):
    assert threshold_for_sensitivity(DISEASED, RATING, wanted) == rating


def test_accuracy_follows_the_two_by_two_table():
    found = accuracy(DISEASED, RATING >= 4)
    assert (found.sensitivity, found.specificity) == pytest.approx((44 / 51, 45 / 58))
    assert (found.ppv, found.npv, found.selected) == pytest.approx((44 / 57, 45 / 52, 57 / 109))


def test_a_test_that_selects_nobody_has_no_predictive_value():
    assert np.isnan(accuracy(DISEASED, RATING > 5).ppv)
