"""The Exeter models: the chance that a person's diabetes is type 1."""

import numpy as np

from scoring import inputs
from scoring.logistic import logistic
from scoring.model import Audience, Estimate, Model, Note, Status
from scoring.people import People
from scoring.populations import PREGNANT
from scoring.published.at_diagnosis import (
    UNDIAGNOSED,
    bmi_at_diagnosis,
    diagnosed_outside,
)
from scoring.text import gettext_noop as _


def exeter_probability(people: People) -> Estimate:
    """The antibodies that were tested choose the model: untested is not negative."""
    body = bmi_at_diagnosis(people)
    age, bmi = np.log(people[inputs.AGE_AT_DIAGNOSIS]), np.log(body.values)
    gad = people.among(inputs.GAD_ANTIBODIES, "positive")
    ia2 = people.among(inputs.IA2_ANTIBODIES, "positive")
    gad_tested = gad | people.among(inputs.GAD_ANTIBODIES, "negative")
    ia2_tested = ia2 | people.among(inputs.IA2_ANTIBODIES, "negative")

    both = np.select([gad & ia2, gad, ia2], [4.350717, 3.082366, 3.494462])
    log_odds = np.select(
        [gad_tested & ia2_tested, gad_tested, ia2_tested],
        [
            33.49649577 - 4.665598345 * age - 5.81137397 * bmi + both,
            34.805784472 - 4.801441792 * age - 5.980577792 * bmi + 2.937107976 * gad,
            37.26905033 - 5.047657308 * age - 6.287258808 * bmi + 3.194096 * ia2,
        ],
        37.94 - 5.09 * age - 6.34 * bmi,
    )
    unstudied = people.known(inputs.ETHNICITY) & ~people.among(inputs.ETHNICITY, "white")
    return Estimate.exact(
        logistic(log_odds), *body.notes, Note("developed in white European adults", unstudied)
    )


TYPE1_EXETER = Model(
    name="type1_exeter",
    title=_("Type 1 rather than type 2 (Exeter)"),
    outcome=_("have type 1 rather than type 2 diabetes"),
    source="Lynam et al., BMJ Open 2019;9:e031586",
    version="1",
    status=Status.PUBLISHED,
    audience=Audience.CLINICIAN,
    compute=exeter_probability,
    needs=(inputs.AGE_AT_DIAGNOSIS, inputs.HEIGHT),
    uses=(
        inputs.WEIGHT_AT_DIAGNOSIS,
        inputs.WEIGHT,
        inputs.GAD_ANTIBODIES,
        inputs.IA2_ANTIBODIES,
        inputs.ETHNICITY,
    ),
    exclusions=(UNDIAGNOSED, PREGNANT, diagnosed_outside(18, 50)),
)
