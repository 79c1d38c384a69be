"""Fits what each measurement adds, in turn, to the answers and the measurements before it."""

import numpy as np

from scoring import inputs, populations
from scoring.fitted.parameters import Update
from scoring.fitted.regression import fit_logistic
from scoring.fitted.updates import BASES, MEASUREMENTS, apply, read_ramps
from scoring.kinds import Floats
from scoring.lab.cohort import Cohort
from scoring.lab.fitting.coefficients import DECIMALS, PERIODS_FOR_LEVEL, RIDGE


def fit_updates(answers: Floats, typical: dict[str, float], cohort: Cohort) -> dict[str, Update]:
    """`answers` are the log odds before any update. Earlier periods have levels of their own."""
    periods = np.equal.outer(np.unique(cohort.period)[:-PERIODS_FOR_LEVEL], cohort.period)
    updates, so_far = {}, answers
    for each in MEASUREMENTS:
        basis, ramps = BASES[each.name], read_ramps(each.name, cohort.people, typical)
        rows = ~np.isnan(ramps).any(axis=0)
        if each.inputs[0] in inputs.GLUCOSE_TESTS:  # in the diabetes range they get no figure
            rows &= ~populations.in_diabetes_range(cohort.people)
        padding = (0, len(periods))
        base, fitted = fit_logistic(
            np.vstack([answers, so_far - answers, ramps, periods])[:, rows],
            cohort.outcome[rows],
            never_negative=np.pad([True, True, *basis.never_falls], padding),
            penalty=np.pad(np.full(2 + len(ramps), RIDGE), padding),
            towards=np.pad([1.0, 1.0], (0, len(ramps) + len(periods))),
        )
        base, of_answers, of_earlier, *rises = (np.round([base, *fitted], DECIMALS) + 0.0).tolist()
        update = Update(base, of_answers, of_earlier, dict(zip(basis.names, rises, strict=False)))
        updates[each.name], so_far = update, apply(each.name, update, ramps, answers, so_far)
    return updates
