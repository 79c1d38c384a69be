"""One model's discrimination and calibration: overall, by group and against the point scores."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from scoring import inputs
from scoring.catalogue import POINT_SCORES
from scoring.fitted import factors
from scoring.fitted.cards import Card, Rival, Subgroup, Variant
from scoring.fitted.updates import MEASUREMENTS
from scoring.kinds import Floats, Mask
from scoring.lab.cohort import Cohort
from scoring.lab.evaluation.answers import points, unmeasured, without
from scoring.lab.evaluation.groups import groups_in, has_enough_cases
from scoring.lab.evaluation.measurements import patterns
from scoring.lab.metrics.calibration import calibration, observed_expected
from scoring.lab.metrics.discrimination import auc, compare_aucs
from scoring.model import Model
from scoring.people import People
from scoring.published.ada import ADA
from scoring.text import gettext_noop as _

_MAIN_ITEMS = (inputs.SEX, inputs.WAIST, inputs.FAMILY_DIABETES, inputs.HIGH_BLOOD_PRESSURE)
_ROUNDING = 1e-3  # of a range's ends, whose limits are stored to four decimals


def _answered_main_items(people: People) -> Mask:
    """A blank would handicap a point score, so those with one are left out of the comparison."""
    asked = [known for known in map(people.known, _MAIN_ITEMS) if known.mean() > 0.5]
    return reduce(np.logical_and, asked, np.ones(len(people), dtype=bool))


def _rivals(cohort: Cohort, risk: Floats) -> Iterator[Rival]:
    rows = _answered_main_items(cohort.people)
    if not has_enough_cases(cohort.outcome[rows]):
        return
    outcome, ours = cohort.outcome[rows], risk[rows]
    for score in POINT_SCORES:
        theirs = points(score, cohort.people)[rows]
        comparison = compare_aucs(outcome, ours, theirs)
        yield Rival(
            name=score.name,
            title=score.title,
            people=len(outcome),
            auc=auc(outcome, theirs).value,
            our_auc=auc(outcome, ours).value,
            lead=comparison.difference,
            p_value=comparison.p_value,
        )


def _subgroups(cohort: Cohort, risk: Floats) -> Iterator[Subgroup]:
    ada = points(ADA, cohort.people)
    for label, rows in groups_in(cohort).items():
        outcome = cohort.outcome[rows]
        yield Subgroup(
            label=label,
            people=len(outcome),
            cases=int(outcome.sum()),
            auc=auc(outcome, risk[rows]),
            observed_expected=observed_expected(outcome, risk[rows]),
            ada_auc=auc(outcome, ada[rows]).value,
            p_value=compare_aucs(outcome, risk[rows], ada[rows]).p_value,
        )


def _answer_sets(model: Model, people: People) -> Iterator[tuple[str, People]]:
    optional = [factor for factor in factors.FACTORS[model.name] if not factor.required]
    usual, random = unmeasured(people), np.random.default_rng(0)
    recorded = [each for each in optional if any(people.known(i).any() for i in each.inputs)]
    if factors.PULSE in recorded:
        yield _("With pulse too"), without(people, MEASUREMENTS)
    if factors.RAISED_GLUCOSE in recorded:
        yield _("Without past raised blood sugar"), without(usual, [factors.RAISED_GLUCOSE])
    if factors.WAIST in recorded:
        yield _("Without waist"), without(usual, [factors.WAIST])
    half = {
        item: np.where(hidden, np.nan, usual.given(item))
        for factor in optional
        for hidden in [random.random(len(people)) < 0.5]
        for item in factor.sources
    }
    yield _("Half the answers unknown"), usual.replace(half)
    yield _("Only age, height and weight"), without(usual, optional)


def _variants(model: Model, cohort: Cohort, risk: Floats) -> Iterator[Variant]:
    for label, people in _answer_sets(model, cohort.people):
        estimate, shown = model.score(people), model.score(unmeasured(people))
        inside = (shown.low * (1 - _ROUNDING) <= risk) & (risk <= shown.high * (1 + _ROUNDING))
        yield Variant(
            label=label,
            auc=auc(cohort.outcome, estimate.value),
            observed_expected=observed_expected(cohort.outcome, estimate.value),
            in_range=float(inside.mean()),
        )


def measure(model: Model, cohort: Cohort) -> Card:
    risk = model.score(unmeasured(cohort.people)).value
    fit = calibration(cohort.outcome, risk)
    return Card(
        name=model.name,
        title=model.title,
        version=model.version,
        people=len(cohort),
        cases=cohort.cases,
        auc=auc(cohort.outcome, risk),
        observed_expected=fit.observed_expected,
        calibration_slope=fit.slope,
        variants=tuple(_variants(model, cohort, risk)),
        subgroups=tuple(_subgroups(cohort, risk)),
        rivals=tuple(_rivals(cohort, risk)),
        patterns=tuple(patterns(model, cohort)),
    )
