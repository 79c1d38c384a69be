"""Reads and writes .po files, and says what is wrong with a translation."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from riskportal.languages.sentences import Sentence, Translation

FOLDER = Path(__file__).parent / "locale"
TEMPLATE = FOLDER / "journey.pot"
GUIDELINES_NOTE = "Guidelines: "
LONGEST_TRANSLATION = 2000

_PLACEHOLDER = re.compile(r"%\(\w+\)[sdg]")
_TAG = re.compile(r"</?(?:strong|bdi)>")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\u202a-\u202e\u2066-\u2069]")


def sentence_of(message: Message) -> Sentence:
    texts = (message.id,) if isinstance(message.id, str) else message.id
    return Sentence(texts[0], texts[1] if len(texts) > 1 else "", message.context or "")


def read(content: bytes) -> Catalog:
    return read_po(BytesIO(content), abort_invalid=True)


def translations_in(catalog: Catalog) -> dict[Sentence, Translation]:
    """A sentence that is blank in any form, or marked fuzzy, has no translation."""
    found = {}
    for message in catalog:
        texts = (message.string,) if isinstance(message.string, str) else message.string or ("",)
        if message.id and all(text.strip() for text in texts) and not message.fuzzy:
            found[sentence_of(message)] = tuple(texts)
    return found


@cache
def template() -> Catalog:
    return read(TEMPLATE.read_bytes())


@cache
def sentences_under(guideline: str) -> dict[Sentence, Message]:
    return {
        sentence_of(message): message
        for message in template()
        for note in message.auto_comments
        if note.startswith(GUIDELINES_NOTE)
        and guideline in note.removeprefix(GUIDELINES_NOTE).split(", ")
    }


def shipped_codes() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.po"))


@cache
def shipped(code: str) -> dict[Sentence, Translation]:
    return translations_in(read((FOLDER / f"{code}.po").read_bytes()))


def write(
    messages: Iterable[Message],
    code: str | None = None,
    translations: Mapping[Sentence, Translation] | None = None,
) -> bytes:
    """With no language, a template. It has no dates, so it changes only when a sentence does."""
    catalog = Catalog(locale=code and code.replace("-", "_"), fuzzy=False)
    for message in messages:
        sentence = sentence_of(message)
        if sentence.english:
            blank = ("",) * catalog.num_plurals
            texts = (translations or {}).get(sentence, blank)
            catalog.add(
                message.id,
                texts if sentence.plural else texts[0],
                locations=message.locations,
                auto_comments=message.auto_comments,
                context=message.context,
            )
    body = BytesIO()
    write_po(body, catalog, width=0, omit_header=True, include_lineno=False)
    wanted = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")
    header = "".join(
        f'"{name}: {text}\\n"\n' for name, text in catalog.mime_headers if name in wanted
    )
    return f'msgid ""\nmsgstr ""\n{header}\n'.encode() + body.getvalue()


def faults_in(sentence: Sentence, translation: Translation, plural_forms: int) -> Iterator[str]:
    """Templates do not escape a translation, so it may hold no markup that the English lacks."""
    if len(translation) != (forms := plural_forms if sentence.plural else 1):
        yield f"it needs {forms} plural forms"
    english = sentence.plural or sentence.english
    placeholders = set(_PLACEHOLDER.findall(english.replace("%%", "")))
    for text in translation:
        if len(text) > LONGEST_TRANSLATION:
            yield f"it is longer than {LONGEST_TRANSLATION} characters"
        if set(_PLACEHOLDER.findall(text.replace("%%", ""))) != placeholders:
            yield f"its placeholders must be exactly {', '.join(sorted(placeholders)) or 'none'}"
        if _has_lone_per_cent(text) and (placeholders or not _has_lone_per_cent(english)):
            yield "a per cent sign must be written %%"
        if _TAG.findall(text) != _TAG.findall(english):
            yield f"its tags must be exactly {' '.join(_TAG.findall(english)) or 'none'}"
        if re.search(r'[<>"]|&[#\w]+;', _TAG.sub("", text)):
            yield 'it may not hold <, >, " or an HTML entity. Use “ ” or « » for quotes'
        if _CONTROL.search(text):
            yield "it holds a control character"


def _has_lone_per_cent(text: str) -> bool:
    return "%" in _PLACEHOLDER.sub("", text.replace("%%", ""))
