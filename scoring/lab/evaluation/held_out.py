"""The shipped cards: the same fit made on NHANES's earlier years, and judged on its later ones."""

from dataclasses import replace

import numpy as np

from scoring.fitted.cards import Cards, PeriodLevel
from scoring.fitted.models import FITTED, UNDIAGNOSED_DIABETES, trying
from scoring.fitted.parameters import SHIPPED, Parameters
from scoring.kinds import Floats
from scoring.lab.cohort import Cohort, Cohorts
from scoring.lab.evaluation.accuracy import measure
from scoring.lab.evaluation.answers import unmeasured
from scoring.lab.evaluation.screening import measure_screening, measure_shortening
from scoring.lab.fitting.fit import fit_nhanes
from scoring.lab.metrics.calibration import observed_expected
from scoring.model import Model

FIRST_TEST_CYCLE = 2013


def _years(cycles: Floats) -> str:
    return f"{cycles.min():.0f}–{cycles.max() + 1:.0f}"


def _levels(model: Model, cohort: Cohort) -> tuple[PeriodLevel, ...]:
    risk = model.score(unmeasured(cohort.people)).value
    each_cycle = (cohort.period == cycle for cycle in np.unique(cohort.period))
    return tuple(
        PeriodLevel(
            _years(cohort.period[rows]), observed_expected(cohort.outcome[rows], risk[rows])
        )
        for rows in each_cycle
    )


def make_cards(cohorts: Cohorts) -> Cards:
    earlier = {name: each.take(each.period < FIRST_TEST_CYCLE) for name, each in cohorts.items()}
    later = {name: each.take(each.period >= FIRST_TEST_CYCLE) for name, each in cohorts.items()}
    screened = later[UNDIAGNOSED_DIABETES.name]
    with trying(fit_nhanes(earlier)):
        cards = {model: measure(model, later[model.name]) for model in FITTED}
        held_out, adaptive = measure_screening(screened), measure_shortening(screened)
    with trying(Parameters.read(SHIPPED)):
        return Cards(
            fitted_on=_years(earlier[UNDIAGNOSED_DIABETES.name].period),
            tested_on=_years(screened.period),
            models=tuple(
                replace(
                    card, version=model.version, shipped_level=_levels(model, later[model.name])
                )
                for model, card in cards.items()
            ),
            screening=measure_screening(screened),
            held_out_screening=held_out,
            adaptive=adaptive,
        )
