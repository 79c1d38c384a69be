"""UKPDS scaled to the ten-year rates that Bannister observed in UK general practice.

Approximate: the paper gives one ratio of predicted to observed risk for each sex and outcome.
Dividing the cumulative hazard by it, rather than the risk, keeps a probability under 1.
"""

from dataclasses import replace

import numpy as np

from scoring import inputs
from scoring.model import Audience, Estimate, Model, Note, Status
from scoring.people import People
from scoring.published import ukpds
from scoring.published.at_diagnosis import diagnosed_outside
from scoring.published.cardiovascular import FIRST_EVENT_IN_TYPE_2
from scoring.text import gettext_noop as _


def _recalibrated(
    parent: Model, title: str, *, women: float, men: float, part_of: Model | None = None
) -> Model:
    def compute(people: People) -> Estimate:
        raw = parent.compute(people.replace({inputs.HORIZON: ukpds.DEFAULT_HORIZON}))
        ratio = np.where(people.among(inputs.SEX, "male"), men, women)
        risk = 1 - np.maximum(1 - raw.value, 0) ** (1 / ratio)
        if part_of:
            risk = np.minimum(risk, part_of.compute(people).value)
        other_horizon = np.abs(people[inputs.HORIZON] - ukpds.DEFAULT_HORIZON) > 0
        return Estimate.exact(
            risk, *raw.notes, Note("over 10 years whatever horizon_years says", other_horizon)
        )

    return replace(
        parent,
        name=f"{parent.name}_recalibrated",
        title=title,
        source=f"{parent.source}; scaled approximately to Bannister et al., Diabetes Care 2014",
        audience=Audience.PATIENT if parent.status is Status.PUBLISHED else Audience.CLINICIAN,
        compute=compute,
        uses=(),
        exclusions=(*FIRST_EVENT_IN_TYPE_2, diagnosed_outside(35, 84)),
    )


UKPDS_CHD_RECALIBRATED = _recalibrated(
    ukpds.UKPDS_CHD, _("Heart attack in the next 10 years (UKPDS, adjusted)"), women=2.60, men=2.74
)
UKPDS_STROKE_RECALIBRATED = _recalibrated(
    ukpds.UKPDS_STROKE, _("Stroke in the next 10 years (UKPDS, adjusted)"), women=1.29, men=1.58
)
UKPDS_FATAL_CHD_RECALIBRATED = _recalibrated(
    ukpds.UKPDS_FATAL_CHD,
    _("Fatal heart attack in the next 10 years (UKPDS, adjusted)"),
    women=4.98,
    men=5.66,
)
# Fatal strokes are scaled up against all strokes, and at extreme pressures would overtake them.
UKPDS_FATAL_STROKE_RECALIBRATED = _recalibrated(
    ukpds.UKPDS_FATAL_STROKE,
    _("Fatal stroke in the next 10 years (UKPDS, adjusted)"),
    women=1.11,
    men=0.80,
    part_of=UKPDS_STROKE_RECALIBRATED,
)
