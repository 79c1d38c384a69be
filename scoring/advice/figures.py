"""Which figures a patient sees, and in what order."""

from collections.abc import Mapping

import numpy as np

from scoring import inputs
from scoring.advice import checks
from scoring.advice.advising import Advice
from scoring.advice.case import Case
from scoring.advice.rules.heart import excluded_from
from scoring.catalogue import MODELS
from scoring.fitted.models import DIABETES_10Y, RAISED_BLOOD_SUGAR, UNDIAGNOSED_DIABETES
from scoring.model import Estimate, Model
from scoring.people import People
from scoring.published.aric import ARIC
from scoring.published.egfr import egfr
from scoring.published.framingham import FRAMINGHAM
from scoring.published.score2_diabetes import SCORE2_DIABETES
from scoring.published.ukpds_recalibrated import UKPDS_CHD_RECALIBRATED, UKPDS_STROKE_RECALIBRATED


def _uses_a_stand_in(estimate: Estimate) -> bool:
    """A coarser answer took the place of one of the score's own items."""
    return any(note.applies[0] and "stands in" in note.text for note in estimate.notes)


def _screening(case: Case) -> list[Model]:
    measured = case.people.known(inputs.HBA1C)[0]
    today = [] if measured else [UNDIAGNOSED_DIABETES, RAISED_BLOOD_SUGAR]
    scores = [MODELS[name] for name in checks.POINT_SCORES]
    own = [score for score in scores if score.name == case.check]
    others = [s for s in scores if s not in own and not _uses_a_stand_in(case.estimate(s))]
    return [*today, DIABETES_10Y, *own, *others]


def _heart(case: Case) -> list[Model]:
    # Its other exclusions end the check, so the one that can hold here is age.
    ruled_out = excluded_from(SCORE2_DIABETES, case) | np.isnan(egfr(case.people))
    if ruled_out[0]:
        return [UKPDS_CHD_RECALIBRATED, UKPDS_STROKE_RECALIBRATED]
    return [SCORE2_DIABETES]


def patient_figures(
    person: People, instrument: str, estimates: Mapping[str, Estimate] | None = None
) -> list[str]:
    """The names of the models whose figures one person sees, headline first.

    Each has a value, except that an instrument's own point score may have only a range.
    """
    case = Case(person, instrument, estimates)
    if Advice(case).hides_figures_for(0):
        return []
    if instrument == checks.HEART_RISK:
        models = _heart(case)
    elif instrument == checks.BLOOD_RESULTS:
        models = [ARIC, FRAMINGHAM]
    else:
        models = _screening(case)

    def has_figure(model: Model) -> bool:
        estimate = case.estimate(model)
        return not np.isnan((estimate.low if model.name == instrument else estimate.value)[0])

    return [model.name for model in models if model.for_patients and has_figure(model)]
