"""The ADA and CDC risk test: the chance of undiagnosed diabetes or prediabetes now."""

import numpy as np

from scoring import inputs
from scoring.model import Band, Estimate, Model, Note, Scale, Status
from scoring.people import People
from scoring.populations import SCREENING
from scoring.published.points import ItemResponse, by_age, by_bmi, fixed, male, total
from scoring.text import gettext_noop as _


def ada_points(people: People) -> Estimate:
    asian = ItemResponse(
        inputs.ETHNICITY.name, people.among(inputs.ETHNICITY, *inputs.ASIAN_GROUPS).astype(float)
    )
    pressure = ItemResponse.to(people, inputs.HIGH_BLOOD_PRESSURE).otherwise(
        inputs.BP_MEDICINE, np.where(people.yes(inputs.BP_MEDICINE), 1.0, np.nan)
    )
    gestational = ItemResponse.to(people, inputs.GESTATIONAL_DIABETES).scores(1)
    points = (
        by_age(people, {40: 1, 50: 2, 60: 3})
        + male(people).chooses(fixed(people, 1), gestational)
        + ItemResponse.to(people, inputs.FAMILY_DIABETES).scores(1)
        + pressure.scores(1)
        + ItemResponse.to(people, inputs.ACTIVE).scores(no=1)
        + asian.chooses(
            by_bmi(people, {23: 1, 30: 2, 40: 3}), by_bmi(people, {25: 1, 30: 2, 40: 3})
        )
    )
    # The paper form never asks about ethnicity, so its own bands serve when that is unknown.
    could_differ = ~people.known(inputs.ETHNICITY) & (people.bmi >= 23) & (people.bmi < 25)
    return total(points, Note("one point more if of Asian background", could_differ))


ADA = Model(
    name="ada",
    title=_("American Diabetes Association risk test"),
    outcome=_("having type 2 diabetes or high blood sugar now without knowing it"),
    test_from=5,  # the test's own form
    source="ADA and CDC risk test, after Bang et al., Ann Intern Med 2009;151:775",
    version="1",
    status=Status.PUBLISHED,
    scale=Scale.POINTS,
    compute=ada_points,
    needs=(),
    uses=(
        inputs.AGE,
        inputs.SEX,
        inputs.GESTATIONAL_DIABETES,
        inputs.FAMILY_DIABETES,
        inputs.HIGH_BLOOD_PRESSURE,
        inputs.BP_MEDICINE,
        inputs.ACTIVE,
        inputs.HEIGHT,
        inputs.WEIGHT,
        inputs.ETHNICITY,
    ),
    exclusions=SCREENING,
    bands=(
        Band(0, _("Lower risk"), _("People with this score are less likely to have diabetes.")),
        Band(
            5,
            _("Raised risk"),
            _("People with this score are more likely to have diabetes or high blood sugar."),
        ),
    ),
)
