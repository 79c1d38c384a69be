"""A right-to-left pseudo-language, made from the messages that `makemessages` finds."""

import re
import shutil
import subprocess
from contextlib import chdir
from string import ascii_lowercase

from django.conf import settings
from django.core.management import call_command
from django.test import override_settings

CODE = "ar"
_ARABIC = str.maketrans(ascii_lowercase, "ابتثجحخدذرزسشصضطظعغفقكلمنه")
_KEPT = r"(%\(\w+\)\w|%%|<[^>]+>)"


def _garbled(message):
    parts = re.split(_KEPT, message)
    parts[::2] = [part.lower().translate(_ARABIC) for part in parts[::2]]
    return "".join(parts)


def _translated(entry):
    """One entry of a .po file, whose strings are on one line each."""
    sources = re.findall(r'^msgid(?:_plural)? "(.*)"$', entry, re.MULTILINE)
    text = re.sub(r"\\(.)", lambda found: " " if found[1] == "n" else "", sources[-1])
    # xgettext writes two plural forms, and Arabic has six.
    if entry.rstrip().endswith('msgstr[1] ""'):
        entry = entry.rstrip() + "".join(f'\nmsgstr[{form}] ""' for form in range(2, 6))
    return re.sub(r'^(msgstr(?:\[\d\])?) ""$', rf'\1 "{_garbled(text)}"', entry, flags=re.MULTILINE)


def build(folder):
    """Extract from a copy of the source, and return the folder to put in LOCALE_PATHS."""
    for part in ("questionnaires", "riskportal", "scoring", "templates"):
        shutil.copytree(settings.BASE_DIR / part, folder / part)
    locale = folder / "locale"
    with chdir(folder), override_settings(LOCALE_PATHS=[locale]):
        call_command("makemessages", locale=[CODE], no_wrap=True, no_location=True, verbosity=0)
    catalogue = locale / CODE / "LC_MESSAGES" / "django.po"
    header, *entries = catalogue.read_text().split("\n\n")
    catalogue.write_text("\n\n".join([header, *map(_translated, entries)]))
    subprocess.run(["msgfmt", "-o", catalogue.with_suffix(".mo"), catalogue], check=True)
    return locale
