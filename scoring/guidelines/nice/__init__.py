"""NICE and NHS guidance for adults in England."""

from dataclasses import replace

from scoring.advice import Guideline, Options
from scoring.guidelines.common import (
    children,
    diagnosed,
    exits,
    feet,
    glucose,
    kidneys,
    lipids,
    living,
    measurements,
    out_of_range,
    pregnancy,
    results,
    routine_bloods,
    symptoms,
    urgent,
    vital_signs,
)
from scoring.guidelines.nice import floor, heart, programme, scores, screening
from scoring.guidelines.nice.country import COUNTRY
from scoring.guidelines.nice.cut_offs import CUT_OFFS
from scoring.guidelines.nice.left_out import LEFT_OUT

_GUIDANCE = (
    # Staying safe, and what a measured result means, matter more than any prediction.
    *(
        replace(item, before_figures=True)
        for item in (*living.SAFETY, *out_of_range.GUIDANCE, *measurements.GUIDANCE)
    ),
    *scores.GUIDANCE,
    *programme.GUIDANCE,
    *living.HABITS,
)


def guideline(options: Options) -> Guideline:
    rules = (
        glucose.LOW_AND_CONFUSED,
        vital_signs.CHEST_PAIN,
        *urgent.EMERGENCIES,
        glucose.CRISIS,
        feet.EMERGENCY,
        # Same day
        *glucose.SAME_DAY,
        *children.SAME_DAY,
        *urgent.SAME_DAY,
        pregnancy.PRE_ECLAMPSIA,
        *vital_signs.SAME_DAY,
        kidneys.SAME_DAY,
        lipids.SAME_DAY,
        *routine_bloods.SAME_DAY,
        feet.SAME_DAY,
        *diagnosed.SAME_DAY,
        urgent.KETONES_TO_RETEST,
        # See a GP. Within one concern the first that applies is told.
        exits.REMEMBERED_DIABETES_RANGE,
        results.DIABETES_RANGE,
        pregnancy.RAISED_GLUCOSE,
        *symptoms.RULES,
        diagnosed.VERY_HIGH_HBA1C,
        symptoms.PANCREAS,
        *children.EXITS,
        *exits.RULES,
        *heart.ALREADY_HIGH,
        heart.OUTSIDE_THE_MODELS,
        diagnosed.TYPE_IN_DOUBT,
        *results.HIGH_RISK_BAND,
        results.RAISED_BUT_UNSETTLED,
        *kidneys.TO_REVIEW,
        *lipids.TO_REVIEW,
        *heart.TO_DISCUSS,
        diagnosed.ABOVE_TARGET,
        *glucose.TO_REVIEW,
        *vital_signs.TO_REVIEW,
        symptoms.VERY_LOW_WEIGHT,
        *diagnosed.TYPE_REVIEWS,
        *routine_bloods.TO_REPEAT,
        # Blood test
        glucose.INCONCLUSIVE,
        *results.TESTS_TO_REPEAT,
        *screening.tests(options),
        heart.TESTS_DUE,
        # Self-care
        *screening.NO_TEST_NOW,
        *heart.TO_KEEP_UP,
    )
    return Guideline(
        name="nice",
        title="NICE and the NHS, for England",
        country=COUNTRY,
        cut_offs=CUT_OFFS,
        rules=rules,
        guidance=_GUIDANCE,
        left_out=LEFT_OUT,
        options=options,
        worst_answers=floor.WORST_ANSWERS,
    )
