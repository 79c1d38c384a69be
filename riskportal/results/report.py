"""Writes what the person is told. The page and the letter both show this and nothing else."""

import math
from collections.abc import Mapping
from typing import NotRequired, TypedDict

from django.utils.translation import gettext as _

from questionnaires.catalogue import instrument_for
from questionnaires.flow import Path, unasked
from questionnaires.presenters import (
    PresentedAdvice,
    PresentedAnswer,
    in_words,
    present_advice,
    present_answers,
)
from riskportal.results.risks import (
    PresentedRisk,
    PresentedScore,
    headline_is_withdrawn,
    may_be_called_low,
    present_no_figure,
    present_risk,
    present_score,
    withdrawn_titles,
)
from riskportal.results.what_if import WhatIfTable, present_what_ifs
from scoring.advice import Advice, patient_figures
from scoring.advice.rule import Concern, Level, Rule
from scoring.catalogue import MODELS
from scoring.fitted.models import UNDIAGNOSED_DIABETES, blood_test_threshold
from scoring.model import Estimate, Scale
from scoring.people import People


class PresentedGuidance(TypedDict):
    name: str
    heading: str
    text: str
    before_figures: bool


class Report(TypedDict):
    title: str
    credit: str
    advice: list[PresentedAdvice]
    """The headline first."""
    guidance: list[PresentedGuidance]
    risks: list[PresentedRisk]
    """The headline first."""
    why_no_figure: str
    withdrawn: NotRequired[list[str]]
    """The titles of figures that are left out, because their models are withdrawn."""
    scores: list[PresentedScore]
    what_ifs: WhatIfTable | None
    bmi: float | None
    more_questions: int
    recheck_on: str | None
    """An ISO date, counted from the last test where there is one."""
    next_check: str | None
    answers: list[PresentedAnswer]


def _beside_the_figure(rule: Rule, reason: str, risk: float) -> str:
    """A rule that asks for a test at any risk gives only part of the reason for this person."""
    if not (
        rule.is_floor and rule.level is Level.BLOOD_TEST and rule.concern is Concern.BLOOD_SUGAR
    ):
        return reason
    if risk >= blood_test_threshold():
        return _("Your risk is high enough to need a test.") + f" {reason}"
    return f"{reason} " + _("This holds even though your risk figure is low.")


def write_report(
    path: Path, person: People, advice: Advice, estimates: Mapping[str, Estimate]
) -> Report:
    instrument = path.instrument
    rules = advice.rules_for(0)
    leads_on = (instrument_for(rule.next_purpose) for rule in rules)
    shown = [MODELS[name] for name in patient_figures(advice)]
    withdrawn = (
        [] if advice.hides_figures_for(0) else withdrawn_titles(instrument, person, estimates)
    )
    scores = [model for model in shown if model.scale is Scale.POINTS]
    # No lesser figure takes the place of a withdrawn headline, since the advice does not read it.
    risks = (
        []
        if headline_is_withdrawn(instrument, person, estimates)
        else [model for model in shown if model not in scores]
    )
    may_reassure = may_be_called_low(advice, estimates)
    recheck_on = advice.recheck_on(0)
    presented = [present_advice(rule, advice.finding_for(rule, 0)) for rule in rules]
    if UNDIAGNOSED_DIABETES in risks:
        risk = float(estimates[UNDIAGNOSED_DIABETES.name].value[0])
        for rule, each in zip(rules, presented, strict=True):
            each["reason"] = _beside_the_figure(rule, each["reason"], risk)
    return Report(
        title=str(instrument.title),
        credit=str(instrument.credit),
        advice=presented,
        guidance=[
            PresentedGuidance(
                name=item.name,
                heading=in_words(item.heading),
                text=in_words(item.text),
                before_figures=item.before_figures,
            )
            for item in advice.guidance_for(0)
        ],
        risks=[
            present_risk(model, person, estimates[model.name], may_reassure=may_reassure)
            for model in risks
        ],
        why_no_figure=(
            ""
            if risks or advice.hides_figures_for(0)
            else present_no_figure(instrument, person, estimates)
        ),
        scores=[
            present_score(model, estimates[model.name], instrument, may_reassure=may_reassure)
            for model in scores
        ],
        withdrawn=withdrawn,
        what_ifs=present_what_ifs(risks, person, estimates, path.answers),
        bmi=None if math.isnan(person.bmi[0]) else float(person.bmi[0]),
        more_questions=len(unasked(path)) if risks else 0,
        recheck_on=recheck_on.isoformat() if recheck_on else None,
        next_check=next((each.slug for each in leads_on if each), None),
        answers=present_answers(path),
    )
