"""A stored report, which is in English, in the language of the page.

The report is written again in both languages, which pairs each text with its translation. A text
that would now come out differently has no pair, so the page stays in the words that were stored.
"""

from collections.abc import Iterator
from typing import Any, cast

from django.utils import timezone

from questionnaires.models import Withdrawal
from riskportal.languages.catalogues import in_english, is_translating, note_gap
from riskportal.results.models import Result
from riskportal.results.report import Report, write_report
from riskportal.results.submitting import assess

Pairs = dict[tuple[str, str], str]
"""Translations, by the name of the field and its English."""


def translated_report(result: Result) -> Report:
    stored = cast(Report, result.report)
    if not is_translating():
        return stored
    if result.submission.is_retired:
        note_gap(stored["title"])
        return stored
    path = result.submission.path()
    withdrawn_then = {each for each in Withdrawal.versions() if each[0] not in result.figures}
    found = assess(path, result.inputs, timezone.localdate(result.created_at), withdrawn_then)
    with in_english():
        english = write_report(path, *found)
    pairs = dict(_paired("", english, write_report(path, *found)))
    return cast(Report, _translated("", stored, pairs))


def _paired(field: str, english: Any, other: Any) -> Iterator[tuple[tuple[str, str], str]]:
    if isinstance(english, str):
        yield (field, english), other
    elif isinstance(english, dict) and isinstance(other, dict):
        for name in english:
            yield from _paired(name, english[name], other[name])
    elif isinstance(english, list) and len(english) == len(other):
        for each in zip(english, other, strict=True):
            yield from _paired(field, *each)


def _translated(field: str, value: Any, pairs: Pairs) -> Any:
    if isinstance(value, dict):
        return {name: _translated(name, each, pairs) for name, each in value.items()}
    if isinstance(value, list):
        return [_translated(field, each, pairs) for each in value]
    if not (isinstance(value, str) and value):
        return value
    if (field, value) not in pairs:
        note_gap(value)
    return pairs.get((field, value), value)
