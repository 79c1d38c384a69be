"""What a result's page and letter put first: one figure, and the guidance that cannot wait."""

from dataclasses import dataclass

from questionnaires.catalogue import POINT_SCORES
from questionnaires.presenters import PresentedAdvice
from riskportal.results.current import outranked_by_a_test
from riskportal.results.models import Result
from riskportal.results.report import PresentedGuidance, Report
from riskportal.results.risks import PresentedRisk, PresentedScore
from scoring import inputs
from scoring.advice import Level
from scoring.kinds import Number

# Guidance, by the names that stored results keep.
WARNINGS = {"keep_taking_insulin", "vomiting_alone"}
QUALIFIES_THE_FIGURE = {
    "figure_needs_recent_glucose",
    "figures_leave_out_symptoms",
    "hba1c_unreliable",
    "leicester_high_model_low",
    "may_understate_for_south_asians",
    "model_high_score_low",
    "point_of_care",
    "result_out_of_date",
    "score_high_model_low",
}
TEST_RANGES = {
    f"{stem}_{band}{variant}": test
    for band in ("diabetes_range", "high_risk", "normal")
    for stem, test in (("hba1c", inputs.HBA1C), ("glucose", inputs.FASTING_GLUCOSE))
    for variant in ("", "_after_gestational")
}
"""The most worrying first."""


@dataclass(frozen=True)
class SugarResult:
    value: str
    meaning: PresentedGuidance


@dataclass(frozen=True)
class Summary:
    """At most one of `test`, `score` and `risk` is set."""

    test: SugarResult | None
    score: PresentedScore | None
    risk: PresentedRisk | None
    other_risks: list[PresentedRisk]
    other_scores: list[PresentedScore]
    more_actions: list[PresentedAdvice]
    self_care: list[PresentedAdvice]
    """Beside a referral it has no deadline of its own, which would read as a reason to wait."""
    warnings: list[PresentedGuidance]
    qualifiers: list[PresentedGuidance]
    meanings: list[PresentedGuidance]
    good_to_know: list[PresentedGuidance]

    @property
    def more_actions_today(self) -> list[PresentedAdvice]:
        return [each for each in self.more_actions if is_urgent(each)]

    @property
    def more_actions_later(self) -> list[PresentedAdvice]:
        return [each for each in self.more_actions if not is_urgent(each)]


def is_urgent(advice: PresentedAdvice) -> bool:
    return advice["level"] in (Level.SAME_DAY.code, Level.EMERGENCY.code)


def summarise(result: Result, report: Report) -> Summary:
    """A measured result leads. So does a point score on its own check, and otherwise our risk."""
    test = _sugar_result(result, report)
    score = None if test else _own_score(result, report)
    risk = None if test or score else next(iter(report["risks"]), None)
    guidance = [each for each in report["guidance"] if not (test and each is test.meaning)]
    rest = [each for each in guidance if each["name"] not in WARNINGS | QUALIFIES_THE_FIGURE]
    others = report["advice"][1:]
    return Summary(
        test=test,
        score=score,
        risk=risk,
        other_risks=[each for each in report["risks"] if each is not risk],
        other_scores=[each for each in report["scores"] if each is not score],
        more_actions=[each for each in others if each["level"] != Level.SELF_CARE.code],
        self_care=[each for each in others if each["level"] == Level.SELF_CARE.code],
        warnings=[each for each in guidance if each["name"] in WARNINGS],
        qualifiers=[each for each in guidance if each["name"] in QUALIFIES_THE_FIGURE],
        meanings=[each for each in rest if each["before_figures"]],
        good_to_know=[each for each in rest if not each["before_figures"]],
    )


def _sugar_result(result: Result, report: Report) -> SugarResult | None:
    if not outranked_by_a_test(result):
        return None
    given = {each["name"]: each for each in report["guidance"]}
    for name, test in TEST_RANGES.items():
        if name in given and (value := _as_given(result, test)):
            return SugarResult(value, given[name])
    return None


def _as_given(result: Result, test: Number) -> str:
    for unit in test.units:
        if (value := result.inputs.get(test.column(unit))) is not None:
            return f"{value:g}{'' if unit.symbol == '%' else ' '}{unit.symbol}"
    return ""


def _own_score(result: Result, report: Report) -> PresentedScore | None:
    names = [
        each.pathway.score.name
        for each in POINT_SCORES
        if each.slug == result.submission.instrument_slug and each.pathway and each.pathway.score
    ]
    return next((each for each in report["scores"] if each["name"] in names), None)
