"""What Django's gettext looks sentences up in.

The source is in British English. The site's guideline may reword a sentence, and that is the
English which a translation is made from and checked against.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations
from typing import TypeVar

from django.conf import settings
from django.utils import translation

from riskportal.languages import names
from riskportal.languages.sentences import Sentence, Translation
from scoring.apps import guideline_in_force

_CONTEXT_ENDS = "\x04"
# Django's date formats for some languages ask for these forms of a month's name.
_MONTH_FORMS = ("alt. month", "abbrev. month")
_LEFT_TO_RIGHT = re.compile(
    r"(</?\w+>)|(%\(\w+\)\w(?:%%)?|"
    r"[+A-Za-z0-9](?:(?:[A-Za-z0-9 \u00a0./+–&-]|%%)*(?:[A-Za-z0-9]|%%))?)"
)

_gaps: ContextVar[set[str] | None] = ContextVar("gaps", default=None)
Made = TypeVar("Made")


@cache
def _wording(guideline: str) -> Mapping[str, str]:
    return guideline_in_force(guideline).wording


class English(NullTranslations):
    def to_language(self) -> str:
        return settings.LANGUAGE_CODE

    def gettext(self, message: str) -> str:
        message = message.rpartition(_CONTEXT_ENDS)[2]
        return _wording(settings.SERVICE.guideline).get(message, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)


class Catalogue(English):
    """Gives the English for a sentence that it lacks, and notes the gap."""

    def __init__(self, code: str, translations: Mapping[Sentence, Translation]) -> None:
        super().__init__()
        self._code = code
        self._form_for = names.plural_rule(code)
        show = _isolated if names.direction(code) == "rtl" else str
        self._translations = {each: tuple(map(show, texts)) for each, texts in translations.items()}

    def to_language(self) -> str:
        return self._code

    def gettext(self, message: str) -> str:
        found = self._find(message, "")
        return found[0] if found else super().gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        found = self._find(msgid1, msgid2.rpartition(_CONTEXT_ENDS)[2])
        return found[self._form_for(n)] if found else super().gettext(msgid1 if n == 1 else msgid2)

    def _find(self, message: str, plural: str) -> Translation | None:
        context, _, source = message.rpartition(_CONTEXT_ENDS)
        sentence = Sentence(source, plural, "" if context in _MONTH_FORMS else context)
        sentence = sentence.reworded(_wording(settings.SERVICE.guideline))
        found = self._translations.get(sentence)
        # Every Django form looks up the colon that could follow its labels.
        if not found and any(map(str.isalpha, source)):
            note_gap(sentence.english)
        return found


def _isolated(text: str) -> str:
    """Unless it is set apart, "020 7946 0000" is laid out as "0000 7946 020"."""
    text = re.sub(r"(?<=[0-9]) (?=[0-9])", "\u00a0", text)
    text = _LEFT_TO_RIGHT.sub(lambda part: part[1] or f"\u2068{part[2]}\u2069", text)
    # "%(label)s: %(amount)s" has no letter of its own to say which way it runs.
    return f"\u200f{text}" if text.startswith("\u2068") else text


def note_gap(what: str) -> None:
    """Say that something on this page can be shown only in English."""
    if (gaps := _gaps.get()) is not None:
        gaps.add(what)


def has_gaps() -> bool:
    return bool(_gaps.get())


@contextmanager
def noting_gaps(code: str) -> Iterator[set[str]]:
    """Translate into this language, and collect what could not be."""
    gaps: set[str] = set()
    token = _gaps.set(gaps)
    try:
        with translation.override(code):
            yield gaps
    finally:
        _gaps.reset(token)


def in_english() -> translation.override:
    """For whatever is stored, exported or read by staff."""
    return translation.override(settings.LANGUAGE_CODE)


def is_translating() -> bool:
    return not names.is_english(translation.get_language() or "en")


def wholly_in(code: str, make: Callable[[], Made]) -> Made:
    """Make something in a language, and again in English if any of it had no translation."""
    with noting_gaps(code) as gaps:
        made = make()
    if not gaps:
        return made
    with in_english():
        return make()
