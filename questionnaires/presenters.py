"""Advice and answers in the words that a person reads, as plain data that can be stored."""

from datetime import timedelta
from typing import TypedDict

from django.conf import settings
from django.utils.translation import gettext

from questionnaires.answers import Answers
from questionnaires.flow import Path
from scoring.advice import Rule
from scoring.apps import guideline_in_force


class PresentedAdvice(TypedDict):
    rule: str
    level: str
    action: str
    deadline: str
    within_hours: float | None
    reason: str
    steps: list[str]
    note: str
    criterion: str
    finding: str
    practice_action: str


class PresentedAnswer(TypedDict):
    key: str
    label: str
    lines: list[str]
    origin: str


def in_words(message: str, **values: object) -> str:
    """Translate a message from `scoring`, and fill in cut-offs and telephone numbers."""
    service = settings.SERVICE
    numbers = {"emergency_number": service.emergency_number, "urgent_number": service.urgent_number}
    return gettext(message) % {**guideline_in_force().terms, **numbers, **values}


def present_advice(rule: Rule, finding: str = "") -> PresentedAdvice:
    within = rule.deadline.within
    return PresentedAdvice(
        rule=rule.name,
        level=rule.level.code,
        action=in_words(rule.action),
        deadline=in_words(rule.deadline.text),
        within_hours=None if within is None else within / timedelta(hours=1),
        reason=in_words(rule.reason),
        steps=[in_words(step) for step in rule.steps],
        note=rule.note,
        criterion=rule.criterion,
        finding=finding,
        practice_action=rule.practice_action.value,
    )


def present_answers(path: Path) -> list[PresentedAnswer]:
    return [
        PresentedAnswer(
            key=step.question.key,
            label=str(step.question.label),
            lines=step.question.describe(path.answers),
            origin=_origin(step.answers),
        )
        for step in path.answered
    ]


def _origin(answers: Answers) -> str:
    known = [answer for answer in answers.values() if "value" in answer]
    if not known:
        return "unknown"
    return "clinician" if any(answer.get("by_clinician") for answer in known) else "self-reported"
