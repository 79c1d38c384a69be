"""A right-to-left pseudo-language, which has every sentence of the catalogue and no Latin word."""

import re
from datetime import date
from string import ascii_lowercase

from django.conf import settings

from riskportal.languages import names, po_files
from riskportal.languages.models import TranslationCheck
from riskportal.languages.offered import OFFERED, read_language
from riskportal.languages.uploads import save_upload

CODE = "ar"
UNITS = {"cm", "kg", "ft", "in", "st", "lb", "mmHg", "mmol", "mol", "mg", "dL", "mL", "min", "bpm"}
_ARABIC = str.maketrans(ascii_lowercase, "ابتثجحخدذرزسشصضطظعغفقكلمنه")
_KEPT = r"(%\(\w+\)\w|%%|<[^>]+>)"


def garbled(message):
    parts = re.split(_KEPT, message)
    parts[::2] = [part.lower().translate(_ARABIC) for part in parts[::2]]
    return "".join(parts)


def pseudo_translations(code=CODE):
    return {
        each: (garbled(each.plural),) * names.plural_forms(code)
        if each.plural
        else (garbled(each.english),)
        for each in po_files.sentences_under(settings.SERVICE.guideline)
    }


def upload(translations, code=CODE):
    save_upload(read_language(code), translations, by_a_model=True)
    OFFERED.clear()


def record_check(code=CODE):
    checked = [each.fingerprint(texts) for each, texts in read_language(code).translations.items()]
    TranslationCheck.objects.create(
        code=code, fingerprints=checked, name="A Checker", role="GP", checked_on=date(2027, 1, 1)
    )
    OFFERED.clear()


def offer_pseudo_language():
    upload(pseudo_translations())
    record_check()


def language_of(page):
    return re.search(r'<html lang="(.+?)"', page.text)[1]
