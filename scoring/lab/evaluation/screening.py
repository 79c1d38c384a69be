"""Who is sent for a blood test, and how much undiagnosed diabetes that finds."""

import numpy as np

from scoring.adaptive import answer_adaptively
from scoring.advice import FILE, Guideline, Level, advise, floor_level
from scoring.fitted.cards import CurvePoint, Referrals, Screening, Shortening, Yield
from scoring.fitted.factors import FACTORS
from scoring.fitted.models import UNDIAGNOSED_DIABETES, blood_test_threshold
from scoring.guidelines import NICE
from scoring.kinds import Floats, Mask
from scoring.lab.cohort import Cohort
from scoring.lab.evaluation.answers import points, risk_answers, unmeasured
from scoring.lab.evaluation.groups import groups_in
from scoring.lab.fitting.fit import ADA_CUT_OFF
from scoring.lab.metrics.discrimination import auc
from scoring.lab.metrics.thresholds import accuracy, threshold_for_sensitivity
from scoring.published.ada import ADA
from scoring.text import gettext_noop as _

_CURVE_IN_1000 = (*range(0, 50, 5), *range(50, 100, 10), 100, 150, 200)


def _yield(outcome: Floats, tested: Mask) -> Yield:
    result = accuracy(outcome, tested)
    return Yield(result.selected, result.sensitivity)


def tests_per_ada_test(outcome: Floats, score: Floats, ada_points: Floats) -> float:
    """With the score's threshold moved to find just as many cases as the ADA test."""
    ada = _yield(outcome, ada_points >= ADA_CUT_OFF)
    matched = score >= threshold_for_sensitivity(outcome, score, ada.found)
    return float(matched.mean() / ada.tested) if ada.tested else np.nan


def measure_screening(cohort: Cohort, guideline: Guideline = NICE) -> Screening:
    people, outcome = risk_answers(unmeasured(cohort.people)), cohort.outcome
    risk, threshold = UNDIAGNOSED_DIABETES.score(people).value, blood_test_threshold()
    by_rule = floor_level(people, guideline) >= Level.BLOOD_TEST
    by_policy = advise(people, FILE, guideline).level >= Level.BLOOD_TEST
    ada_points = points(ADA, cohort.people)
    by_ada = ada_points >= ADA_CUT_OFF

    def referrals(label: str, rows: Mask) -> Referrals:
        model, policy, ada = (
            _yield(outcome[rows], tested[rows]) for tested in (risk >= threshold, by_policy, by_ada)
        )
        return Referrals(label, int(rows.sum()), int(outcome[rows].sum()), model, policy, ada)

    everyone = referrals(_("Everyone"), np.ones(len(cohort), dtype=bool))
    return Screening(
        threshold=threshold,
        everyone=everyone,
        groups=tuple(referrals(label, rows) for label, rows in groups_in(cohort).items()),
        model_tests_per_ada_test=tests_per_ada_test(outcome, risk, ada_points),
        policy_tests_per_ada_test=tests_per_ada_test(
            outcome, np.where(by_rule, 1.0, risk), ada_points
        ),
        curve=tuple(
            CurvePoint(cut, _yield(outcome, risk >= cut), _yield(outcome, by_rule | (risk >= cut)))
            for cut in sorted({threshold, *(number / 1000 for number in _CURVE_IN_1000)})
        ),
    )


def measure_shortening(cohort: Cohort, guideline: Guideline = NICE) -> Shortening:
    """Against every question but the pulse, which is only offered after the result."""
    full = risk_answers(unmeasured(cohort.people))
    short, questions = answer_adaptively(full, guideline)
    full_advice, short_advice = (
        advise(full, FILE, guideline).level,
        advise(short, FILE, guideline).level,
    )
    return Shortening(
        questions_in_full=sum(
            not each.optional_measurement for each in FACTORS[UNDIAGNOSED_DIABETES.name]
        ),
        median_questions=float(np.median(questions)),
        mean_questions=float(questions.mean()),
        eight_or_fewer=float(np.mean(questions <= 8)),
        same_advice=float(np.mean(full_advice == short_advice)),
        full_auc=auc(cohort.outcome, UNDIAGNOSED_DIABETES.score(full).value).value,
        short_auc=auc(cohort.outcome, UNDIAGNOSED_DIABETES.score(short).value).value,
        full=_yield(cohort.outcome, full_advice >= Level.BLOOD_TEST),
        short=_yield(cohort.outcome, short_advice >= Level.BLOOD_TEST),
    )
