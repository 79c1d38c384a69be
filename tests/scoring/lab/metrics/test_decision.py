import pytest

from scoring.lab.metrics.decision import decision_curve
from tests.scoring.lab.metrics.seeded import OUTCOME, RISK


def test_net_benefit_matches_dcurves():
    # dcurves 1.1.7, `dca`
    curve = decision_curve(OUTCOME, RISK, [0.1, 0.3, 0.6])
    assert curve.model == pytest.approx([0.205185, 0.081667, -0.011667], abs=1e-6)
    assert curve.everyone == pytest.approx([0.196296, -0.033333, -0.808333], abs=1e-6)
