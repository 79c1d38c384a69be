"""The American Diabetes Association's Standards of Care, and the CDC, for adults in the US."""

from collections.abc import Iterator
from dataclasses import replace

from scoring.advice import Guideline, Options, Rule
from scoring.guidelines.ada import diagnosed, pressure, programme, results, screening, urgent
from scoring.guidelines.ada.adopting import adopt_guidance, adopt_rules, with_us_finding
from scoring.guidelines.ada.country import COUNTRY, WORDING
from scoring.guidelines.ada.cut_offs import CUT_OFFS
from scoring.guidelines.ada.left_out import LEFT_OUT
from scoring.guidelines.common import heart, living, measurements, out_of_range, referrals, scores
from scoring.guidelines.common.floor import YEARLY_TESTS
from scoring.guidelines.common.screening import BY_SCORE, NO_REASON_TO_TEST, NORMAL_RESULT, tests
from scoring.published.ada import ADA

_GOES_BEFORE = {
    "foot_emergency": urgent.EMERGENCIES,
    "high_pressure": (pressure.STAGE_2,),
    "hba1c_above_target": (diagnosed.STATIN,),
}
"""Our own referrals, by the shared rule that follows them."""

_MEANINGS = (
    *adopt_guidance(*living.SAFETY, *out_of_range.GUIDANCE, *results.MEANINGS),
    diagnosed.HBA1C_GOAL,
    *pressure.GUIDANCE,
    *adopt_guidance(measurements.PRESSURE_IN_DIABETES),
)
_GUIDANCE = (
    *(replace(item, before_figures=True) for item in _MEANINGS),
    *adopt_guidance(*scores.UNREAD, *scores.CAVEATS),
    screening.OTHER_REASONS,
    diagnosed.EUROPEAN_HEART_SCORE,
    diagnosed.STATIN_AT_OTHER_AGES,
    diagnosed.STATIN_IN_PREGNANCY,
    *programme.GUIDANCE,
    *adopt_guidance(*living.HABITS),
)


def _referrals() -> Iterator[Rule]:
    for rule in referrals.RULES:
        yield from _GOES_BEFORE.get(rule.name, ())
        yield from adopt_rules(
            results.PREDIABETES if rule.name == results.PREDIABETES.name else rule
        )


def _tests() -> Iterator[Rule]:
    for rule in tests(*YEARLY_TESTS, *BY_SCORE, *screening.ROUTINE_TESTS):
        yield from (rule,) if rule in screening.ROUTINE_TESTS else adopt_rules(rule)


def guideline(_options: Options) -> Guideline:
    """No option applies, so none can end an approval."""
    rules = (
        *_referrals(),
        *_tests(),
        *adopt_rules(heart.TESTS_DUE, *NORMAL_RESULT),
        screening.OLDER_NORMAL_RESULT,
        *adopt_rules(*NO_REASON_TO_TEST, *heart.TO_KEEP_UP),
    )
    return Guideline(
        name="ada",
        title="The ADA and the CDC, for the United States",
        country=COUNTRY,
        wording=WORDING,
        cut_offs=CUT_OFFS,
        rules=tuple(map(with_us_finding, rules)),
        guidance=_GUIDANCE,
        score=ADA,
        left_out=LEFT_OUT,
        worst_answers=screening.WORST_ANSWERS,
        worth_asking=screening.worth_asking,
    )
