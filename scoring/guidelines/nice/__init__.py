"""NICE and NHS guidance for adults in England."""

from dataclasses import replace

from scoring.advice import Guideline, Options
from scoring.guidelines.common import (
    diagnosed,
    exits,
    living,
    measurements,
    results,
    symptoms,
    urgent,
)
from scoring.guidelines.nice import heart, programme, scores, screening
from scoring.guidelines.nice.cut_offs import CUT_OFFS
from scoring.guidelines.nice.left_out import LEFT_OUT

_GUIDANCE = (
    # Staying safe, and what a measured result means, matter more than any prediction.
    *(replace(item, before_figures=True) for item in (*living.SAFETY, *measurements.GUIDANCE)),
    *scores.GUIDANCE,
    *programme.GUIDANCE,
    *living.HABITS,
)


def guideline(options: Options) -> Guideline:
    rules = (
        *urgent.EMERGENCIES,
        # Same day
        *urgent.SAME_DAY,
        *diagnosed.SAME_DAY,
        urgent.KETONES_TO_RETEST,
        # See a GP: within a week, then the exits, then what can wait
        exits.REMEMBERED_DIABETES_RANGE,
        results.DIABETES_RANGE,
        *symptoms.RULES,
        diagnosed.VERY_HIGH_HBA1C,
        symptoms.PANCREAS,
        *exits.RULES,
        *heart.ALREADY_HIGH,
        heart.OUTSIDE_THE_MODELS,
        diagnosed.TYPE_IN_DOUBT,
        results.RAISED_BUT_UNSETTLED,
        results.HIGH_RISK_BAND,
        results.VERY_HIGH_CHOLESTEROL,
        *heart.TO_DISCUSS,
        diagnosed.ABOVE_TARGET,
        *results.PRESSURE,
        *diagnosed.TYPE_REVIEWS,
        # Blood test
        *results.TESTS_TO_REPEAT,
        *screening.TESTS,
        # Self-care
        *screening.NO_TEST_NOW,
        *heart.TO_KEEP_UP,
    )
    return Guideline(
        name="nice",
        title="NICE and the NHS, for England",
        cut_offs=CUT_OFFS,
        rules=rules,
        guidance=_GUIDANCE,
        left_out=LEFT_OUT,
        options=options,
    )
