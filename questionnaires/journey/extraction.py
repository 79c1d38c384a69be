"""Builds the template that translators work from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from gettext import NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Message
from babel.messages.extract import extract
from django.conf import settings
from django.utils import translation
from django.utils.dates import MONTHS
from django.utils.functional import Promise
from django.utils.translation import trans_real
from django.utils.translation.template import templatize

from questionnaires.journey import scope
from riskportal.languages.po_files import GUIDELINES_NOTE
from riskportal.languages.sentences import Sentence
from scoring.advice import Options
from scoring.guidelines import GUIDELINES, load

_CALLS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop")),
    **dict.fromkeys(("ngettext", "ngettext_lazy"), (1, 2)),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ((1, "c"), 2)),
}


_TOO_LONG = Sentence(
    "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
    "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
)
"""Django's own, like the names of the months."""


class _Recorder(NullTranslations):
    def __init__(self) -> None:
        super().__init__()
        self.messages: list[str] = []

    def gettext(self, message: str) -> str:
        self.messages.append(message.rpartition("\x04")[2])  # after any context
        return message

    @classmethod
    def looked_up_by(cls, lazy: Promise) -> list[str]:
        """A lazy text may join several sentences."""
        recorder = cls()
        with translation.override(None):
            trans_real.catalog().add_fallback(recorder)
            str(lazy)
        return recorder.messages


def template_messages() -> list[Message]:
    whole = sentences_in(scope.FILES)
    whole |= {Sentence(name): "django" for name in _texts_in(MONTHS)} | {_TOO_LONG: "django"}
    declared = sentences_in(("questionnaires/**/*.py", "scoring/**/*.py"))
    places: dict[Sentence, str] = {}
    guidelines: dict[Sentence, list[str]] = defaultdict(list)
    for name in GUIDELINES:
        guideline = load(name, Options(test_moderate_scores=True))
        used = set(
            _texts_in([*scope.declarations(load(name, Options())), *scope.declarations(guideline)])
        )
        found = whole | {each: file for each, file in declared.items() if each.english in used}
        for source, file in found.items():
            sentence = source.reworded(guideline.wording)
            places.setdefault(sentence, file)
            if name not in guidelines[sentence]:
                guidelines[sentence].append(name)
    return [
        Message(
            (sentence.english, sentence.plural) if sentence.plural else sentence.english,
            context=sentence.context or None,
            locations=[(file, 0)],
            auto_comments=[GUIDELINES_NOTE + ", ".join(guidelines[sentence])],
        )
        for sentence, file in places.items()
    ]


def sentences_in(patterns: tuple[str, ...]) -> dict[Sentence, str]:
    """Each with the first file that holds it."""
    found: dict[Sentence, str] = {}
    for pattern in patterns:
        if not (files := sorted(settings.BASE_DIR.glob(pattern))):
            raise FileNotFoundError(pattern)
        for file in files:
            for sentence in _marked_in(file):
                found.setdefault(sentence, file.relative_to(settings.BASE_DIR).as_posix())
    return found


def _marked_in(file: Path) -> Iterator[Sentence]:
    source = file.read_text(encoding="utf-8")
    if file.suffix == ".html":
        source = "\n".join(line.strip() for line in templatize(source).splitlines())
    for _, texts, _, context in extract("python", BytesIO(source.encode()), _CALLS):
        english, plural = (texts, "") if isinstance(texts, str) else texts
        yield Sentence(english, plural, context or "")


def _texts_in(value: object) -> Iterator[str]:
    """Every string that a declaration holds, however deep."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Promise):
        yield from _Recorder.looked_up_by(value)
    elif isinstance(value, Mapping):
        yield from _texts_in(list(value.values()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _texts_in(each)
    if is_dataclass(value):
        yield from _texts_in([getattr(value, field.name, None) for field in fields(value)])
