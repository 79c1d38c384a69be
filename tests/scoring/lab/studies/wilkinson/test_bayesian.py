"""Expected values: `bayesglm` in R's arm 1.14.4, on centred predictors, prior scale 2.5."""

import numpy as np
import pytest

from scoring.lab.studies.wilkinson.bayesian import CauchyLogistic

# Racine's bioassay, as in Gelman et al. (2008): five animals at each of four doses.
DOSE = np.repeat([-0.86, -0.3, -0.05, 0.73], 5)
DIED = np.concatenate([np.arange(5) < deaths for deaths in (0, 1, 3, 5)])


def estimate_and_error(coefficient):
    return coefficient.value, (coefficient.high - coefficient.value) / 1.959964


def test_coefficients_errors_and_risks_match_bayesglm():
    predictors = np.column_stack([DOSE, np.tile([0, 1], 10)])
    model = CauchyLogistic().fit(predictors, DIED)
    dose, binary = map(estimate_and_error, model.coefficients)
    assert dose == pytest.approx((4.41874411, 1.88074171))
    assert binary == pytest.approx((0.17544021, 1.05495794))
    assert model.predict_proba(predictors)[[0, -1], 1] == pytest.approx([0.02781704, 0.97460174])


def test_the_prior_keeps_a_perfect_separation_finite():
    (dose,) = CauchyLogistic().fit(DOSE[:, None], DOSE > -0.1).coefficients
    assert estimate_and_error(dose) == pytest.approx((21.3840089, 8.7023339))
