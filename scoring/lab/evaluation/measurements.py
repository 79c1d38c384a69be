"""One model's accuracy with each common set of measurements, in the people who have them all."""

from collections.abc import Iterator

import numpy as np

from scoring import inputs
from scoring.fitted import factors
from scoring.fitted.cards import Pattern
from scoring.kinds import Number
from scoring.lab.cohort import Cohort
from scoring.lab.evaluation.answers import points, unmeasured, without
from scoring.lab.evaluation.groups import has_enough_cases
from scoring.lab.evaluation.screening import tests_per_ada_test
from scoring.lab.metrics.calibration import calibration
from scoring.lab.metrics.discrimination import auc
from scoring.model import Model
from scoring.published.ada import ADA

_LIPIDS = (inputs.HDL, inputs.TRIGLYCERIDES)
_ROUTINE = (*_LIPIDS, inputs.ALT, inputs.AST, inputs.GGT, inputs.WBC)
_RECORD = "A record: age, sex, ethnicity, BMI, routine bloods and pressure"
_PATTERNS: dict[str, tuple[Number, ...]] = {
    "Pressure": (inputs.SBP,),
    "HDL": (inputs.HDL,),
    "Lipids": _LIPIDS,
    "Liver enzymes": (inputs.ALT, inputs.AST, inputs.GGT),
    "Lipids, ALT and white cells": (*_LIPIDS, inputs.ALT, inputs.WBC),
    "Routine bloods: lipids, liver enzymes and white cells": _ROUTINE,
    "Routine bloods, pressure and pulse": (*_ROUTINE, inputs.SBP, inputs.PULSE),
    _RECORD: (*_ROUTINE, inputs.SBP),
    "Random glucose": (inputs.RANDOM_GLUCOSE,),
    "Random glucose and routine bloods": (*_ROUTINE, inputs.RANDOM_GLUCOSE),
    "Fasting glucose": (inputs.FASTING_GLUCOSE,),
}


def patterns(model: Model, cohort: Cohort) -> Iterator[Pattern]:
    asked = set(factors.FACTORS[model.name]) - {factors.SEX, factors.ETHNICITY}
    for label, items in _PATTERNS.items():
        rows = np.all([cohort.people.known(item) for item in items], axis=0)
        full, outcome = cohort.people.take(rows), cohort.outcome[rows]
        bare = unmeasured(full)
        if label == _RECORD:
            bare = without(bare, (factor for factor in asked if not factor.required))
        risk = model.score(bare.replace({item: full[item] for item in items})).value
        shown = ~np.isnan(risk)
        if not (set(items) <= set(model.uses) and has_enough_cases(outcome[shown])):
            continue
        # A glucose in the diabetes range gets a referral and no figure.
        ranked, fit = np.nan_to_num(risk, nan=1), calibration(outcome[shown], risk[shown])
        yield Pattern(
            label=label,
            cases=int(outcome.sum()),
            auc_without=auc(outcome, model.score(bare).value).value,
            auc=auc(outcome, ranked),
            auc_with_figure=auc(outcome[shown], risk[shown]).value,
            observed_expected=fit.observed_expected,
            calibration_slope=fit.slope.value,
            tests_per_ada_test=tests_per_ada_test(outcome, ranked, points(ADA, full)),
        )
