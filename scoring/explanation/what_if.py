"""The figure of someone like this person who weighs less, does not smoke, and so on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from scoring import inputs
from scoring.advice import Guideline
from scoring.explanation.variation import Changes, at_weight, rests_on, risks_with, value
from scoring.guidelines import NICE
from scoring.guidelines.common.weight import UNDERWEIGHT_BMI, may_suggest_weight_loss, over_80
from scoring.model import Model
from scoring.people import People
from scoring.text import gettext_noop as _

_PER_CENT_LOST = (5, 10, 15)
# Steps to illustrate, and not targets. Each stops at a level that nobody would call too low.
_PRESSURE_STEP, _LOWEST_PRESSURE = 10, 120
_CHOLESTEROL_STEP, _LOWEST_CHOLESTEROL = 1.0, 3.5


@dataclass(frozen=True)
class WhatIf:
    name: str
    label: str
    """To be translated and then %-formatted with `values`."""
    risk: float
    values: Mapping[str, float] = field(default_factory=dict)
    weight_lost_kg: float | None = None


class _Option(NamedTuple):
    name: str
    label: str
    changes: Changes
    values: Mapping[str, float] = {}
    weight_lost_kg: float | None = None


def _lower_weights(model: Model, person: People, guideline: Guideline) -> list[_Option]:
    matters = rests_on(model, person, inputs.WEIGHT) or rests_on(model, person, inputs.WAIST)
    if not (matters and may_suggest_weight_loss(person, guideline.cut_offs)[0]):
        return []
    weight = value(person, inputs.WEIGHT)
    return [
        _Option(
            f"weight_{per_cent}",
            _("Weighing %(per_cent)d%% less"),
            at_weight(person, weight * (1 - per_cent / 100)),
            {"per_cent": per_cent},
            weight * per_cent / 100,
        )
        for per_cent in _PER_CENT_LOST
        if person.bmi[0] * (1 - per_cent / 100) >= UNDERWEIGHT_BMI
    ]


def _heart_changes(person: People) -> list[_Option]:
    options = []
    if person.among(inputs.SMOKING, "current")[0]:
        stopped: Changes = {inputs.SMOKING: inputs.SMOKING.position("former")}
        options.append(_Option("smoking", _("Not smoking"), stopped))
    # Over 80, lower pressure or cholesterol is a clinician's judgement.
    if over_80(person)[0]:
        return options
    pressure = value(person, inputs.SBP) - _PRESSURE_STEP
    if pressure >= _LOWEST_PRESSURE:
        label = _("Blood pressure %(step)d points lower (the top number)")
        options.append(_Option("pressure", label, {inputs.SBP: pressure}, {"step": _PRESSURE_STEP}))
    cholesterol = value(person, inputs.TOTAL_CHOLESTEROL) - _CHOLESTEROL_STEP
    if cholesterol >= _LOWEST_CHOLESTEROL and cholesterol > value(person, inputs.HDL):
        label = _("Cholesterol %(mmol_l)d mmol/L (%(mg_dl)d mg/dL) lower")
        mg_dl = round(inputs.TOTAL_CHOLESTEROL.unit("mg_dl").from_first(_CHOLESTEROL_STEP))
        amounts = {"mmol_l": _CHOLESTEROL_STEP, "mg_dl": mg_dl}
        changes: Changes = {inputs.TOTAL_CHOLESTEROL: cholesterol}
        options.append(_Option("cholesterol", label, changes, amounts))
    if len(options) > 1:
        together = {item: new for option in options for item, new in option.changes.items()}
        options.append(_Option("together", _("All of these together"), together))
    return options


def what_ifs(model: Model, person: People, guideline: Guideline = NICE) -> list[WhatIf]:
    """Safe changes that come with a lower figure, mildest first."""
    after_diagnosis = rests_on(model, person, inputs.AGE_AT_DIAGNOSIS)
    options = (
        _heart_changes(person) if after_diagnosis else _lower_weights(model, person, guideline)
    )
    if not options:
        return []
    own, *risks = risks_with(model, person, [{}, *(option.changes for option in options)])
    return [
        WhatIf(option.name, option.label, float(risk), option.values, option.weight_lost_kg)
        for option, risk in zip(options, risks, strict=True)
        if risk < own
    ]
