"""Expected values: `improveProb` in R's Hmisc 5.2.6, on the seeded data."""

import pytest

from scoring.lab.metrics.reclassification import net_reclassification
from tests.scoring.lab.metrics.seeded import OUTCOME, POINTS, RISK


def test_the_index_its_parts_and_their_errors_match_hmisc():
    index = net_reclassification(OUTCOME, old=POINTS >= 1, new=RISK >= 0.3)
    parts = index.cases, index.others, index.total
    assert [part.value for part in parts] == pytest.approx([0.09036145, -0.02304147, 0.06731997])
    errors = [(part.high - part.value) / 1.959964 for part in parts]
    assert errors == pytest.approx([0.03050631, 0.01979014, 0.03636323])
