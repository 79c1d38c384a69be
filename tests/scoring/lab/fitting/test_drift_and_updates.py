import numpy as np
import pytest
from scipy.special import expit, logit

from scoring import inputs
from scoring.fitted.updates import MEASUREMENTS, updated
from scoring.lab.cohort import Cohort
from scoring.lab.fitting.fit import next_level
from scoring.lab.fitting.updates import fit_updates
from tests.scoring.fitted.crowd import crowd, draw, true_risk

PEOPLE = crowd(20_000)
LOG_ODDS = logit(true_risk(PEOPLE))
CYCLE = 2007.0 + 2 * (np.arange(len(PEOPLE)) % 4)


@pytest.mark.parametrize(("each_cycle", "expected"), [(-0.15, -0.6), (0, 0), (0.1, 0.15)])
def test_a_falling_level_is_carried_on_and_a_rising_one_is_averaged(each_cycle, expected):
    outcome = draw(expit(LOG_ODDS + each_cycle * (CYCLE - 2007) / 2))
    assert next_level(LOG_ODDS, Cohort(PEOPLE, outcome, CYCLE)) == pytest.approx(expected, abs=0.07)


def test_the_step_at_the_new_assay_is_not_taken_for_a_trend():
    cycle = CYCLE - 4
    outcome = draw(expit(LOG_ODDS + 0.5 * (cycle >= 2007)))
    assert next_level(LOG_ODDS, Cohort(PEOPLE, outcome, cycle)) == pytest.approx(0.5, abs=0.1)


def test_updates_recover_the_law_that_made_the_data_from_any_subset():
    random = np.random.default_rng(2)
    numbers = {
        each.inputs[0]: random.uniform(*sorted(each.curves[0].knots[:2]), len(PEOPLE))
        for each in MEASUREMENTS
    }
    numbers[inputs.WBC] = random.uniform(4, 12, len(PEOPLE))
    people, truth = PEOPLE.replace(numbers), LOG_ODDS + 0.15 * (numbers[inputs.WBC] - 8)
    updates = fit_updates(LOG_ODDS, {}, Cohort(people, draw(expit(truth)), np.zeros(len(people))))
    for known in (people, PEOPLE.replace({inputs.WBC: numbers[inputs.WBC]})):
        assert np.abs(updated(LOG_ODDS, known, updates, {}) - truth).mean() < 0.1
