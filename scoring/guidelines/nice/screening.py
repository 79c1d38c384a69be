"""Who is tested under NICE, and the Leicester score's moderate band."""

from dataclasses import replace

from scoring.advice import Options
from scoring.advice.pathway import WITH_SCORES
from scoring.advice.rule import Concern, Deadline, Level, Rule
from scoring.guidelines.common import screening, wording
from scoring.guidelines.nice import floor, waist
from scoring.guidelines.nice.cut_offs import LEICESTER_HIGH
from scoring.published.leicester import LEICESTER
from scoring.text import gettext_noop as _


def tests(options: Options) -> tuple[Rule, ...]:
    chosen = (
        (floor.MODERATE_SCORE_TEST, waist.LIKELY_MODERATE) if options.test_moderate_scores else ()
    )
    return screening.tests(
        *floor.BACKGROUND, *screening.BY_SCORE, *floor.SIZE_AND_SCORE, waist.LIKELY_HIGH, *chosen
    )


_MODERATE = Rule(
    name="moderate_risk",
    level=Level.SELF_CARE,
    concern=Concern.BLOOD_SUGAR,
    action=_("Take steps to lower your risk, and check again in a year"),
    deadline=Deadline(_("In a year")),
    reason=_(
        "You do not need a blood test now. But some of your answers raise your risk of type 2 "
        "diabetes in the years ahead, and small changes can help a lot."
    ),
    steps=(
        _("Ask your GP surgery or a pharmacy what support there is near you."),
        _("If you have had a blood sugar test and not heard the result, ask for it."),
        wording.IF_SYMPTOMS_START,
    ),
    source="The Leicester score's moderate band [C]. Its form sends these people to a GP; "
    "prevention advice and a year's recheck are our reading, and a setting tests them.",
    criterion=f"Leicester score from {LEICESTER.test_from} and under {LEICESTER_HIGH:g}, and "
    "no reason to test",
    note="moderate risk: prevention advice, recheck in a year",
    finding=floor.leicester_points,
    recheck_months=12,
    purposes=WITH_SCORES,
    is_floor=True,
    needs_all_answers=True,
    applies=lambda case: case.untested & floor.leicester_moderate(case),
)

NO_TEST_NOW = (
    *screening.NORMAL_RESULT,
    _MODERATE,
    replace(
        _MODERATE,
        name="moderate_risk_with_usual_waist",
        criterion=f"Waist unknown, Leicester score from {waist.MODERATE} with the usual waist for "
        "their sex, age, height and weight, and no reason to test",
        note="moderate risk with the usual waist: prevention advice, recheck in a year",
        finding=waist.finding,
        is_floor=False,
        applies=lambda case: waist.usual_waist_reaches(case, waist.MODERATE),
    ),
    *screening.NO_REASON_TO_TEST,
)
