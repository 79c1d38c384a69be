"""NHANES 2013–2016 as a site at which only those who are advised a test have one."""

import numpy as np
import pytest

from scoring import adaptive, inputs
from scoring.advice import FILE, Level, advise
from scoring.fitted.adjustment import UNCHANGED, Adjustment, Recalibration, adjusted
from scoring.fitted.models import RAISED_BLOOD_SUGAR, UNDIAGNOSED_DIABETES, blood_test_threshold
from scoring.fitted.recalibrating import Sample, shows_the_slope, verification_weights
from scoring.guidelines import NICE
from scoring.lab.cohort import nhanes_cohorts


@pytest.fixture(scope="module")
def cohorts(nhanes_dir):
    return {name: each.latest(2) for name, each in nhanes_cohorts(nhanes_dir).items()}


@pytest.mark.parametrize("model", [RAISED_BLOOD_SUGAR, UNDIAGNOSED_DIABETES], ids=lambda m: m.name)
@pytest.mark.parametrize("error", [UNCHANGED, Recalibration(-1)], ids=["as fitted", "too low"])
def test_only_a_model_that_is_out_is_changed_and_it_then_suits_the_untested_too(
    cohorts, model, error
):
    cohort = cohorts[model.name]
    people = cohort.people.replace(dict.fromkeys(inputs.DATE_OF, np.nan))
    advised = advise(people, FILE, NICE).level >= Level.BLOOD_TEST
    edges = (0.01, blood_test_threshold(), 0.05, 0.1)
    band = np.searchsorted(edges, UNDIAGNOSED_DIABETES.score(people).value, "right")
    weight = verification_weights(band, advised, tested=advised)
    everyone = Sample(error.risks(model.score(people).value), cohort.outcome == 1, weight)
    used, held = weight > 0, np.random.default_rng(0).random(len(people)) < 0.5

    line = everyone.take(used & ~held).fit(with_slope=shows_the_slope(weight))

    assert everyone.take(used & held).gain(UNCHANGED, line).is_clear == (error != UNCHANGED)
    observed = cohort.outcome[held].mean()
    assert line.risks(everyone.risk[held]).mean() == pytest.approx(observed, rel=0.15)


@pytest.mark.parametrize("line", [Recalibration(-1), Recalibration(1), Recalibration(-1.5, 0.7)])
def test_a_recalibration_changes_what_is_asked_but_lowers_nobodys_advice(cohorts, line):
    people = cohorts[UNDIAGNOSED_DIABETES.name].people
    people = people.replace(dict.fromkeys(inputs.DATE_OF, np.nan))

    def checked():
        answered, asked = adaptive.answer_adaptively(people, NICE)
        return advise(answered, FILE, NICE).level, asked.sum()

    before, asked_before = checked()
    with adjusted(Adjustment({UNDIAGNOSED_DIABETES.name: line})):
        after, asked_after = checked()

    assert asked_after != asked_before
    assert (after >= before).all()
