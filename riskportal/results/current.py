"""A stored report as it may be shown today. The stored one never changes."""

from typing import cast

from django.utils.translation import gettext as _

from questionnaires.bank.about import RECENT_TEST
from questionnaires.models import Withdrawal
from questionnaires.presenters import PresentedAdvice, PresentedAnswer
from riskportal.results.models import Result
from riskportal.results.report import Report
from scoring import inputs
from scoring.advice import Level

SUGAR_TESTS = (inputs.HBA1C, inputs.FASTING_GLUCOSE)


class CurrentReport(Report):
    check_again: bool
    """A withdrawn figure reassured the person, so the advice that rested on it is gone too."""


def _has_sugar_result(result: Result) -> bool:
    return any(column in result.inputs for test in SUGAR_TESTS for column in test.columns)


def outranked_by_a_test(result: Result) -> bool:
    """Before a diagnosis every figure predicts blood sugar, so a measured result tells more."""
    return _has_sugar_result(result) and result.inputs.get(inputs.DIABETES.name) == "none"


def current_report(result: Result, translated: Report | None = None) -> CurrentReport:
    """For every page, letter and copy."""
    report = cast(
        CurrentReport, {"withdrawn": [], **(translated or result.report), "check_again": False}
    )
    report["answers"] = _without_contradictions(result, report["answers"])
    versions = Withdrawal.versions()
    gone = {name for name, each in result.figures.items() if (name, each["version"]) in versions}
    risks = [each for each in report["risks"] if each["name"] in gone]
    scores = [each for each in report["scores"] if each["name"] in gone]
    if not risks and not scores:
        return report

    titles = [each["title"] for each in risks] + [each["title"] for each in scores]
    report["withdrawn"] = report["withdrawn"] + titles
    report["risks"] = [each for each in report["risks"] if each not in risks]
    report["scores"] = [each for each in report["scores"] if each not in scores]
    if risks:
        report["what_ifs"], report["more_questions"] = None, 0
    advised = bool(risks) or not all(each["only_to_compare"] for each in scores)
    if advised and result.level == Level.SELF_CARE and not outranked_by_a_test(result):
        report["check_again"] = True
        report["advice"], report["recheck_on"] = [_check_again()], None
        # The other figures would go on reassuring.
        report["guidance"], report["risks"], report["scores"] = [], [], []
        report["what_ifs"], report["more_questions"], report["next_check"] = None, 0, None
    return report


def _without_contradictions(result: Result, rows: list[PresentedAnswer]) -> list[PresentedAnswer]:
    """A result that a clinician added later overtakes "I have had no test"."""
    untested = result.inputs.get(inputs.RECENT_TEST.name) in (None, "none", "result_unknown")
    overtaken = untested and _has_sugar_result(result)
    return [row for row in rows if not (overtaken and row["key"] == RECENT_TEST.key)]


def _check_again() -> PresentedAdvice:
    return PresentedAdvice(
        rule="model_withdrawn",
        level=Level.BLOOD_TEST.code,
        action=_("Please check your risk again"),
        deadline=_("Within a month"),
        within_hours=30 * 24,
        reason=_(
            "This result rested on a figure that we have since withdrawn. "
            "It may have reassured you wrongly, so do not rely on it."
        ),
        steps=[_("Do a new check, or ask your GP surgery about your risk.")],
        note="reassured by a withdrawn model",
        finding="Reassured by a model that has since been withdrawn",
        criterion="No action was advised, on a figure from a model that is now withdrawn",
        practice_action="appointment",
    )
