import numpy as np
import pytest

from scoring import inputs
from scoring.fitted.equation import Equation
from scoring.fitted.factors import FACTORS
from scoring.lab.cohort import Cohort
from scoring.lab.fitting.coefficients import fit_coefficients
from tests.scoring.fitted.crowd import crowd, draw, true_risk

READ = FACTORS["undiagnosed_diabetes"]
PEOPLE = crowd(12_000)
RISK = true_risk(PEOPLE)
OUTCOME = draw(RISK)
PERIOD = np.arange(len(PEOPLE)) % 4


def fit(people=PEOPLE, outcome=OUTCOME):
    return fit_coefficients(READ, Cohort(people, outcome, PERIOD))


def mean_risk(coefficients, people=PEOPLE):
    return Equation(READ, coefficients).estimate(people).value.mean()


def test_it_recovers_the_law_that_made_the_data():
    terms = fit().terms
    assert terms["family_diabetes"].rises["family_diabetes"] == pytest.approx(1, abs=0.12)
    assert terms["smoking"].rises["smoking current"] == pytest.approx(0.5, abs=0.12)
    assert sum(terms["age"].rises.values()) == pytest.approx(0.04 * 60, abs=0.35)


def test_hiding_answers_keeps_the_expected_number_of_cases():
    hidden = PEOPLE.replace({inputs.FAMILY_DIABETES: np.nan, inputs.SMOKING: np.nan})
    assert mean_risk(fit(), hidden) == pytest.approx(OUTCOME.mean(), rel=0.04)


def test_a_question_that_early_periods_did_not_ask_is_not_read_as_no():
    family = np.where(PERIOD < 2, np.nan, PEOPLE[inputs.FAMILY_DIABETES])
    term = fit(PEOPLE.replace({inputs.FAMILY_DIABETES: family})).terms["family_diabetes"]
    assert term.rises["family_diabetes"] == pytest.approx(1, abs=0.15)


def test_the_latest_two_periods_set_the_level():
    outcome = draw(np.where(PERIOD < 2, RISK, RISK / 2))
    assert mean_risk(fit(outcome=outcome)) == pytest.approx(RISK.mean() / 2, rel=0.1)


def test_a_diagnosis_that_seems_to_protect_gets_no_credit():
    outcome = draw(np.where(PEOPLE.yes(inputs.HIGH_BLOOD_PRESSURE), RISK / 3, RISK))
    assert fit(outcome=outcome).terms["high_blood_pressure"].rises == {"high_blood_pressure": 0}


def test_a_factor_that_nobody_answered_moves_nothing():
    coefficients = fit(PEOPLE.replace({inputs.WAIST: np.nan}))
    wide = PEOPLE.replace({inputs.WAIST: 150})
    assert mean_risk(coefficients, wide) == mean_risk(coefficients)
