"""The ARIC risk function with glucose and lipids: diabetes within nine years."""

from scoring import inputs
from scoring.logistic import logistic
from scoring.model import Estimate, Model, Note, Status
from scoring.people import People
from scoring.populations import SCREENING, outside_ages
from scoring.text import gettext_noop as _


def aric_risk(people: People) -> Estimate:
    black = people.among(inputs.ETHNICITY, *inputs.BLACK_GROUPS)
    log_odds = (
        -9.9808
        + 0.0173 * people[inputs.AGE]
        + 0.4433 * black
        + 0.4981 * people[inputs.PARENT_DIABETES]
        + 0.0111 * people[inputs.SBP]
        + 0.0273 * people[inputs.WAIST]
        - 0.0326 * people[inputs.HEIGHT]
        + 1.5849 * people.in_unit(inputs.FASTING_GLUCOSE, "mmol_l")
        - 0.4718 * people.in_unit(inputs.HDL, "mmol_l")
        + 0.2420 * people.in_unit(inputs.TRIGLYCERIDES, "mmol_l")
    )
    unstudied = ~black & ~people.among(inputs.ETHNICITY, "white")
    return Estimate.exact(
        logistic(log_odds), Note("developed in Black and white adults: scored as white", unstudied)
    )


ARIC = Model(
    name="aric",
    title=_("Diabetes in the next 9 years (ARIC)"),
    outcome=_("get type 2 diabetes in the next 9 years"),
    horizon_years=9,
    source="Schmidt et al., Diabetes Care 2005;28:2013",
    version="1",
    status=Status.PUBLISHED,
    compute=aric_risk,
    needs=(
        inputs.AGE,
        inputs.ETHNICITY,
        inputs.PARENT_DIABETES,
        inputs.SBP,
        inputs.WAIST,
        inputs.HEIGHT,
        inputs.FASTING_GLUCOSE,
        inputs.HDL,
        inputs.TRIGLYCERIDES,
    ),
    exclusions=(*SCREENING, outside_ages(45, 64)),
)
