"""Type 1 rather than type 2 in Chinese adults, from age at onset, BMI and HbA1c.

Provisional. Tang's boosted trees are unpublished, so this is a different model: Bayes' rule on the
paper's Table 1, taking the three measures as independent within each type.
"""

from dataclasses import dataclass
from math import log
from statistics import NormalDist

import numpy as np

from scoring import inputs
from scoring.kinds import Floats
from scoring.logistic import logistic
from scoring.model import Audience, Estimate, Exclusion, Model, Status
from scoring.people import People
from scoring.populations import PREGNANT
from scoring.published.at_diagnosis import UNDIAGNOSED, at_diagnosis, bmi_at_diagnosis
from scoring.text import gettext_noop as _


@dataclass(frozen=True)
class _Measure:
    type1: NormalDist
    type2: NormalDist

    def log_likelihood_ratio(self, values: Floats) -> Floats:
        one, two = self.type1, self.type2
        z1, z2 = (values - one.mean) / one.stdev, (values - two.mean) / two.stdev
        return log(two.stdev / one.stdev) + (z2**2 - z1**2) / 2

    @property
    def turning_point(self) -> float:
        """Where unequal spreads make the ratio reverse its direction."""
        one, two = self.type1, self.type2
        return (two.mean * one.variance - one.mean * two.variance) / (one.variance - two.variance)


def _log_normal(lower_quartile: float, median: float, upper_quartile: float) -> NormalDist:
    spread = log(upper_quartile / lower_quartile) / (2 * NormalDist().inv_cdf(0.75))
    return NormalDist(log(median), spread)


_PRIOR_LOG_ODDS = log(1465 / 13741)
_AGE = _Measure(NormalDist(43.7, 15.1), NormalDist(51.0, 12.8))
_BMI = _Measure(NormalDist(21.5, 3.5), NormalDist(25.1, 3.5))
_LOG_HBA1C = _Measure(_log_normal(9.0, 11.6, 13.6), _log_normal(6.9, 8.6, 10.9))


def three_factor_probability(people: People) -> Estimate:
    body = bmi_at_diagnosis(people)
    hba1c = at_diagnosis(people, inputs.HBA1C_AT_DIAGNOSIS, inputs.HBA1C)
    percent = inputs.HBA1C.unit("percent").from_first(hba1c.values)
    # In the paper the chance falls with age at onset, so the ratio is held where it would turn.
    age = np.minimum(people[inputs.AGE_AT_DIAGNOSIS], _AGE.turning_point)
    log_odds = (
        _PRIOR_LOG_ODDS
        + _AGE.log_likelihood_ratio(age)
        + _BMI.log_likelihood_ratio(body.values)
        + _LOG_HBA1C.log_likelihood_ratio(np.log(percent))
    )
    return Estimate.exact(logistic(log_odds), *body.notes, *hba1c.notes)


TYPE1_THREE_FACTOR = Model(
    name="type1_three_factor",
    title=_("Type 1 rather than type 2 (three factors, Chinese adults)"),
    outcome=_("have type 1 rather than type 2 diabetes"),
    source="Rebuilt from Table 1 of Tang et al., Ann Transl Med 2021; not their model",
    version="1",
    status=Status.PROVISIONAL,
    audience=Audience.CLINICIAN,
    compute=three_factor_probability,
    needs=(inputs.ETHNICITY, inputs.AGE_AT_DIAGNOSIS, inputs.HEIGHT),
    uses=(inputs.WEIGHT_AT_DIAGNOSIS, inputs.WEIGHT, inputs.HBA1C_AT_DIAGNOSIS, inputs.HBA1C),
    exclusions=(
        UNDIAGNOSED,
        PREGNANT,
        Exclusion(
            "for diagnosis in adulthood", lambda people: people[inputs.AGE_AT_DIAGNOSIS] < 18
        ),
        Exclusion(
            "for Chinese adults (east_asian)",
            lambda people: (
                people.known(inputs.ETHNICITY) & ~people.among(inputs.ETHNICITY, "east_asian")
            ),
        ),
    ),
)
