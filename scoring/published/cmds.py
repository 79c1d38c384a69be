"""The CMDS logistic model from REGARDS: diabetes within ten years.

Provisional: the coefficients have not been compared with the paper's supplement (S2 Text).
"""

from scoring import inputs
from scoring.logistic import logistic
from scoring.model import Audience, Estimate, Exclusion, Model, Status
from scoring.people import People
from scoring.populations import SCREENING, outside_ages
from scoring.text import gettext_noop as _

_UNSTUDIED = (*inputs.ASIAN_GROUPS, "hispanic", "other")


def cmds_risk(people: People) -> Estimate:
    log_odds = (
        -8.464
        - 0.014 * people[inputs.AGE]
        - 0.084 * people.among(inputs.SEX, "male")
        - 0.466 * people.among(inputs.ETHNICITY, "white")
        + 0.053 * people.bmi
        + 0.006 * people[inputs.SBP]
        + 0.003 * people[inputs.DBP]
        + 0.062 * people.in_unit(inputs.FASTING_GLUCOSE, "mg_dl")
        - 0.018 * people.in_unit(inputs.HDL, "mg_dl")
        + 0.001 * people.in_unit(inputs.TRIGLYCERIDES, "mg_dl")
    )
    return Estimate.exact(logistic(log_odds))


CMDS = Model(
    name="cmds",
    title=_("Diabetes in the next 10 years (CMDS)"),
    outcome=_("get type 2 diabetes in the next 10 years"),
    horizon_years=10,
    source="Wilkinson et al., PLoS Med 2020;17:e1003232; coefficients unconfirmed",
    version="1",
    status=Status.PROVISIONAL,
    audience=Audience.CLINICIAN,
    compute=cmds_risk,
    needs=(
        inputs.AGE,
        inputs.SEX,
        inputs.ETHNICITY,
        inputs.HEIGHT,
        inputs.WEIGHT,
        inputs.SBP,
        inputs.DBP,
        inputs.FASTING_GLUCOSE,
        inputs.HDL,
        inputs.TRIGLYCERIDES,
    ),
    exclusions=(
        *SCREENING,
        outside_ages(45, 92),
        Exclusion(
            "for Black and white adults", lambda people: people.among(inputs.ETHNICITY, *_UNSTUDIED)
        ),
    ),
)
