"""Advice and answers in the words that a person reads, as plain data that can be stored."""

from typing import TypedDict

from django.conf import settings
from django.utils.translation import gettext

from questionnaires.answers import Answers
from questionnaires.flow import Path
from scoring.advice import Rule


class PresentedAdvice(TypedDict):
    rule: str
    level: str
    action: str
    deadline: str
    reason: str
    steps: list[str]
    note: str
    criterion: str
    source: str


class PresentedAnswer(TypedDict):
    key: str
    label: str
    lines: list[str]
    origin: str


def in_words(message: str, **values: object) -> str:
    """Translate a message from `scoring`, and fill in this service's telephone numbers."""
    service = settings.SERVICE
    numbers = {"emergency_number": service.emergency_number, "urgent_number": service.urgent_number}
    return gettext(message) % (numbers | values)


def present_advice(rule: Rule) -> PresentedAdvice:
    return PresentedAdvice(
        rule=rule.name,
        level=rule.level.code,
        action=in_words(rule.action),
        deadline=in_words(rule.deadline),
        reason=in_words(rule.reason),
        steps=[in_words(step) for step in rule.steps],
        note=rule.note,
        criterion=rule.criterion,
        source=rule.source,
    )


def present_answers(path: Path) -> list[PresentedAnswer]:
    return [
        PresentedAnswer(
            key=step.question.key,
            label=str(step.question.label),
            lines=step.question.describe(path.answers),
            origin=_origin(step.answers or {}),
        )
        for step in path.answered
    ]


def _origin(answers: Answers) -> str:
    known = [answer for answer in answers.values() if "value" in answer]
    if not known:
        return "unknown"
    return "clinician" if any(answer.get("by_clinician") for answer in known) else "self-reported"
