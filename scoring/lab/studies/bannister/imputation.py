"""Multiple imputation by chained equations, and Rubin's rules for what is estimated from it."""

from collections.abc import Sequence

import numpy as np
from scipy import stats
from sklearn.experimental import enable_iterative_imputer  # noqa: F401
from sklearn.impute import IterativeImputer

from scoring import inputs
from scoring.kinds import Floats
from scoring.lab.metrics.interval import Z95, Interval
from scoring.lab.studies.bannister.cohort import IMPUTED, Followed
from scoring.people import People


def impute(cohort: Followed, seed: int) -> People:
    """One plausible completion. Logarithms keep the skewed measurements positive."""
    people = cohort.people
    measured = np.column_stack([people[item] for item in IMPUTED])
    # Leaving the outcome out would dilute its link with whatever is imputed.
    known = (
        *(people[item] for item in (inputs.AGE, inputs.AGE_AT_DIAGNOSIS, inputs.SEX)),
        people.among(inputs.SMOKING, "current"),
        people.among(inputs.ETHNICITY, *inputs.BLACK_GROUPS),
        *cohort.deaths.values(),
        cohort.years,
    )
    imputer = IterativeImputer(sample_posterior=True, skip_complete=True, random_state=seed)
    drawn = imputer.fit_transform(np.column_stack([np.log(measured), *known]))
    filled = np.where(np.isnan(measured), np.exp(drawn[:, : len(IMPUTED)]), measured)
    return people.replace(dict(zip(IMPUTED, filled.T, strict=True)))


def pool(estimates: Sequence[Interval]) -> Interval:
    """Rubin's rules, on each side apart so that a skewed interval stays skewed."""
    value, low, high = np.array([(each.value, each.low, each.high) for each in estimates]).T
    copies, mean = len(value), float(value.mean())
    between = (1 + 1 / copies) * value.var(ddof=1)

    def reach(distances: Floats) -> float:
        total = np.mean((distances / Z95) ** 2) + between
        freedom = (copies - 1) * (total / between) ** 2 if between > 0 else np.inf
        return float(stats.t.ppf(0.975, freedom) * np.sqrt(total))

    return Interval(mean, mean - reach(value - low), mean + reach(high - value))
