"""Expected values: MLstatkit 0.1.91, `Delong_test`, on the seeded data."""

from dataclasses import astuple

import numpy as np
import pytest

from scoring.lab.metrics.discrimination import auc, compare_aucs
from tests.scoring.lab.metrics.seeded import OUTCOME, POINTS, RISK


def test_the_auc_and_its_interval_match_mlstatkit():
    assert astuple(auc(OUTCOME, RISK)) == pytest.approx((0.73983954, 0.69696294, 0.78271615))


def test_tied_points_count_as_half():
    assert astuple(auc(OUTCOME, POINTS)) == pytest.approx((0.67656571, 0.62901972, 0.72411170))


def test_the_paired_test_matches_mlstatkit():
    comparison = compare_aucs(OUTCOME, RISK, POINTS)
    assert comparison.p_value == pytest.approx(3.46961027e-06)
    assert comparison.difference.value == pytest.approx(0.73983954 - 0.67656571)


def test_two_scores_that_rank_alike_do_not_differ():
    assert compare_aucs(OUTCOME, RISK, RISK * 100).p_value == 1


def test_normal_scores_one_deviation_apart_give_the_textbook_auc_on_a_large_cohort():
    case = np.arange(100_000) % 2
    score = np.random.default_rng(1).normal(case)
    assert auc(case, score).value == pytest.approx(0.7602, abs=0.004)


@pytest.mark.parametrize(
    ("outcome", "score", "message"),
    [
        ([0, 1], [0.1, np.nan], "score is unknown"),
        ([0, np.nan], [0.1, 0.2], "0 or 1"),
        ([0, 0], [0.1, 0.2], "with the outcome"),
        ([0, 1], [0.1], "one outcome and one score"),
    ],
)
def test_data_that_would_mislead_are_refused(outcome, score, message):
    with pytest.raises(ValueError, match=message):
        auc(outcome, score)
