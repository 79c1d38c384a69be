"""What each patient's record calls for. The guideline's rules decide, as they do for a file."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from questionnaires.models import Withdrawal
from riskportal.practices.campaigns.models import Finding, Group
from scoring import inputs
from scoring.advice import FILE, Advice, Level, PracticeAction, Rule, advise
from scoring.advice.case import Case
from scoring.advice.rule import Concern
from scoring.apps import guideline_in_force
from scoring.catalogue import MODELS
from scoring.fitted.models import UNDIAGNOSED_DIABETES, blood_test_threshold
from scoring.model import Estimate
from scoring.people import People, Record

PRESSING = timedelta(weeks=1)
"""Advice that is due this soon goes to the inbox, and waits for no invitation."""


@dataclass(frozen=True)
class Assessment:
    group: Group
    level: Level
    reason: str
    risk: float | None
    is_pressing: bool
    is_eligible: bool

    @property
    def priority(self) -> float:
        """Within a group: the most urgent advice, and then the highest risk."""
        return 4 * self.level + 2 * self.is_pressing + (self.risk or 0)


def _people(records: Sequence[Record]) -> People:
    region = {inputs.REGION.name: settings.SERVICE.region}
    return People.of(*({**region, **each} for each in records), as_of=timezone.localdate())


def _is_pressing(rule: Rule) -> bool:
    is_soon = rule.deadline.within is not None and rule.deadline.within <= PRESSING
    is_referral = rule.level is Level.SEE_GP and rule.concern is not Concern.SCOPE
    return rule.level >= Level.SAME_DAY or (is_referral and is_soon)


def _group(case: Case, row: int, rules: list[Rule], could_need_a_test: bool) -> Group:
    """For someone with nothing pressing."""
    if not case.screened[row]:
        return Group.EXCLUDED
    on_sugar = next((rule for rule in rules if rule.concern is Concern.BLOOD_SUGAR), None)
    if on_sugar and on_sugar.for_want_of_data:
        return Group.TOO_LITTLE_KNOWN
    if on_sugar and on_sugar.practice_action is PracticeAction.BLOOD_TEST:
        return Group.TEST
    if could_need_a_test and case.untested[row] and not case.in_high_risk_band[row]:
        return Group.ASK
    return Group.NO_NEED if all(rule.level is Level.SELF_CARE for rule in rules) else Group.ACT_NOW


def _reason(advice: Advice, row: int, rules: list[Rule]) -> str:
    found = ((rule.note, advice.finding_for(rule, row)) for rule in rules)
    return "; ".join(
        note if finding.casefold() == note.casefold() else f"{note} ({finding})"
        for note, finding in found
    )


def _why_excluded(case: Case, row: int) -> str:
    if case.child[row]:
        return "under 18"
    return "pregnant" if case.pregnant[row] else "diabetes is on the record"


def assess(records: Sequence[Record]) -> list[Assessment]:
    if not records:
        return []
    people, versions = _people(records), Withdrawal.versions()
    withdrawn = {
        name: Estimate.withdrawn(len(people))
        for name, model in MODELS.items()
        if (name, model.version) in versions
    }
    advice = advise(people, FILE, guideline_in_force(), withdrawn)
    case = advice.case
    risks = case.cautious(UNDIAGNOSED_DIABETES)
    # The top of the range that their unknown answers leave open.
    could_need_a_test = (risks.high >= blood_test_threshold()) | advice.guideline.worth_asking(case)
    found = []
    for row in range(len(people)):
        rules = advice.rules_for(row)
        is_pressing = any(map(_is_pressing, rules)) or bool(case.child[row] and case.symptoms[row])
        group = Group.ACT_NOW if is_pressing else _group(case, row, rules, could_need_a_test[row])
        reason = (
            _why_excluded(case, row) if group is Group.EXCLUDED else _reason(advice, row, rules)
        )
        if group is Group.ASK:
            others = [rule for rule in rules if rule.level > Level.SELF_CARE]
            reason = "; ".join(
                filter(None, ["their answers could call for a test", _reason(advice, row, others)])
            )
        has_figure = not math.isnan(risks.value[row]) and not case.outranks_figures[row]
        found.append(
            Assessment(
                group=group,
                level=Level(advice.level[row]),
                reason=reason,
                risk=float(risks.value[row]) if has_figure and not is_pressing else None,
                is_pressing=is_pressing,
                is_eligible=any(each.allows_referral for each in advice.guidance_for(row)),
            )
        )
    return found


def findings(results: Sequence[Record]) -> list[Finding]:
    """What each set of blood sugar results shows."""
    case = Case(_people(results), FILE, guideline_in_force().cut_offs)
    return [
        Finding.DIABETES_RANGE if high else Finding.HIGH_RISK if raised else Finding.NOT_RAISED
        for high, raised in zip(case.new_diabetes_range, case.measured_raised, strict=True)
    ]
