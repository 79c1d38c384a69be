"""The UKPDS Risk Engine's published equations, with no adjustment for regression dilution.

The two fatal outcomes are provisional: the case-fatality coefficients have not been compared with
UKPDS 66, and joining them to the total risk year by year is our derivation.
"""

from collections.abc import Callable
from math import ceil

import numpy as np

from scoring import inputs
from scoring.kinds import Floats, Input
from scoring.logistic import logistic
from scoring.model import Audience, Estimate, Model, Note, Status
from scoring.people import People
from scoring.published.at_diagnosis import diagnosed_outside
from scoring.published.cardiovascular import FIRST_EVENT_IN_TYPE_2
from scoring.text import gettext_noop as _

DEFAULT_HORIZON = 10
_CHD_GROWTH = 1.078
_STROKE_GROWTH = 1.145


def _horizon(people: People) -> Floats:
    return np.nan_to_num(people[inputs.HORIZON], nan=DEFAULT_HORIZON)


def _duration(people: People) -> Floats:
    return people[inputs.AGE] - people[inputs.AGE_AT_DIAGNOSIS]


def _lipid_ratio(people: People) -> Floats:
    return people[inputs.TOTAL_CHOLESTEROL] / people[inputs.HDL]


def _risk(hazard: Floats, growth: float, years: Floats) -> Floats:
    """The chance of an event within the years, from a yearly hazard that grows geometrically."""
    return -np.expm1(-hazard * (1 - growth**years) / (1 - growth))


def _chd_hazard(people: People) -> Floats:
    # Age at diagnosis, not current age: duration enters through the hazard's yearly growth.
    return (
        0.0112
        * 1.059 ** (people[inputs.AGE_AT_DIAGNOSIS] - 55)
        * np.where(people.among(inputs.SEX, "female"), 0.525, 1)
        * np.where(people.among(inputs.ETHNICITY, "black_caribbean"), 0.390, 1)
        * np.where(people.among(inputs.SMOKING, "current"), 1.350, 1)
        * 1.183 ** (people.in_unit(inputs.HBA1C, "percent") - 6.72)
        * 1.088 ** ((people[inputs.SBP] - 135.7) / 10)
        * 3.845 ** (np.log(_lipid_ratio(people)) - 1.59)
        * _CHD_GROWTH ** _duration(people)
    )


def chd_risk(people: People) -> Floats:
    """UKPDS 56: myocardial infarction or sudden death within the horizon."""
    return _risk(_chd_hazard(people), _CHD_GROWTH, _horizon(people))


def stroke_risk(people: People) -> Floats:
    """UKPDS 60: a first stroke within the horizon."""
    hazard = (
        0.00186
        * 1.092 ** (people[inputs.AGE_AT_DIAGNOSIS] - 55)
        * np.where(people.among(inputs.SEX, "female"), 0.700, 1)
        * np.where(people.among(inputs.SMOKING, "current"), 1.547, 1)
        * np.where(people.yes(inputs.ATRIAL_FIBRILLATION), 8.554, 1)
        * 1.122 ** ((people[inputs.SBP] - 135.5) / 10)
        * 1.138 ** (_lipid_ratio(people) - 5.11)  # no logarithm here, unlike for heart disease
        * _STROKE_GROWTH ** _duration(people)
    )
    return _risk(hazard, _STROKE_GROWTH, _horizon(people))


def fatal_chd_risk(people: People) -> Floats:
    """Each year's first events, times the share that are fatal in the middle of that year."""
    hazard, horizon = _chd_hazard(people), _horizon(people)
    fatality_now = (
        -0.713
        + 0.048 * (people[inputs.AGE_AT_DIAGNOSIS] - 55)
        + 0.178 * (people.in_unit(inputs.HBA1C, "percent") - 6.86)
        + 0.141 * (people[inputs.SBP] - 141) / 10
    )
    fatal, before = np.zeros(len(people)), np.zeros(len(people))
    for year in range(ceil(horizon.max())):
        end = np.minimum(year + 1, horizon)
        after = _risk(hazard, _CHD_GROWTH, end)
        since_diagnosis = _duration(people) + (year + end) / 2
        fatal += (after - before) * logistic(fatality_now + 0.104 * since_diagnosis)
        before = after
    return fatal


def fatal_stroke_risk(people: People) -> Floats:
    return stroke_risk(people) * logistic(-1.684 + 0.249 * (people[inputs.SBP] - 144) / 10)


def _model(
    name: str,
    title: str,
    outcome: str,
    source: str,
    status: Status,
    risk: Callable[[People], Floats],
    needs: tuple[Input, ...],
) -> Model:
    def compute(people: People) -> Estimate:
        notes = [Note("over horizon_years rather than 10", _horizon(people) != DEFAULT_HORIZON)]
        if inputs.ETHNICITY in needs:
            studied = people.among(inputs.ETHNICITY, "white", "south_asian", "black_caribbean")
            notes.append(Note("no factor for this ethnic group: scored as white", ~studied))
        return Estimate.exact(risk(people), *notes)

    return Model(
        name=name,
        title=title,
        outcome=outcome,
        horizon_years=DEFAULT_HORIZON,
        source=source,
        version="1",
        status=status,
        audience=Audience.CLINICIAN,
        compute=compute,
        needs=(
            inputs.AGE,
            inputs.AGE_AT_DIAGNOSIS,
            inputs.SEX,
            inputs.SMOKING,
            inputs.SBP,
            inputs.TOTAL_CHOLESTEROL,
            inputs.HDL,
            *needs,
        ),
        uses=(inputs.HORIZON,),
        exclusions=(*FIRST_EVENT_IN_TYPE_2, diagnosed_outside(25, 84)),
    )


_FATALITY_SOURCE = "Stevens et al., Diabetes Care 2004;27:201 (UKPDS 66); coefficients unconfirmed"

UKPDS_CHD = _model(
    "ukpds_chd",
    _("Heart attack (UKPDS, as published)"),
    _("have a heart attack or die suddenly in the next 10 years"),
    "Stevens et al., Clin Sci 2001;101:671 (UKPDS 56)",
    Status.PUBLISHED,
    chd_risk,
    (inputs.HBA1C, inputs.ETHNICITY),
)
UKPDS_STROKE = _model(
    "ukpds_stroke",
    _("Stroke (UKPDS, as published)"),
    _("have a stroke in the next 10 years"),
    "Kothari et al., Stroke 2002;33:1776 (UKPDS 60)",
    Status.PUBLISHED,
    stroke_risk,
    (inputs.ATRIAL_FIBRILLATION,),
)
UKPDS_FATAL_CHD = _model(
    "ukpds_fatal_chd",
    _("Fatal heart attack (UKPDS)"),
    _("die of a heart attack in the next 10 years"),
    _FATALITY_SOURCE,
    Status.PROVISIONAL,
    fatal_chd_risk,
    (inputs.HBA1C, inputs.ETHNICITY),
)
UKPDS_FATAL_STROKE = _model(
    "ukpds_fatal_stroke",
    _("Fatal stroke (UKPDS)"),
    _("die of a stroke in the next 10 years"),
    _FATALITY_SOURCE,
    Status.PROVISIONAL,
    fatal_stroke_risk,
    (inputs.ATRIAL_FIBRILLATION,),
)
