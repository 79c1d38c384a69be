"""FINDRISC's eight-item form: type 2 diabetes within ten years."""

import numpy as np

from scoring import inputs
from scoring.model import Band, Estimate, Model, Scale, Status
from scoring.people import People
from scoring.populations import SCREENING
from scoring.published import items
from scoring.published.points import (
    ItemResponse,
    by_age,
    by_bmi,
    by_waist,
    developed_at,
    fixed,
    male,
    over,
    total,
)
from scoring.text import gettext_noop as _


def findrisc_points(people: People) -> Estimate:
    medicine = ItemResponse.to(people, inputs.BP_MEDICINE_EVER).otherwise(
        inputs.BP_MEDICINE, people[inputs.BP_MEDICINE]
    )
    close = items.close_relative(people)
    wider = ItemResponse.to(people, inputs.WIDER_FAMILY_DIABETES).otherwise(
        inputs.FAMILY_DIABETES, np.where(people.no(inputs.FAMILY_DIABETES), 0.0, np.nan)
    )
    points = (
        by_age(people, {45: 2, 55: 3, 65: 4})
        + by_bmi(people, {25: 1, over(30): 3})
        + male(people).chooses(
            by_waist(people, {94: 3, over(102): 4}), by_waist(people, {80: 3, over(88): 4})
        )
        + items.active(people, inputs.ACTIVE_DAILY).scores(no=2)
        + ItemResponse.to(people, inputs.VEGETABLES_DAILY).scores(no=1)
        + medicine.scores(2)
        + items.high_glucose(people).scores(5)
        + close.chooses(fixed(people, 5), wider.scores(3))
    )
    return total(points, developed_at(people, 35, 64))


FINDRISC = Model(
    name="findrisc",
    title=_("Finnish diabetes risk score (FINDRISC)"),
    outcome=_("getting type 2 diabetes in the next 10 years"),
    test_from=15,  # Canadian Task Force on Preventive Health Care
    horizon_years=10,
    source="Lindström and Tuomilehto, Diabetes Care 2003;26:725, and their eight-item form",
    version="1",
    status=Status.PUBLISHED,
    scale=Scale.POINTS,
    compute=findrisc_points,
    needs=(),
    uses=(
        inputs.AGE,
        inputs.HEIGHT,
        inputs.WEIGHT,
        inputs.SEX,
        inputs.WAIST,
        inputs.ACTIVE_DAILY,
        inputs.ACTIVE,
        inputs.VEGETABLES_DAILY,
        inputs.BP_MEDICINE_EVER,
        inputs.BP_MEDICINE,
        inputs.HIGH_GLUCOSE_EVER,
        inputs.GESTATIONAL_DIABETES,
        inputs.FAMILY_DIABETES,
        inputs.CHILD_DIABETES,
        inputs.WIDER_FAMILY_DIABETES,
    ),
    exclusions=SCREENING,
    # The form's 1 in 100, 25, 6, 3 and 2, on the one denominator that a result page uses.
    bands=(
        Band(
            0, _("Low risk"), _("About 1 in 100 people with this score get diabetes in 10 years.")
        ),
        Band(
            7,
            _("Slightly raised risk"),
            _("About 4 in 100 people with this score get diabetes in 10 years."),
        ),
        Band(
            12,
            _("Moderate risk"),
            _("About 17 in 100 people with this score get diabetes in 10 years."),
        ),
        Band(
            15,
            _("High risk"),
            _("About 33 in 100 people with this score get diabetes in 10 years."),
        ),
        Band(
            21,
            _("Very high risk"),
            _("About 50 in 100 people with this score get diabetes in 10 years."),
        ),
    ),
)
