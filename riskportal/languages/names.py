"""What a language is called and how it is written, from the Unicode CLDR."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from gettext import c2py

from babel import Locale, UnknownLocaleError
from babel.messages.plurals import get_plural

_AS_A_RECORD_HAS_IT = re.compile(r"\b(main spoken|preferred|language)\b|\(\w+\)")


def is_english(code: str) -> bool:
    return code.partition("-")[0] == "en"


def _locale(code: str) -> Locale:
    return Locale.parse(code, sep="-")


@cache
def _codes_by_name() -> dict[str, str]:
    known = {name.casefold(): code for code, name in Locale("en").languages.items()}
    as_records_have_them = {"bengali": "bn", "farsi": "fa", "mandarin": "zh", "panjabi": "pa"}
    return known | as_records_have_them


@lru_cache(maxsize=256)
def code_of(text: str) -> str:
    """The code for "ur", "pt_BR" or "Urdu", or nothing if that is no language with known rules."""
    name = _AS_A_RECORD_HAS_IT.sub("", text.casefold()).strip()
    code = _codes_by_name().get(name, name).replace("_", "-").lower()
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,4}){0,2}", code):
        return ""
    try:
        _locale(code)
    except (UnknownLocaleError, ValueError):
        return ""
    return code


@cache
def in_english(code: str) -> str:
    return (_locale(code).english_name or code).replace("Bangla", "Bengali")


@cache
def in_itself(code: str) -> str:
    name = _locale(code).display_name or code
    return name[0].title() + name[1:]


@cache
def direction(code: str) -> str:
    return _locale(code).text_direction


def plural_forms(code: str) -> int:
    return get_plural(_locale(code)).num_plurals


def plural_rule(code: str) -> Callable[[int], int]:
    return c2py(get_plural(_locale(code)).plural_expr)
