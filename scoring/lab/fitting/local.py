"""The shipped models adapted to a deployer's cohort. Those that it has no outcome for are kept."""

from dataclasses import replace

import numpy as np
from scipy.special import expit, logit

from scoring.catalogue import MODELS
from scoring.fitted.parameters import SHIPPED, Parameters, Term
from scoring.fitted.recalibrating import SLOPE_PENALTY
from scoring.fitted.regression import fit_logistic
from scoring.lab.cohort import Cohort, CohortError, Cohorts
from scoring.lab.fitting.fit import (
    SCREENING_MODEL,
    fit_models,
    risk_under,
    threshold_finding,
    whole_in_1000,
)
from scoring.lab.metrics.survival import censoring_weights
from scoring.lab.metrics.thresholds import accuracy

FEWEST_TO_RECALIBRATE = 25
FEWEST_TO_REFIT = 100


def _at_horizon(name: str, cohort: Cohort) -> Cohort:
    """With follow-up, a case also counts for those like them who left early."""
    horizon = MODELS[name].horizon_years
    if cohort.years is None or horizon is None:
        return cohort
    cohort.require_follow_up(horizon)
    weights = censoring_weights(cohort.outcome, cohort.years, horizon)
    return replace(cohort, outcome=cohort.outcome * (cohort.years <= horizon) * weights)


def _scaled(term: Term, slope: float) -> Term:
    return replace(
        term,
        rises={ramp: slope * rise for ramp, rise in term.rises.items()},
        lowest=slope * term.lowest,
        highest=slope * term.highest,
        stand_in_base=slope * term.stand_in_base,
        stand_in_rises={ramp: slope * rise for ramp, rise in term.stand_in_rises.items()},
    )


def recalibrate(cohorts: Cohorts) -> Parameters:
    """A new level and slope. The threshold moves with them, so the same people are referred."""
    shipped = Parameters.read(SHIPPED)
    models, threshold = dict(shipped.models), shipped.threshold
    for name, cohort in cohorts.items():
        cohort.require(FEWEST_TO_RECALIBRATE, f"recalibrate {name}")
        old = models[name]
        shift, slopes = fit_logistic(
            np.array([logit(risk_under(name, old, cohort))]),
            _at_horizon(name, cohort).outcome,
            penalty=SLOPE_PENALTY,
            towards=1.0,
        )
        slope = float(slopes[0])
        if slope <= 0:
            raise CohortError(f"The outcome falls as {name} rises. Check which way it is coded.")
        terms = {factor: _scaled(term, slope) for factor, term in old.terms.items()}
        models[name] = replace(old, intercept=shift + slope * old.intercept, terms=terms)
        if name == SCREENING_MODEL:
            threshold = whole_in_1000(float(expit(shift + slope * logit(threshold))))
    return Parameters("local", threshold, models)


def refit(cohorts: Cohorts) -> Parameters:
    """Every coefficient afresh. The threshold finds as many of the cases as the shipped one."""
    shipped = Parameters.read(SHIPPED)
    for name, cohort in cohorts.items():
        cohort.require(FEWEST_TO_REFIT, f"fit {name}")
    settled = {name: _at_horizon(name, cohort) for name, cohort in cohorts.items()}
    models, threshold = shipped.models | fit_models(settled), shipped.threshold
    if screened := cohorts.get(SCREENING_MODEL):
        referred = (
            risk_under(SCREENING_MODEL, shipped.models[SCREENING_MODEL], screened) >= threshold
        )
        found = accuracy(screened.outcome, referred).sensitivity
        threshold = threshold_finding(found, models[SCREENING_MODEL], screened)
    return Parameters("local", threshold, models)
