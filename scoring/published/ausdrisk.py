"""AUSDRISK's public form: type 2 diabetes within five years."""

from scoring import inputs
from scoring.model import Band, Estimate, Model, Note, Scale, Status
from scoring.people import People
from scoring.populations import SCREENING
from scoring.published import items
from scoring.published.points import (
    ItemResponse,
    by_age,
    by_waist,
    fixed,
    looked_up,
    male,
    over,
    total,
)
from scoring.text import gettext_noop as _

# "other" is left out of both: it holds Aboriginal and Pacific people among many more.
_NOT_INDIGENOUS = {code: 0 for code in inputs.ETHNICITY.codes if code != "other"}
_ASIAN = _NOT_INDIGENOUS | dict.fromkeys(inputs.ASIAN_GROUPS, 1)


def ausdrisk_points(people: People) -> Estimate:
    indigenous = ItemResponse.to(people, inputs.INDIGENOUS_DESCENT).otherwise(
        inputs.ETHNICITY, looked_up(people, inputs.ETHNICITY, _NOT_INDIGENOUS)
    )
    lower_waist_limits = ItemResponse.to(people, inputs.ASIAN_OR_ABORIGINAL_DESCENT).otherwise(
        inputs.ETHNICITY, looked_up(people, inputs.ETHNICITY, _ASIAN)
    )
    smokes = ItemResponse.to(people, inputs.SMOKES_DAILY).otherwise(
        inputs.SMOKING, looked_up(people, inputs.SMOKING, {"current": 1})
    )
    as_man = fixed(people, 3) + lower_waist_limits.chooses(
        by_waist(people, {90: 4, over(100): 7}), by_waist(people, {102: 4, over(110): 7})
    )
    as_woman = lower_waist_limits.chooses(
        by_waist(people, {80: 4, over(90): 7}), by_waist(people, {88: 4, over(100): 7})
    )
    points = (
        by_age(people, {35: 2, 45: 4, 55: 6, 65: 8})
        + male(people).chooses(as_man, as_woman)
        + indigenous.scores(2)
        + ItemResponse.to(people, inputs.HIGHER_RISK_BIRTHPLACE).scores(2)
        + ItemResponse.to(people, inputs.FAMILY_DIABETES).scores(3)
        + items.high_glucose(people).scores(6)
        + ItemResponse.to(people, inputs.BP_MEDICINE).scores(2)
        + smokes.scores(2)
        + ItemResponse.to(people, inputs.VEGETABLES_DAILY).scores(no=1)
        + items.active(people, inputs.ACTIVE_WEEKLY).scores(no=2)
    )
    return total(points, Note("may overstate risk under 25", people[inputs.AGE] < 25))


AUSDRISK = Model(
    name="ausdrisk",
    title=_("Australian diabetes risk score (AUSDRISK)"),
    outcome=_("getting type 2 diabetes in the next 5 years"),
    test_from=12,
    mention_from=6,
    horizon_years=5,
    source="Baker IDI Heart and Diabetes Institute; Chen et al., Med J Aust 2010;192:197",
    version="1",
    status=Status.PUBLISHED,
    scale=Scale.POINTS,
    compute=ausdrisk_points,
    needs=(),
    uses=(
        inputs.AGE,
        inputs.SEX,
        inputs.INDIGENOUS_DESCENT,
        inputs.HIGHER_RISK_BIRTHPLACE,
        inputs.FAMILY_DIABETES,
        inputs.HIGH_GLUCOSE_EVER,
        inputs.GESTATIONAL_DIABETES,
        inputs.BP_MEDICINE,
        inputs.SMOKES_DAILY,
        inputs.SMOKING,
        inputs.VEGETABLES_DAILY,
        inputs.ACTIVE_WEEKLY,
        inputs.ACTIVE,
        inputs.WAIST,
        inputs.ASIAN_OR_ABORIGINAL_DESCENT,
        inputs.ETHNICITY,
    ),
    exclusions=SCREENING,
    # The form's 1 in 100, 50, 30, 14, 7 and 3, on the one denominator that a result page uses.
    bands=(
        Band(0, _("Low risk"), _("About 1 in 100 people with this score get diabetes in 5 years.")),
        Band(
            6,
            _("Intermediate risk"),
            _("About 2 in 100 people with this score get diabetes in 5 years."),
        ),
        Band(
            9,
            _("Intermediate risk"),
            _("About 3 in 100 people with this score get diabetes in 5 years."),
        ),
        Band(
            12, _("High risk"), _("About 7 in 100 people with this score get diabetes in 5 years.")
        ),
        Band(
            16, _("High risk"), _("About 14 in 100 people with this score get diabetes in 5 years.")
        ),
        Band(
            20, _("High risk"), _("About 33 in 100 people with this score get diabetes in 5 years.")
        ),
    ),
)
