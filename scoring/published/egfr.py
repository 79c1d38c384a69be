"""Kidney function, as reported or from creatinine."""

import numpy as np

from scoring import inputs
from scoring.kinds import Floats
from scoring.people import People


def _ckd_epi(people: People, kappa: float, alpha: float, scale: float) -> Floats:
    ratio = people.in_unit(inputs.CREATININE, "mg_dl") / kappa
    age = np.where(people[inputs.AGE] >= 18, people[inputs.AGE], np.nan)
    return 141 * ratio ** np.where(ratio < 1, alpha, -1.209) * 0.993**age * scale


def egfr(people: People) -> Floats:
    """The reported eGFR, or else CKD-EPI 2009 for an adult, with no factor for ethnicity.

    Levey et al., Ann Intern Med 2009;150:604. Unknown sex takes the women's equation, which is
    always the lower and so the more cautious.
    """
    if not people.has_column(inputs.CREATININE):
        return people[inputs.EGFR]
    estimated = np.where(
        people.among(inputs.SEX, "male"),
        _ckd_epi(people, 0.9, -0.411, 1),
        _ckd_epi(people, 0.7, -0.329, 1.018),
    )
    return np.where(people.known(inputs.EGFR), people[inputs.EGFR], estimated)
