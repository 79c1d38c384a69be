import json

import numpy as np
import pytest
from django.core.management import CommandError, call_command
from scipy.special import expit, logit

from scoring.fitted.models import (
    DIABETES_10Y,
    UNDIAGNOSED_DIABETES,
    blood_test_threshold,
    trying,
)
from scoring.fitted.parameters import SHIPPED, Parameters
from tests.scoring.fitted.crowd import crowd, draw, follow, true_risk, write_cohort

PEOPLE = crowd(8000)


@pytest.fixture
def fit(tmp_path):
    def run(outcome, *options, people=PEOPLE):
        cohort = write_cohort(tmp_path / "cohort.csv", people, outcome=outcome)
        call_command("fit", "--cohort", cohort, "--output", tmp_path / "local.json", *options)
        return Parameters.read(tmp_path / "local.json")

    return run


def risk(model=UNDIAGNOSED_DIABETES):
    return model.score(PEOPLE).value


def test_fitting_on_nhanes_reproduces_the_shipped_parameters(nhanes_dir, tmp_path):
    call_command("fit", "--nhanes", nhanes_dir, "--output", tmp_path / "again.json")
    shipped = json.loads(
        SHIPPED.read_text(), parse_float=lambda text: pytest.approx(float(text), abs=9e-4)
    )
    assert json.loads((tmp_path / "again.json").read_text()) == shipped


def test_recalibrating_learns_the_local_level_and_slope_and_refers_the_same_people(fit):
    before, future = risk(), risk(DIABETES_10Y)
    referred = before >= blood_test_threshold()
    truth = expit(0.3 + 0.8 * logit(before))
    with trying(fit(draw(truth), "--recalibrate")):
        np.testing.assert_allclose(risk(), truth, rtol=0.3)
        assert np.mean((risk() >= blood_test_threshold()) == referred) > 0.99
        assert UNDIAGNOSED_DIABETES.version.startswith("local-")
        np.testing.assert_array_equal(risk(DIABETES_10Y), future)


def test_refitting_learns_the_local_law_and_finds_as_many_cases(fit):
    truth = true_risk(PEOPLE)
    outcome = draw(truth)
    found = (risk() >= blood_test_threshold())[outcome == 1].mean()
    with trying(fit(outcome)):
        assert np.corrcoef(risk(), truth)[0, 1] > 0.97
        assert found <= (risk() >= blood_test_threshold())[outcome == 1].mean() < found + 0.02


def test_people_who_left_early_are_not_recalibrated_on_as_if_they_stayed_well(tmp_path):
    truth = risk(DIABETES_10Y)
    cohort, output = write_cohort(tmp_path / "c.csv", PEOPLE, **follow(truth)), tmp_path / "m.json"
    options = ("--model", "diabetes_10y", "--recalibrate", "--output", output)
    call_command("fit", "--cohort", cohort, *options)
    with trying(Parameters.read(output)):
        assert np.nanmean(risk(DIABETES_10Y)) == pytest.approx(np.nanmean(truth), rel=0.12)


def test_a_cohort_with_only_age_height_and_weight_can_be_fitted(fit):
    outcome = draw(true_risk(PEOPLE))
    with trying(fit(outcome, people=crowd(8000, unknown=1))):
        assert risk().mean() == pytest.approx(outcome.mean(), rel=0.01)


def test_too_few_cases_are_refused_and_nothing_is_written(fit, tmp_path):
    with pytest.raises(CommandError, match=r"needs 25 people with the outcome.* has 3 and 7997"):
        fit((np.arange(8000) < 3) * 1, "--recalibrate")
    assert not (tmp_path / "local.json").exists()


def test_an_outcome_coded_the_wrong_way_round_is_refused(fit):
    with pytest.raises(CommandError, match="which way it is coded"):
        fit(1 - draw(risk()), "--recalibrate")


def test_downloading_needs_a_folder(fit):
    with pytest.raises(CommandError, match="--download needs --nhanes"):
        fit(0, "--download")
