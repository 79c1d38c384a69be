"""Reasons to ask for a blood test, and those that hold under every guideline."""

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.pathway import WITH_SCORES, Purpose
from scoring.advice.rule import Concern, Level, Predicate, Rule
from scoring.guidelines.common import wording
from scoring.model import Model
from scoring.text import gettext_noop as _


def _just(note: str) -> findings.Finding:
    return lambda case, row: note[0].upper() + note[1:]


def blood_test_rule(
    name: str,
    *,
    reason: str,
    source: str,
    criterion: str,
    note: str,
    applies: Predicate,
    is_floor: bool = True,
    finding: findings.Finding | None = None,
) -> Rule:
    """One reason to ask for a test. A result from the past year answers every such reason."""
    return Rule(
        name=name,
        level=Level.BLOOD_TEST,
        concern=Concern.BLOOD_SUGAR,
        action=wording.ASK_FOR_TEST,
        deadline=wording.WITHIN_A_MONTH,
        reason=reason,
        steps=(
            _("Ask for a blood sugar test. The usual one is called HbA1c, and you can eat first."),
            _("When you have your result, we can help you make sense of it."),
        ),
        source=f"{source} {wording.OUR_DEADLINE}",
        criterion=f"{criterion}, and no result from the past year",
        note=note,
        next_purpose=Purpose.BLOOD_RESULTS,
        recheck_months=12,
        purposes=WITH_SCORES,
        is_floor=is_floor,
        finding=findings.together(finding or _just(note), findings.blood_sugar),
        needs_all_answers=True,
        applies=lambda case: case.untested & applies(case),
    )


def points(case: Case, score: Model | None, row: int) -> str:
    if score is None:
        return ""
    estimate = case.cautious(score)
    low, high = estimate.low[row], estimate.high[row]
    return f"{score.title}: {'at least ' if high > low else ''}{low:g} points"


YEARLY_TESTS = (
    blood_test_rule(
        "yearly_test_after_gestational_diabetes",
        reason=_("You had diabetes in pregnancy, so you should have a blood test every year."),
        source="NICE NG3 [C].",
        criterion="Past gestational diabetes",
        note="yearly test after gestational diabetes",
        applies=lambda case: case.after_gestational,
    ),
    blood_test_rule(
        "yearly_test_after_raised_glucose",
        reason=_(
            "You have had raised blood sugar before, so you should have a blood test every year."
        ),
        source="NICE PH38, high-risk band [C]; we extend it to any raised result.",
        criterion="Raised glucose at any time",
        note="yearly test after raised glucose",
        applies=lambda case: case.people.yes(inputs.HIGH_GLUCOSE_EVER),
    ),
)
