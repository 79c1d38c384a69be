from dataclasses import astuple

import numpy as np
import pytest

from scoring import inputs
from scoring.lab.metrics.interval import Interval
from scoring.lab.studies.bannister.cohort import Followed
from scoring.lab.studies.bannister.imputation import impute, pool
from scoring.people import People


def test_pooling_follows_rubins_rules():
    # By hand: within 1, between 2.5, total 4; 4 × (4/3)² = 7.11 degrees of freedom, so t is 2.357.
    pooled = pool([Interval.normal(value, 1) for value in (1, 2, 3, 4, 5)])
    assert astuple(pooled) == pytest.approx((3, 3 - 2 * 2.357, 3 + 2 * 2.357), abs=0.002)


def test_copies_that_agree_keep_their_skewed_interval():
    assert astuple(pool([Interval(2, 1, 6)] * 5)) == pytest.approx((2, 1, 6))


def test_a_gap_is_drawn_from_what_is_known_and_a_measurement_is_kept():
    random = np.random.default_rng(0)
    age, gap = random.uniform(40, 80, 400), np.arange(400) < 100
    pressure = 80 + age + random.normal(0, 3, 400)
    columns = {
        name: random.uniform(5, 6, 400)
        for name in ("hba1c_percent", "total_cholesterol_mmol_l", "hdl_mmol_l")
    } | {"age": age, "age_at_diagnosis": age - 1, "sex": np.zeros(400)}
    people = People(columns | {"sbp_mmhg": np.where(gap, np.nan, pressure)}, 400)
    cohort = Followed(people, random.uniform(1, 10, 400), {})
    first, second = (impute(cohort, seed)[inputs.SBP] for seed in (1, 2))
    assert (first[~gap] == pressure[~gap]).all()
    assert np.corrcoef(first[gap], pressure[gap])[0, 1] > 0.8
    assert (first[gap] != second[gap]).all()
