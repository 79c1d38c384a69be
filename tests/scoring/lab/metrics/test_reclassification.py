import numpy as np
import pytest

from scoring.lab.metrics.reclassification import net_reclassification


def test_the_index_matches_pencinas_hdl_example():
    # Pencina et al. (2008): of 183 cases 29 move up and 7 down; of 3,081 others, 173 and 174.
    move = np.repeat([1, -1, 0] * 2, [29, 7, 147, 173, 174, 2734])
    index = net_reclassification(np.repeat([1, 0], [183, 3081]), np.ones(3264), 1 + move)
    assert index.total.value == pytest.approx(0.121, abs=0.0005)
    assert (index.cases.value, index.others.value) == pytest.approx((22 / 183, 1 / 3081))
    # By hand: the variances are (36/183 - (22/183)²)/183 and 347/3081², so the error is 0.0321.
    assert index.total.high - index.total.value == pytest.approx(1.96 * 0.0321, abs=0.0002)
