"""The Framingham Offspring categorical model: diabetes within eight years."""

from scoring import inputs
from scoring.logistic import logistic
from scoring.model import Estimate, Model, Note, Status
from scoring.people import People
from scoring.populations import SCREENING, outside_ages
from scoring.published import metabolic
from scoring.text import gettext_noop as _


def framingham_risk(people: People) -> Estimate:
    # The paper's term for 65 and over is left out, as the study offers the model up to 64.
    log_odds = (
        -5.517
        + 0.565 * people[inputs.PARENT_DIABETES]
        - 0.018 * (people[inputs.AGE] >= 50)
        - 0.010 * people.among(inputs.SEX, "male")
        + 0.301 * ((people.bmi >= 25) & (people.bmi < 30))
        + 0.92 * (people.bmi >= 30)
        + 0.498 * metabolic.raised_pressure(people)
        + 0.944 * metabolic.low_hdl(people)
        + 0.575 * metabolic.raised_triglycerides(people)
        + 1.980 * metabolic.raised_fasting_glucose(people)
    )
    unstudied = people.known(inputs.ETHNICITY) & ~people.among(inputs.ETHNICITY, "white")
    return Estimate.exact(logistic(log_odds), Note("developed in white adults", unstudied))


FRAMINGHAM = Model(
    name="framingham",
    title=_("Diabetes in the next 8 years (Framingham)"),
    outcome=_("get type 2 diabetes in the next 8 years"),
    horizon_years=8,
    source="Wilson et al., Arch Intern Med 2007;167:1068",
    version="1",
    status=Status.PUBLISHED,
    compute=framingham_risk,
    needs=(
        inputs.AGE,
        inputs.SEX,
        inputs.PARENT_DIABETES,
        inputs.HEIGHT,
        inputs.WEIGHT,
        inputs.SBP,
        inputs.DBP,
        inputs.BP_MEDICINE,
        inputs.HDL,
        inputs.TRIGLYCERIDES,
        inputs.FASTING_GLUCOSE,
    ),
    uses=(inputs.ETHNICITY,),
    exclusions=(*SCREENING, outside_ages(45, 64)),
)
