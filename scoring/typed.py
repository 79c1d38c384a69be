"""Numbers and words as people type them, read the same way on a form and in a file."""

# ruff: noqa: N818 - each exception is named for the text that it describes

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from scoring.kinds import Choice, Number, Term, Unit

_PLAIN = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)")
_THOUSANDS_OR_DECIMAL = re.compile(r"[+-]?(?!0)\d{1,3},\d{3}")

_MARKS = {
    "\N{ARABIC DECIMAL SEPARATOR}": ".",
    "\N{FULLWIDTH FULL STOP}": ".",
    "\N{IDEOGRAPHIC FULL STOP}": ".",
    "\N{MIDDLE DOT}": ".",
    "\N{ARABIC COMMA}": ",",
    "\N{ARABIC THOUSANDS SEPARATOR}": ",",
    "\N{FULLWIDTH COMMA}": ",",
    "\N{FULLWIDTH PLUS SIGN}": "+",
    "\N{FULLWIDTH SOLIDUS}": "/",
    "\N{ARABIC DATE SEPARATOR}": "/",
}
_UNIT_NAMES = {
    "kg": ("kilo", "kilogram"),
    "cm": ("centimetre", "centimeter"),
}

_JOINING_WORDS = ("and", "or", "finding", "disorder")
_SYNONYMS = {
    "yes": ("y", "true", "1", "1.0", "1,0"),
    "no": ("n", "false", "0", "0.0", "0,0"),
    "female": ("f", "woman"),
    "male": ("m", "man"),
    "none": ("no", "n", "false", "0"),
}


class NotANumber(ValueError):
    """The text is not digits with at most one decimal mark."""


class AmbiguousNumber(ValueError):
    """The comma could mark decimals or thousands, as in 1,234."""


class NotACode(ValueError):
    """The text is none of an input's codes."""


def ascii_digits(text: str) -> str:
    """With any script's digits, decimal marks and dashes in ASCII, and no invisible marks.

    Unicode's own NFKC leaves Arabic and Bengali digits alone, and would turn `80²` into `802`.
    """
    return text if text.isascii() else "".join(map(_ascii_character, text))


def _ascii_character(character: str) -> str:
    match unicodedata.category(character):
        case "Nd":
            return str(unicodedata.decimal(character))
        case "Cf":
            return ""
        case "Pd":
            return "-"
        case _:
            return _MARKS.get(character, character)


def _without_unit(text: str, symbols: Iterable[str]) -> str:
    names = [name.casefold() for each in symbols for name in (each, *_UNIT_NAMES.get(each, ()))]
    endings = [name + end for name in names if name.isalpha() for end in ("s", ".", "s.")]
    for unit in sorted(filter(None, names + endings), key=len, reverse=True):
        if text.endswith(unit):
            return text.removesuffix(unit).rstrip()
    return text


def read_number(text: str, symbols: Iterable[str] = ()) -> float:
    """Read `93.5`, `93,5` or `93.5kgs` in any script, where `kg` is one of the symbols.

    `NaN`, `inf` and `1e3` are refused although Python would read them: nobody measures so.
    """
    digits = ascii_digits(text).strip().casefold()
    if not _PLAIN.fullmatch(digits):
        digits = _without_unit(digits, symbols)
    if not _PLAIN.fullmatch(digits):
        raise NotANumber("is not a number")
    if _THOUSANDS_OR_DECIMAL.fullmatch(digits):
        raise AmbiguousNumber("has a comma that could mark decimals or thousands")
    return float(digits.replace(",", "."))


def likely_unit(item: Number, unit: Unit, value: float) -> Unit | None:
    """Another of the input's units in which a value outside this one's range is plausible."""
    if unit.low <= value <= unit.high:
        return None
    return next((other for other in item.units if other.low <= value <= other.high), None)


def squashed(text: str) -> str:
    """Without case, spaces or joining marks, so that `Type 2` is `type2`."""
    return re.sub(r"[\s_]+|(?<=[^\s\d])-", "", unicodedata.normalize("NFKC", text)).casefold()


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())


def _fits(term: Term, said: Counter[str]) -> bool:
    phrases = [Counter(phrase.split()) for phrase in term.phrases.split(",")]
    allowed = {*term.phrases.replace(",", " ").split(), *term.extras.split(), *_JOINING_WORDS}
    return (
        term.unless not in said
        and any(phrase <= said for phrase in phrases)
        and all(word in allowed or (word.isdecimal() and "#" in allowed) for word in said)
    )


def read_term(item: Choice, text: str) -> str | None:
    """The code meant by a record's wording, such as `Ex-cigarette smoker`."""
    if "?" in text:  # a suspicion, and not a finding
        return None
    said = Counter(words(text))
    return next((term.code for term in item.terms if _fits(term, said)), None)


def read_code(item: Choice, text: str) -> str:
    """The code meant by `Yes`, `Y`, `1`, `F`, `South Asian` or one of the input's terms."""
    word = squashed(text).removesuffix(".")
    for code in item.codes:
        if word in map(squashed, (code, *_SYNONYMS.get(code, ()))):
            return code
    if found := read_term(item, text):
        return found
    raise NotACode(f"is not one of {', '.join(item.codes)}")
