import numpy as np
import pytest
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from scoring.fitted.regression import fit_logistic
from tests.scoring.fitted.crowd import draw

DESIGN = np.random.default_rng(0).normal(1, 1, (2, 2000))
OUTCOME = draw(expit(-1 + DESIGN[0] - DESIGN[1]))


def test_it_agrees_with_scikit_learn_when_nothing_is_bounded():
    theirs = LogisticRegression(C=1 / 5, tol=1e-10).fit(DESIGN.T, OUTCOME)
    intercept, slopes = fit_logistic(DESIGN, OUTCOME, penalty=5)
    assert [intercept, *slopes] == pytest.approx([*theirs.intercept_, *theirs.coef_[0]], abs=1e-4)


def test_a_bounded_coefficient_stops_at_zero():
    assert fit_logistic(DESIGN, OUTCOME, never_negative=[False, True])[1][1] == 0


def test_a_heavy_penalty_holds_coefficients_where_it_points():
    slopes = fit_logistic(DESIGN, OUTCOME, penalty=1e8, towards=[3, 2])[1]
    assert slopes == pytest.approx([3, 2], abs=1e-3)


def test_an_offset_comes_off_the_intercept():
    intercept, _ = fit_logistic(np.empty((0, 2000)), OUTCOME, offset=2.0)
    assert intercept == pytest.approx(logit(OUTCOME.mean()) - 2, abs=1e-5)
