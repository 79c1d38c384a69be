"""The Leicester Risk Assessment, which Diabetes UK uses: raised glucose or diabetes now."""

from scoring import inputs
from scoring.model import Band, Estimate, Model, Scale, Status
from scoring.people import People
from scoring.populations import SCREENING
from scoring.published import items
from scoring.published.points import by_age, by_bmi, by_waist, coded, developed_at, male, total
from scoring.text import gettext_noop as _


def leicester_points(people: People) -> Estimate:
    points = (
        by_age(people, {50: 5, 60: 9, 70: 13})
        + male(people).scores(1)
        + coded(people, inputs.ETHNICITY, dict.fromkeys(inputs.ETHNICITY.codes, 6) | {"white": 0})
        + items.close_relative(people).scores(5)
        + by_waist(people, {90: 4, 100: 6, 110: 9})
        + by_bmi(people, {25: 3, 30: 5, 35: 8})
        + items.high_blood_pressure(people).scores(5)
    )
    return total(points, developed_at(people, 40, 75))


LEICESTER = Model(
    name="leicester",
    title=_("Leicester diabetes risk score"),
    outcome=_("having type 2 diabetes or high blood sugar now without knowing it"),
    test_from=16,  # the cut-off in NHS use
    source="Gray et al., Diabet Med 2010;27:887; bands from the Diabetes UK form of 2012",
    version="1",
    status=Status.PUBLISHED,
    scale=Scale.POINTS,
    compute=leicester_points,
    needs=(),
    uses=(
        inputs.AGE,
        inputs.SEX,
        inputs.ETHNICITY,
        inputs.FAMILY_DIABETES,
        inputs.CHILD_DIABETES,
        inputs.WAIST,
        inputs.HEIGHT,
        inputs.WEIGHT,
        inputs.HIGH_BLOOD_PRESSURE,
        inputs.BP_MEDICINE,
        inputs.BP_MEDICINE_EVER,
    ),
    exclusions=SCREENING,
    # The form's 1 in 20, 10, 7 and 3, on the one denominator that a result page uses.
    bands=(
        Band(0, _("Low risk"), _("About 5 in 100 people with this score have high blood sugar.")),
        Band(
            7,
            _("Increased risk"),
            _("About 10 in 100 people with this score have high blood sugar."),
        ),
        Band(
            16,
            _("Moderate risk"),
            _("About 14 in 100 people with this score have high blood sugar."),
        ),
        Band(
            25, _("High risk"), _("About 33 in 100 people with this score have high blood sugar.")
        ),
    ),
)
