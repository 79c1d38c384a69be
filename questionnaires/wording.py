"""Questions as plain data, in the source language, so that a result can keep what was asked."""

import hashlib
import json
from collections.abc import Iterable
from typing import TypedDict

from questionnaires.questions import PickOne, Question
from riskportal.languages.catalogues import in_english
from scoring.kinds import Choice, Input, Number


class WordedItem(TypedDict):
    name: str
    text: str
    kind: str
    """One of boolean, choice, number and date."""
    options: dict[str, str]


class WordedQuestion(TypedDict):
    key: str
    text: str
    hint: str
    label: str
    items: list[WordedItem]


def wording_of(questions: Iterable[Question]) -> list[WordedQuestion]:
    with in_english():
        return [
            WordedQuestion(
                key=question.key,
                text=str(question.ask),
                hint=str(question.hint),
                label=str(question.label),
                items=[_item(question, item) for item in question.inputs],
            )
            for question in questions
        ]


def _item(question: Question, item: Input) -> WordedItem:
    options = question.options if isinstance(question, PickOne) and item is question.item else {}
    return WordedItem(
        name=item.name,
        text=str(question.text_for(item)),
        kind=_kind(item),
        options={code: str(label) for code, label in options.items()},
    )


def _kind(item: Input) -> str:
    if isinstance(item, Choice):
        return "boolean" if set(item.codes) == {"yes", "no"} else "choice"
    return "number" if isinstance(item, Number) else "date"


def fingerprint(*parts: object) -> str:
    """A short version for anything that JSON can hold."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:8]
