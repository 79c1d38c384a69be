"""The shipped cards: the same fit made on NHANES's earlier years, and judged on its later ones."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.special import expit, logit

from scoring.advice import Options
from scoring.fitted.cards import Cards, Forecast, PeriodLevel, UnderGuideline
from scoring.fitted.models import FITTED, UNDIAGNOSED_DIABETES, trying
from scoring.fitted.parameters import SHIPPED, Parameters
from scoring.fitted.updates import UPDATED
from scoring.guidelines import GUIDELINES, NICE, load
from scoring.kinds import Floats
from scoring.lab.cohort import Cohort, Cohorts
from scoring.lab.evaluation.accuracy import measure
from scoring.lab.evaluation.answers import unmeasured
from scoring.lab.evaluation.screening import measure_screening, measure_shortening
from scoring.lab.fitting.coefficients import PERIODS_FOR_LEVEL
from scoring.lab.fitting.fit import fit_nhanes, next_level
from scoring.lab.metrics.calibration import calibration, observed_expected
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


def _forecasts(model: Model, cohort: Cohort) -> Iterator[Forecast]:
    """Each cycle's level, set from the cycles before it in the former way and in today's."""
    log_odds = logit(model.score(unmeasured(cohort.people)).value)
    for cycle in np.unique(cohort.period)[PERIODS_FOR_LEVEL:] if model.name in UPDATED else ():
        before, then = cohort.period < cycle, cohort.period == cycle
        latest = before & (cohort.period >= cycle - 2 * PERIODS_FOR_LEVEL)
        held = calibration(cohort.outcome[latest], expit(log_odds[latest])).intercept.value
        carried_on = next_level(log_odds[before], cohort.take(before))
        ratios = (
            observed_expected(cohort.outcome[then], expit(log_odds[then] + shift)).value
            for shift in (held, carried_on)
        )
        yield Forecast(_years(cohort.period[then]), *ratios)


def make_cards(cohorts: Cohorts) -> Cards:
    earlier = {name: each.take(each.period < FIRST_TEST_CYCLE) for name, each in cohorts.items()}
    later = {name: each.take(each.period >= FIRST_TEST_CYCLE) for name, each in cohorts.items()}
    screened = later[UNDIAGNOSED_DIABETES.name]
    others = [load(name, Options()) for name in GUIDELINES if name != NICE.name]
    with trying(fit_nhanes(earlier)):
        cards = {
            model: replace(
                measure(model, later[model.name]),
                forecasts=tuple(_forecasts(model, cohorts[model.name])),
            )
            for model in FITTED
        }
        held_out, adaptive = measure_screening(screened), measure_shortening(screened)
        held_out_under = {each: measure_screening(screened, each) for each in others}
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
            other_guidelines=tuple(
                UnderGuideline(each.name, measure_screening(screened, each), held_out_under[each])
                for each in others
            ),
        )
