"""CANRISK's paper points: the chance of prediabetes or undiagnosed diabetes now."""

import numpy as np

from scoring import inputs
from scoring.model import Band, Estimate, Model, Scale, Status
from scoring.people import People
from scoring.populations import SCREENING
from scoring.published import items
from scoring.published.points import (
    ItemResponse,
    Points,
    by_age,
    by_bmi,
    by_waist,
    coded,
    developed_at,
    fixed,
    looked_up,
    male,
    over,
    total,
)
from scoring.text import gettext_noop as _

_PARENT_GROUPS = {
    "white": 0,
    "aboriginal": 3,
    "other": 3,
    "black": 5,
    "east_asian": 10,
    "south_asian": 11,
}
_NEAREST_GROUP = {
    **{code: code for code in ("white", "east_asian", "south_asian", "other")},
    **dict.fromkeys(inputs.BLACK_GROUPS, "black"),
    "asian": "east_asian",
    "hispanic": "other",
}


def _relatives(people: People) -> Points:
    """Two points for each of mother, father, siblings and children."""
    named = people.yes(inputs.MOTHER_DIABETES) * 1.0 + people.yes(inputs.FATHER_DIABETES)
    parents = np.maximum(named, people.yes(inputs.PARENT_DIABETES))
    listed = parents + people.yes(inputs.SIBLING_DIABETES)
    groups = np.maximum(listed, people.yes(inputs.FAMILY_DIABETES))
    earned = 2 * (groups + people.yes(inputs.CHILD_DIABETES))
    return (
        Points(earned, earned)
        .noting("parent_diabetes stands in for one parent", parents > named, is_stand_in=True)
        .noting("family_diabetes stands in for one relative", groups > listed, is_stand_in=True)
        .noting(
            "unknown family_diabetes scores 0 as on the form", ~people.known(inputs.FAMILY_DIABETES)
        )
    )


def _ancestry(people: People) -> Points:
    """The higher of the two parents' groups; they are never added."""
    by_ethnicity = {code: _PARENT_GROUPS[group] for code, group in _NEAREST_GROUP.items()}
    own = looked_up(people, inputs.ETHNICITY, by_ethnicity)
    mother = looked_up(people, inputs.MOTHER_ETHNICITY, _PARENT_GROUPS)
    father = looked_up(people, inputs.FATHER_ETHNICITY, _PARENT_GROUPS)
    gap = np.isnan(mother + father)
    low = np.nan_to_num(np.fmax(np.fmax(mother, father), np.where(gap, own, np.nan)))
    high = np.where(gap & np.isnan(own), max(_PARENT_GROUPS.values()), low)
    return (
        Points(low, high)
        .noting(
            "ethnicity stands in for the parents' groups", gap & ~np.isnan(own), is_stand_in=True
        )
        .noting("asian is scored as east_asian", gap & people.among(inputs.ETHNICITY, "asian"))
        .noting("needs ethnicity", low < high)
    )


def canrisk_points(people: People) -> Estimate:
    large_baby = ItemResponse(inputs.LARGE_BABY.name, people.yes(inputs.LARGE_BABY).astype(float))
    as_man = fixed(people, 6) + by_waist(people, {94: 4, over(102): 6})
    as_woman = large_baby.scores(1) + by_waist(people, {80: 4, over(88): 6})
    education = {"below_secondary": 5, "secondary": 1, "college": 0, "degree": 0}
    points = (
        by_age(people, {45: 7, 55: 13, 65: 15})
        + male(people).chooses(as_man, as_woman)
        + by_bmi(people, {25: 4, 30: 9, 35: 14})
        + items.active(people, inputs.ACTIVE_DAILY).scores(no=1)
        + ItemResponse.to(people, inputs.VEGETABLES_DAILY).scores(no=2)
        + items.high_blood_pressure(people).no_if_unknown().scores(4)
        + items.high_glucose(people).no_if_unknown().scores(14)
        + _relatives(people)
        + _ancestry(people)
        + coded(people, inputs.EDUCATION, education)
    )
    return total(points, developed_at(people, 40, 74))


CANRISK = Model(
    name="canrisk",
    title=_("Canadian diabetes risk score (CANRISK)"),
    outcome=_("having type 2 diabetes or high blood sugar now without knowing it"),
    test_from=33,
    mention_from=21,
    source="Public Health Agency of Canada; Robinson et al., Chronic Dis Inj Can 2011;32:19",
    version="1",
    status=Status.PUBLISHED,
    scale=Scale.POINTS,
    compute=canrisk_points,
    needs=(),
    uses=(
        inputs.AGE,
        inputs.SEX,
        inputs.HEIGHT,
        inputs.WEIGHT,
        inputs.WAIST,
        inputs.ACTIVE_DAILY,
        inputs.ACTIVE,
        inputs.VEGETABLES_DAILY,
        inputs.HIGH_BLOOD_PRESSURE,
        inputs.BP_MEDICINE,
        inputs.BP_MEDICINE_EVER,
        inputs.HIGH_GLUCOSE_EVER,
        inputs.GESTATIONAL_DIABETES,
        inputs.LARGE_BABY,
        inputs.MOTHER_DIABETES,
        inputs.FATHER_DIABETES,
        inputs.SIBLING_DIABETES,
        inputs.CHILD_DIABETES,
        inputs.PARENT_DIABETES,
        inputs.FAMILY_DIABETES,
        inputs.MOTHER_ETHNICITY,
        inputs.FATHER_ETHNICITY,
        inputs.ETHNICITY,
        inputs.EDUCATION,
    ),
    exclusions=SCREENING,
    bands=(
        Band(0, _("Low risk"), _("Few people with this score have high blood sugar or diabetes.")),
        Band(
            21,
            _("Moderate risk"),
            _("Some people with this score have high blood sugar or diabetes."),
        ),
        Band(
            33,
            _("High risk"),
            _("People with this score are the most likely to have high blood sugar or diabetes."),
        ),
    ),
)
