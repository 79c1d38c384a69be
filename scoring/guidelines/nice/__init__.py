"""NICE and NHS guidance for adults in England."""

from dataclasses import replace

from scoring.advice import Guideline, Options
from scoring.guidelines.common import heart, living, measurements, out_of_range, referrals
from scoring.guidelines.nice import floor, programme, scores, screening, targets
from scoring.guidelines.nice.country import COUNTRY
from scoring.guidelines.nice.cut_offs import CUT_OFFS
from scoring.guidelines.nice.left_out import LEFT_OUT
from scoring.published.leicester import LEICESTER

_GUIDANCE = (
    # Staying safe, and what a measured result means, matter more than any prediction.
    *(
        replace(item, before_figures=True)
        for item in (
            *living.SAFETY,
            *out_of_range.GUIDANCE,
            *measurements.BLOOD_SUGAR,
            *targets.GUIDANCE,
        )
    ),
    *scores.GUIDANCE,
    *programme.GUIDANCE,
    *living.HABITS,
)


def guideline(options: Options) -> Guideline:
    rules = (
        *referrals.RULES,
        # Blood test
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
        score=LEICESTER,
        options=options,
        worst_answers=floor.WORST_ANSWERS,
    )
