"""Penalised logistic regression in which chosen coefficients may not be negative.

scikit-learn offers neither the bounds, nor an offset, nor a penalty centred away from zero.
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import minimize
from scipy.special import expit

from scoring.kinds import Floats


def fit_logistic(
    design: Floats,
    outcome: Floats,
    *,
    never_negative: ArrayLike = False,
    penalty: ArrayLike = 0.0,
    towards: ArrayLike = 0.0,
    offset: Floats | float = 0.0,
    weights: Floats | float = 1.0,
) -> tuple[float, Floats]:
    """The intercept, and a coefficient for each row of the design. An outcome may be a fraction."""
    size = len(design)
    means = design.mean(axis=1)
    centred = np.vstack([design - means[:, None], np.ones(len(outcome))])
    stiffness = np.append(np.broadcast_to(penalty, size), 0.0)
    prior = np.append(np.broadcast_to(towards, size), 0.0)

    def loss(coefficients: Floats) -> tuple[float, Floats]:
        log_odds, away = coefficients @ centred + offset, coefficients - prior
        deviance = (weights * (np.logaddexp(0, log_odds) - outcome * log_odds)).sum()
        gradient = centred @ (weights * (expit(log_odds) - outcome))
        return deviance + stiffness @ away**2 / 2, gradient + stiffness * away

    bounded = np.append(np.broadcast_to(never_negative, size), False)
    best: Floats = minimize(
        loss,
        prior,
        jac=True,
        method="L-BFGS-B",
        bounds=[(0.0 if bound else None, None) for bound in bounded],
        options={"ftol": 1e-14, "gtol": 1e-6, "maxcor": 30},
    ).x
    return float(best[-1] - best[:-1] @ means), best[:-1]
