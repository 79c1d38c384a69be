"""What a column's title says that it holds.

A title is understood only if every word of it is, so "Target HbA1c" is not taken for a result.
"""

import re
import unicodedata
from collections.abc import Container, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from scoring import inputs
from scoring.batch.options import IGNORE
from scoring.batch.units import key, units_by_key, written_units
from scoring.catalogue import MODELS
from scoring.kinds import Input, Number
from scoring.typed import words


class Part(StrEnum):
    VALUE = "result"
    DATE = "date"
    UNIT = "unit"
    TEST = "test"  # each row names what its result is
    DETAIL = "detail"  # identifies or reaches the patient
    IGNORED = IGNORE


DETAILS = {
    "nhs_number": ("NHS number", "nhs, nhs no, nhs num, chi, chi number, chi no, h&c number"),
    "patient_id": (
        "Record number",
        (
            "id, emis, emis number, emis no, emis id, patient number, patient no, patient ref, "
            "pat id, hospital number, mrn, medical record number, "
            "vision id, systmone id, local id, identifier, anonymised identifier"
        ),
    ),
    "name": ("Full name", "patient"),
    "first_name": ("First name", "first names, forename, forenames, given name, calling name"),
    "surname": ("Surname", "last name, family name"),
    "phone": (
        "Mobile number",
        (
            "mobile, mobile no, mobile phone, mobile telephone, telephone, phone number, "
            "telephone number, tel, contact number, preferred telephone number, "
            "cell, cell phone, cell phone number, cell number"
        ),
    ),
    "email": ("Email address", "e-mail"),
    "address": ("Address", "full address, home address"),
    "language": (
        "Language",
        "preferred language, main language, first language, spoken language, main spoken language",
    ),
    "postcode": ("Postcode", "postal code, zip, zip code"),
    "registration": ("Registration status", "reg status"),
    "date_of_death": ("Date of death", "death date"),
}
"""By name: a label, and other titles."""


def stem(item: Input) -> str:
    """An input's name without its unit."""
    return item.name.removesuffix(f"_{item.units[0].name}" if isinstance(item, Number) else "")


@dataclass(frozen=True)
class Meaning:
    """With no input, a part belongs to its neighbour or to the test that each row names."""

    part: Part
    item: Input | None = None
    unit: str = ""
    detail: str = ""
    tag: str = ""
    """Tells "Previous HbA1c" and its date from "HbA1c" and its own."""

    @property
    def code(self) -> str:
        """A title that has this meaning, as a mapping gives it."""
        if self.item is None:
            return self.detail or (f"{self.tag}_{self.part}" if self.tag else self.part.value)
        ending = self.unit if self.part is Part.VALUE else self.part.value
        if isinstance(self.item, Number) and len(written_units(self.item)) == 1:
            return self.item.name if self.part is Part.VALUE else f"{stem(self.item)}_{ending}"
        return f"{stem(self.item)}_{ending}".rstrip("_")


IGNORED = Meaning(Part.IGNORED)
SAMPLE_DATE = Meaning(Part.DATE, tag="sample")
"""The date of every test in the row that has none of its own."""

READABLE = tuple(item for item in inputs.ALL if item not in inputs.DATE_OF.values())
_INPUTS = {
    key(title): item
    for item in READABLE
    for title in (*item.titles.split(","), item.label, stem(item))
    if title
} | {"bp": inputs.SBP, "bloodpressure": inputs.SBP}
_DETAILS = {
    key(f"{owner}{title}"): Meaning(Part.DETAIL, detail=name)
    for name, (label, titles) in DETAILS.items()
    for title in (name, label, *titles.split(","))
    for owner in ("", "patient", "patients")
}
_TEST_TITLES = ("test", "testname", "investigation", "analyte", "observation", "description")


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_VALUE_WORDS = _set("value values result results reading")
_SAMPLE_WORDS = _set("sample specimen test tested collection collected taken result bloods")
_FILLERS = _VALUE_WORDS.union(
    _SAMPLE_WORDS,
    _set("latest last most recent newest current level levels status serum plasma blood venous"),
    _set("patient patients s pt o e of in the on measure measured measurement recorded numeric"),
    _set("code coded clinical event time standardised aligned resting has known lab"),
    _set("observation read currently"),
)
_PARTS = {
    "date": Part.DATE,
    "dt": Part.DATE,
    "collected": Part.DATE,
    "unit": Part.UNIT,
    "units": Part.UNIT,
    "uom": Part.UNIT,
    "term": Part.TEST,
    "description": Part.TEST,
}
EARLIER = _set("previous prev prior earlier")
_TAGS = EARLIER | _set("1 2 3 4 5 6 7 8 9 1st 2nd 3rd")
_MOST_WORDS = 25
# "Y/N" only says how a column is filled in, whereas "No" by itself would reverse it.
_HOW_TO_FILL = re.compile(
    r"(?i)\b(y(es)? ?/ ?no?|m ?/ ?f|sys ?/ ?dia|(dd\Wmm|mm\Wdd)\Wy+|y+-mm-dd)\b"
)


def without_code(text: str) -> str:
    """SystmOne puts a term's Read or SNOMED CT code beside it, in brackets."""
    return re.sub(r"\(((?:X|Ub)[a-zA-Z0-9.]{3,4}|(?=[\w.]{5}\))\d\w+\.+|\d{7,18})\)", " ", text)


def title_words(title: str) -> list[str]:
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=1c)(?=\w)", " ", title[:500])
    apart = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", apart))  # accents
    apart = _HOW_TO_FILL.sub(" ", apart)
    return [word.replace("μ", "u") for word in words(apart.replace("%", " percent "))]


def _spans(said: list[str], known: Container[str]) -> Iterator[tuple[str, list[str]]]:
    """Each run of words that is known, longest first, with the words that it leaves."""
    for length in range(len(said), 0, -1):
        for start in range(len(said) - length, -1, -1):
            if (joined := "".join(said[start : start + length])) in known:
                yield joined, said[:start] + said[start + length :]


def _qualified(item: Input | None, rest: list[str]) -> Meaning | None:
    unit = ""
    units = units_by_key(item) if isinstance(item, Number) else {}
    while found := next(_spans(rest, units), None):
        if unit not in ("", units[found[0]].name):
            break
        unit, rest = units[found[0]].name, found[1]
    parts = {_PARTS[word] for word in rest if word in _PARTS}
    if len(parts) > 1 or set(rest) - _FILLERS - _TAGS - _PARTS.keys():
        return None
    part = parts.pop() if parts else Part.VALUE
    tag = " ".join(word for word in rest if word in _TAGS)
    if item is None and part is Part.DATE and _SAMPLE_WORDS.intersection(rest):
        return SAMPLE_DATE
    if item is None:
        is_named = part is not Part.VALUE or _VALUE_WORDS.intersection(rest)
        return Meaning(part) if is_named else None
    return Meaning(part, item, unit if part is Part.VALUE else "", tag=tag)


@lru_cache(maxsize=4096)
def read_title(title: str) -> Meaning | None:
    title = without_code(title[:500])
    whole = key(title)
    if whole in _DETAILS:
        return _DETAILS[whole]
    if whole in _TEST_TITLES:
        return Meaning(Part.TEST)
    if whole in _EXACT:
        return _EXACT[whole]
    said = title_words(title)
    if len(said) > _MOST_WORDS:
        return None
    meanings = (_qualified(_INPUTS[name], rest) for name, rest in _spans(said, _INPUTS))
    return next(filter(None, meanings), None) or _qualified(None, said)


_EXACT = {
    key(column): Meaning(Part.VALUE, item, item.units[at].name if isinstance(item, Number) else "")
    for item in READABLE
    for at, column in enumerate(item.columns)
} | {"mf": Meaning(Part.VALUE, inputs.SEX)}

_CLINICAL = re.compile(
    r"a1c|glyc|gluc|sugar|diabet|insulin|metformin|keto|weigh|height|waist|^bmi|obes|pressure|"
    r"systol|diastol|hypertens|pulse|cholest|hdl|ldl|lipid|triglyc|gfr|creatinin|kidney|renal|"
    r"smok|tobacco|ethnic|gender|birth|pregnan|gestation|diagnos|symptom|medicat|medicine|"
    r"steroid|statin|thirst|heart|stroke|cardi[ao]|aemia|potassium|sodium|"
    r"prednis|olanzapine|clozapine|antipsych|polycyst|urine|ha?emoglobin|mmol|mgdl|mmhg|fasting|fasted"
)
_CLINICAL_WORDS = _VALUE_WORDS | _set(
    "age sex dob yob bp sbp dbp ht wt kg lb lbs cm hb ghb fh fhx dm t1dm t2dm gdm ndh ogtt gtt "
    "chol ckd cvd acr pcos drug drugs meds condition conditions problem problems race "
    "bm bg bgl bsl cbg glu hba hgba1 "
    "alt ast ggt wbc wcc liver lft lfts neutrophils gpt transaminase transaminases "
    "leucocytes leukocytes"
)
# What this product writes beside the inputs, a cohort's outcomes, and bloods that no rule or
# model needs.
_UNNEEDED = re.compile(
    rf"({'|'.join(MODELS)}|advice)(_note)?|\w+_unknown|(y|outcome)_\w+|"
    r"(serum |plasma |latest )*(mcv|mchc?|rdw|tsh|psa|ferritin|folate|(vitamin )?b12|vitamin d)"
    r"(?![a-z]).*|alt\W*(phone|tel|mobile|contact|address|name|e-?mail|number|id).*"
)
_REMARKS = re.compile(
    r"((?!\b(and|with)\b).)*\b(comments?|remarks?|associated text|(reference|normal) range|"
    r"range indicator)"
)
"""They are judged by their cells."""


def is_unneeded(title: str) -> bool:
    return bool(_UNNEEDED.fullmatch(title.strip().lower()))


def is_only_filler(title: str) -> bool:
    """Such as "Latest" or "Level", which could stand over any result."""
    return set(title_words(title)) <= _FILLERS


def looks_clinical(title: str) -> bool:
    """Whether a title that was not understood has a clinical word in it."""
    if is_unneeded(title) or _REMARKS.fullmatch(title[:500].strip().lower()):
        return False
    said = title_words(title)
    return any(map(_CLINICAL.search, (*said, "".join(said[-2:])))) or bool(
        _CLINICAL_WORDS.intersection(said) or {"family", "history"} <= set(said)
    )
