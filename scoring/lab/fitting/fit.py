"""Fits all the models, and chooses the blood-test threshold."""

from dataclasses import replace
from math import floor

import numpy as np
from scipy.special import logit

from scoring import inputs
from scoring.fitted.equation import Equation
from scoring.fitted.factors import FACTORS
from scoring.fitted.parameters import Coefficients, Parameters
from scoring.fitted.regression import fit_logistic
from scoring.fitted.updates import UPDATED
from scoring.kinds import Floats
from scoring.lab.cohort import Cohort, Cohorts
from scoring.lab.fitting.coefficients import DECIMALS, fit_coefficients
from scoring.lab.fitting.updates import fit_updates
from scoring.lab.metrics.calibration import observed_share
from scoring.lab.metrics.thresholds import threshold_for_sensitivity
from scoring.published.ada import ADA

SCREENING_MODEL = "undiagnosed_diabetes"
ADA_CUT_OFF = ADA.bands[-1].lowest
_PERIODS_FOR_THRESHOLD = 3  # every ADA item is asked from 2007
_NEW_ASSAY = 2007  # HbA1c reads higher from this cycle on
_DRIFT_PENALTY = 100.0  # as a prior of 0 ± 0.1 in log odds a cycle would


def fit_models(cohorts: Cohorts) -> dict[str, Coefficients]:
    """Cases of diabetes are few, so that model borrows strength from raised blood sugar."""
    commoner = cohorts.get("raised_blood_sugar")
    related = {SCREENING_MODEL: commoner.outcome} if commoner else {}
    return {
        name: fit_coefficients(FACTORS[name], cohort, related.get(name))
        for name, cohort in cohorts.items()
    }


def whole_in_1000(threshold: float) -> float:
    """Rounded down. Pages show whole numbers, which a finer threshold could seem to contradict."""
    return floor(min(max(1000 * threshold, 1), 999)) / 1000


def risk_under(name: str, coefficients: Coefficients, cohort: Cohort) -> Floats:
    """From the answers alone."""
    return Equation(FACTORS[name], replace(coefficients, updates={})).estimate(cohort.people).value


def threshold_finding(share: float, coefficients: Coefficients, cohort: Cohort) -> float:
    risk = risk_under(SCREENING_MODEL, coefficients, cohort)
    return whole_in_1000(threshold_for_sensitivity(cohort.outcome, risk, share))


def _threshold_matching_ada(coefficients: Coefficients, cohort: Cohort) -> float:
    """Aims at the top of the interval for ADA's sensitivity, so as to match it in new people."""
    cohort = cohort.latest(_PERIODS_FOR_THRESHOLD)
    points = ADA.score(cohort.people.replace(dict.fromkeys(inputs.GLUCOSE_TESTS, np.nan))).value
    compared = ~np.isnan(points)
    found = observed_share(points[compared & (cohort.outcome == 1)] >= ADA_CUT_OFF)
    return threshold_finding(found.high, coefficients, cohort.take(compared))


def next_level(log_odds: Floats, cohort: Cohort) -> float:
    """What to add for the cycle after the last, by a damped trend that may fall and never rises."""
    last = cohort.period.max()
    rows = (cohort.period >= _NEW_ASSAY) == (last >= _NEW_ASSAY)
    cycles_before = (last - cohort.period[None, rows]) / 2 + 1
    return fit_logistic(
        cycles_before,
        cohort.outcome[rows],
        never_negative=True,
        penalty=_DRIFT_PENALTY,
        offset=log_odds[rows],
    )[0]


def fit_nhanes(cohorts: Cohorts) -> Parameters:
    models = fit_models(cohorts)
    for name in UPDATED:
        model, cohort = models[name], cohorts[name]
        log_odds = logit(risk_under(name, model, cohort))
        models[name] = replace(
            model,
            intercept=round(model.intercept + next_level(log_odds, cohort), DECIMALS),
            updates=fit_updates(log_odds, model.typical, cohort),
        )
    threshold = _threshold_matching_ada(models[SCREENING_MODEL], cohorts[SCREENING_MODEL])
    return Parameters("nhanes", threshold, models)
