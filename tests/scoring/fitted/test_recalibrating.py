"""Made-up sites where the truth is known, and where who is tested depends on it."""

import numpy as np
import pytest
from scipy.special import expit, logit

from scoring.fitted.adjustment import UNCHANGED, Recalibration
from scoring.fitted.recalibrating import Sample, shows_the_slope, verification_weights

THRESHOLD, EDGES = 0.021, (0.01, 0.021, 0.05, 0.1)


def site(truth, size, seed, others_tested=0.1):
    """A fifth have a sign that the model cannot see. It triples their risk, and earns a test."""
    chance = np.random.default_rng(seed)
    risk = expit(chance.normal(-4, 1.1, size).clip(max=-1.5))
    has_sign = chance.random(size) < 0.2
    true_risk = expit(truth.shift + truth.slope * logit(risk))
    has_outcome = chance.random(size) < true_risk * np.where(has_sign, 3, 1) / 1.4
    advised = has_sign | (risk >= THRESHOLD)
    tested = chance.random(size) < np.where(advised, 0.5 + risk, others_tested)
    weight = verification_weights(np.searchsorted(EDGES, risk, "right"), advised, tested)
    held_out = chance.random(size) < 0.5
    return Sample(risk, has_outcome, weight), tested, held_out


def is_offered(truth, size, seed):
    everyone, _, held_out = site(truth, size, seed)
    used = everyone.weight > 0
    line = everyone.take(used & ~held_out).fit(with_slope=shows_the_slope(everyone.weight))
    return everyone.take(used & held_out).gain(UNCHANGED, line).is_clear


@pytest.mark.parametrize(
    ("truth", "others_tested"),
    [
        (UNCHANGED, 0.1),
        (UNCHANGED, 0),
        (Recalibration(0.6, 1), 0.1),
        (Recalibration(0.6, 1), 0),
        (Recalibration(-1.2, 0.8), 0.1),
    ],
)
def test_the_truth_is_recovered_although_testing_depends_on_risk(truth, others_tested):
    everyone, _, _ = site(truth, 1_000_000, 1, others_tested)

    line = everyone.take(everyone.weight > 0).fit(with_slope=shows_the_slope(everyone.weight))

    risks = np.array([0.005, 0.02, 0.1])
    assert line.risks(risks) == pytest.approx(truth.risks(risks), rel=0.08)


def test_taking_the_tested_as_they_come_would_bend_a_site_that_is_well_calibrated():
    everyone, tested, _ = site(UNCHANGED, 1_000_000, 1)

    naive = (
        Sample(everyone.risk, everyone.has_outcome, np.ones(len(tested)))
        .take(tested)
        .fit(with_slope=True)
    )

    assert naive.risk(0.005) > 1.25 * 0.005


def test_a_well_calibrated_site_is_seldom_offered_a_change_and_a_miscalibrated_one_is():
    assert sum(is_offered(UNCHANGED, 10_000, seed) for seed in range(200)) <= 5
    assert sum(is_offered(Recalibration(0.8, 1), 10_000, seed) for seed in range(200)) >= 160


def test_chance_seldom_gives_a_small_site_a_slope():
    sites = (site(Recalibration(0.8, 1), 6_000, seed)[0] for seed in range(100))
    lines = [each.take(each.weight > 0).fit(with_slope=True) for each in sites]

    assert sum(line.slope != 1 for line in lines) <= 5


def test_a_band_in_which_only_a_rule_gets_anyone_tested_is_not_used():
    everyone, tested, _ = site(UNCHANGED, 20_000, 1, others_tested=0)
    under = everyone.risk < THRESHOLD

    assert (tested & under).sum() > 500
    assert not everyone.weight[under].any()
    assert not shows_the_slope(everyone.weight)
    assert everyone.weight.sum() == pytest.approx((~under).sum())


def test_an_outcome_that_falls_as_the_figure_rises_gives_no_line():
    risk = np.linspace(0.01, 0.5, 2000)

    assert Sample(risk, risk < 0.2, np.ones(2000)).fit(with_slope=True) is None
