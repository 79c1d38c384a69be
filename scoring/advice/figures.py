"""Which figures a patient sees, and in what order."""

from collections.abc import Mapping

import numpy as np

from scoring import inputs
from scoring.advice import checks
from scoring.advice.advising import Advice
from scoring.advice.case import Case
from scoring.advice.rules.heart import excluded_from
from scoring.catalogue import MODELS
from scoring.model import Estimate
from scoring.people import People
from scoring.published.egfr import egfr


def _all_items_answered(case: Case, name: str) -> bool:
    """The score is settled, and not by letting a coarser answer stand in for one of its items."""
    estimate = case.estimate(name)
    stood_in = any(note.applies[0] and "stands in" in note.text for note in estimate.notes)
    return not stood_in and not np.isnan(estimate.value[0])


def _screening(case: Case) -> list[str]:
    measured = case.people.known(inputs.HBA1C)[0]
    today = [] if measured else ["undiagnosed_diabetes", "raised_blood_sugar"]
    future = [] if case.measured_raised[0] else ["diabetes_10y"]
    own = [name for name in checks.POINT_SCORES if name == case.check]
    others = [n for n in checks.POINT_SCORES if n != case.check and _all_items_answered(case, n)]
    return [*today, *future, *own, *others]


def _heart(case: Case) -> list[str]:
    # Its other exclusions end the check, so the one that can hold here is age.
    ruled_out = excluded_from(MODELS["score2_diabetes"], case) | np.isnan(egfr(case.people))
    if ruled_out[0]:
        return ["ukpds_chd_recalibrated", "ukpds_stroke_recalibrated"]
    return ["score2_diabetes"]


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
        names = _heart(case)
    elif instrument == checks.BLOOD_RESULTS:
        names = ["aric", "framingham"]
    else:
        names = _screening(case)

    def has_figure(name: str) -> bool:
        estimate = case.estimate(name)
        return not np.isnan((estimate.low if name == instrument else estimate.value)[0])

    return [name for name in names if MODELS[name].for_patients and has_figure(name)]
