import numpy as np
import pytest

from scoring.lab.metrics.agreement import kappa
from tests.scoring.lab.metrics.seeded import POINTS, RISK


def test_kappa_matches_statsmodels():
    # statsmodels 0.15.0, `cohens_kappa`
    assert kappa(RISK >= 0.3, POINTS >= 1) == pytest.approx(0.65671168)


def test_two_tests_that_select_everyone_have_no_kappa():
    assert np.isnan(kappa([True, True], [True, True]))
