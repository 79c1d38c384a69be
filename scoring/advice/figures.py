"""Which figures a patient sees and in what order, or what a figure still needs."""

import numpy as np

from scoring import inputs
from scoring.advice.advising import Advice
from scoring.advice.case import Case
from scoring.advice.pathway import Pathway, Purpose
from scoring.advice.rule import Level
from scoring.catalogue import POINT_SCORES
from scoring.fitted.models import DIABETES_10Y, RAISED_BLOOD_SUGAR, UNDIAGNOSED_DIABETES
from scoring.kinds import Input
from scoring.model import Estimate, Model, excluded
from scoring.people import People
from scoring.published.aric import ARIC
from scoring.published.egfr import egfr
from scoring.published.framingham import FRAMINGHAM
from scoring.published.score2_diabetes import SCORE2_DIABETES
from scoring.published.ukpds_recalibrated import UKPDS_CHD_RECALIBRATED, UKPDS_STROKE_RECALIBRATED


def _uses_a_stand_in(estimate: Estimate) -> bool:
    return any(note.applies[0] and note.is_stand_in for note in estimate.notes)


def _screening(advice: Advice) -> list[Model]:
    case = advice.case

    def compares(score: Model) -> bool:
        """Another form's "High" would contradict advice that no test is needed."""
        estimate = case.estimate(score)
        contradicts = advice.level[0] == Level.SELF_CARE and estimate.low[0] >= (
            score.test_from or 0
        )
        return not (contradicts or _uses_a_stand_in(estimate))

    today = [] if case.tested[0] else [UNDIAGNOSED_DIABETES, RAISED_BLOOD_SUGAR]
    if case.inconclusive_glucose[0]:  # which no other model reads
        return today
    own = [case.pathway.score] if case.pathway.score else []
    others = [s for s in POINT_SCORES if s not in own and compares(s)]
    return [*today, DIABETES_10Y, *own, *others]


def _heart(case: Case) -> list[Model]:
    # Its other exclusions end the questions, so the one that can hold here is age.
    ruled_out = excluded(case.people, SCORE2_DIABETES.exclusions) | np.isnan(egfr(case.people))
    if not ruled_out[0]:
        return [SCORE2_DIABETES]
    # Stroke is only part of the risk, so on its own it would reassure falsely.
    if np.isnan(case.estimate(UKPDS_CHD_RECALIBRATED).value[0]):
        return []
    return [UKPDS_CHD_RECALIBRATED, UKPDS_STROKE_RECALIBRATED]


def patient_figures(advice: Advice) -> list[str]:
    """The names of the models whose figures one person sees, headline first.

    Each has a value, except that an instrument's own point score may have only a range.
    """
    case = advice.case
    if advice.hides_figures_for(0):
        return []
    if case.purpose is Purpose.HEART_RISK:
        models = _heart(case)
    elif case.purpose is Purpose.BLOOD_RESULTS:
        models = [ARIC, FRAMINGHAM]
    else:
        models = _screening(advice)

    def has_figure(model: Model) -> bool:
        estimate = case.estimate(model)
        return not np.isnan((estimate.low if model is case.pathway.score else estimate.value)[0])

    return [model.name for model in models if model.for_patients and has_figure(model)]


def main_model(person: People, pathway: Pathway) -> Model | None:
    """The model that would give the headline if every answer were known."""
    preferred = {
        Purpose.HEART_RISK: (SCORE2_DIABETES, UKPDS_CHD_RECALIBRATED),
        Purpose.BLOOD_RESULTS: (ARIC,),
    }.get(pathway.purpose, (UNDIAGNOSED_DIABETES,))
    return next((model for model in preferred if not excluded(person, model.exclusions)[0]), None)


def still_needed(model: Model, person: People) -> list[Input]:
    needed = [item for item in model.needs if not person.known(item)[0]]
    if model is SCORE2_DIABETES and np.isnan(egfr(person)[0]):
        needed.append(inputs.EGFR)
    return needed
