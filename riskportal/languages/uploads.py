"""Reads a catalogue that an admin has sent, and keeps what is new in it."""

import re

from babel.core import UnknownLocaleError
from babel.messages.pofile import PoFileError
from django.conf import settings
from django.core.exceptions import ValidationError

from riskportal.languages import names, po_files
from riskportal.languages.models import UploadedCatalogue
from riskportal.languages.offered import Language
from riskportal.languages.sentences import Sentence, Translation

MOST_MEGABYTES = 1
MOST_FAULTS_SHOWN = 20
_ENDLESS_FORMS = re.compile(r"nplurals(?!=[1-6];)", re.IGNORECASE)
# Babel drops the first and last character of a text, without looking to see that they are quotes.
_SOUND_LINE = re.compile(r'|#.*|(msg[\w\[\]]+\s*)?".*"')


def read_upload(content: bytes, code: str) -> tuple[dict[Sentence, Translation], int]:
    """Its translations of this site's sentences, and a count of the rest. Any fault refuses it."""
    try:
        text = content.decode("utf-8-sig")
        if _ENDLESS_FORMS.search(text):
            raise ValueError("Babel would make room for every one")
        _refuse_unquoted(text)
        catalog = po_files.read(text.encode())
    except (PoFileError, UnknownLocaleError, ValueError, LookupError) as error:
        line = f" Look at line {error.lineno + 1}." if isinstance(error, PoFileError) else ""
        raise ValidationError(f"That is not a .po file in UTF-8.{line}") from error
    stated = names.code_of(catalog.locale_identifier or "")
    if stated and stated.partition("-")[0] != code.partition("-")[0]:
        raise ValidationError(f"That file is for {names.in_english(stated)}")
    if doubtful := sum(1 for each in catalog if each.id and each.fuzzy and any(each.string or "")):
        raise ValidationError(
            f"Sentences marked “fuzzy” or “needs work”: {doubtful}. Finish or clear them"
        )
    given, shown = (
        po_files.translations_in(catalog),
        po_files.sentences_under(settings.SERVICE.guideline),
    )
    translations = {sentence: texts for sentence, texts in given.items() if sentence in shown}
    if not translations:
        raise ValidationError("That file translates none of this site's sentences")
    faults = [
        f"“{sentence.english}”: {fault}"
        for sentence, texts in translations.items()
        for fault in dict.fromkeys(po_files.faults_in(sentence, texts, names.plural_forms(code)))
    ]
    if faults:
        more = len(faults) - MOST_FAULTS_SHOWN
        raise ValidationError(faults[:MOST_FAULTS_SHOWN] + [f"And {more} more"] * (more > 0))
    return translations, len(given) - len(translations)


def _refuse_unquoted(text: str) -> None:
    for number, line in enumerate(text.split("\n"), 1):
        if not _SOUND_LINE.fullmatch(line.strip()):
            raise ValidationError(
                f"That is not a .po file. Look at line {number}: "
                'each text must start and end with a straight quote (")'
            )


def save_upload(
    language: Language, translations: dict[Sentence, Translation], *, by_a_model: bool
) -> int:
    """Returns how many changed. What matches the shipped file is not kept, so upgrades reach it."""
    changed = {
        s: texts for s, texts in translations.items() if language.translations.get(s) != texts
    }
    if changed:
        upload = language.upload or UploadedCatalogue(code=language.code)
        kept = upload.translations | changed
        shipped = po_files.shipped(language.code) if language.is_shipped else {}
        upload.entries = [[s, texts] for s, texts in kept.items() if shipped.get(s) != texts]
        upload.is_model_translated |= by_a_model
        upload.save()
    return len(changed)
