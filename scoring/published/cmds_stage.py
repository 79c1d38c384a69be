"""Cardiometabolic disease stages 0 to 4.

Provisional: the limits are ATP III's, and have not been compared with the paper's own.
"""

import numpy as np

from scoring import inputs
from scoring.model import Audience, Band, Estimate, Exclusion, Model, Note, Scale, Status
from scoring.people import People
from scoring.populations import CHILD, MEASURED_HIGH, PREGNANT
from scoring.published import metabolic
from scoring.published.cardiovascular import EXISTING_DISEASE
from scoring.text import gettext_noop as _


def cmds_stage(people: People) -> Estimate:
    treated = people.yes(inputs.CHOLESTEROL_MEDICINE)
    factors = (
        metabolic.large_waist(people) * 1
        + metabolic.raised_pressure(people)
        + (metabolic.low_hdl(people) | treated)
        + (metabolic.raised_triglycerides(people) | treated)
    )
    glucose, syndrome = metabolic.raised_fasting_glucose(people), factors >= 3
    disease = people.among(inputs.DIABETES, "type2") | EXISTING_DISEASE.applies(people)
    stage = np.select(
        [disease, glucose & syndrome, glucose | syndrome, factors > 0], [4.0, 3, 2, 1]
    )
    unsure = ~people.known(inputs.BP_MEDICINE) | ~people.known(inputs.CHOLESTEROL_MEDICINE)
    return Estimate.exact(
        stage,
        Note("may be understated without a glucose tolerance test", stage < 3),
        Note("unknown medicine is taken as none", unsure & (stage < 3)),
        Note("cholesterol_medicine counts for both HDL and triglycerides", treated & ~disease),
    )


CMDS_STAGE = Model(
    name="cmds_stage",
    title=_("Cardiometabolic disease stage (CMDS)"),
    outcome=_("getting type 2 diabetes in the years ahead"),
    source="Guo et al., Obesity 2014;22:110; limits unconfirmed",
    version="1",
    status=Status.PROVISIONAL,
    audience=Audience.CLINICIAN,
    scale=Scale.POINTS,
    compute=cmds_stage,
    needs=(
        inputs.SEX,
        inputs.WAIST,
        inputs.SBP,
        inputs.DBP,
        inputs.HDL,
        inputs.TRIGLYCERIDES,
        inputs.FASTING_GLUCOSE,
    ),
    uses=(
        inputs.BP_MEDICINE,
        inputs.CHOLESTEROL_MEDICINE,
        inputs.DIABETES,
        inputs.HEART_DISEASE,
        inputs.STROKE,
        inputs.ARTERY_DISEASE,
    ),
    exclusions=(
        CHILD,
        PREGNANT,
        Exclusion(
            "not for type 1 or an unsure diagnosis",
            lambda people: people.among(inputs.DIABETES, "type1", "unsure"),
        ),
        Exclusion(
            MEASURED_HIGH.reason,
            lambda people: MEASURED_HIGH.applies(people) & ~people.among(inputs.DIABETES, "type2"),
        ),
    ),
    bands=(
        Band(0, _("Stage 0"), _("No metabolic risk factor.")),
        Band(1, _("Stage 1"), _("One or two metabolic risk factors.")),
        Band(2, _("Stage 2"), _("Raised fasting glucose or metabolic syndrome.")),
        Band(3, _("Stage 3"), _("Raised fasting glucose and metabolic syndrome.")),
        Band(4, _("Stage 4"), _("Type 2 diabetes or cardiovascular disease.")),
    ),
)
