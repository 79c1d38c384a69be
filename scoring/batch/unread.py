"""Whether a column that was not understood might have changed someone's advice.

No list of words holds every abbreviation, so the cells are judged as well as the title.
"""

import re

import pyarrow as pa
import pyarrow.compute as pc

from scoring.batch.grid import is_blank
from scoring.batch.titles import is_only_filler, is_unneeded, looks_clinical, title_words

_CLINICAL_CELL = (
    r"(?i)(a1c|glucose|sugar|\bb[pm])\W{0,3}\d|\d\s*(mmol|mg/dl|mmhg)|type [12] diabet|\bt[12]dm\b|"
    r"(known|has|is) diabet|insulin|metformin|thirsty|polydips|polyuri|ketones|vomit|pregnant|"
    r"(losing|lost) weight|too (high|low) to"
)
_NUMBER = r"^\s*[<>]?\d{1,3}([.,]\d+)?\s*$"
_MEASUREMENT = r"^\s*([<>]\d{1,3}|[<>]?\d{1,3}[.,]\d\d?|\d{2,3}/\d{2,3})\s*$"
_YES_OR_NO = r"(?i)^\s*(y|n|yes|no|true|false|\++|pos(itive)?|neg(ative)?)\s*$"
_ABBREVIATION = re.compile(r"\b[A-Z][a-z]?[A-Z][A-Za-z0-9]{0,4}\b|^[A-Za-z]{2,3}$|^\d|^X\w{4}$")
_CLERICAL = re.compile(
    r"id|no|num|number|ref|row|line|seqn?|index|rank|page|batch|version|count|total|"
    r"gp|pcn|icb|ccg|ods|practice|site|branch|ward|room|bed|house|flat|list|group|team|"
    r"imd|lsoa|decile|quintile|psu|strata|stratum|cycle|wave|fold|"
    r"sms|text|letter|call(ed|s)?|consent|opt|invited?|sent|booked|attended|dna|appts?|"
    r"appointments?|slot|time|duration|days?|months?|years?|cost|fee|miles|distance"
)


def _mostly(texts: pa.StringArray, pattern: str) -> bool:
    matching = pc.match_substring_regex(texts, pattern).true_count
    return bool(2 * matching >= (~is_blank(texts)).sum())


def holds_numbers(texts: pa.StringArray) -> bool:
    return _mostly(texts, _NUMBER)


def might_matter(title: str, texts: pa.StringArray) -> bool:
    """Takes the column's distinct texts."""
    if looks_clinical(title) or pc.match_substring_regex(texts, _CLINICAL_CELL).true_count:
        return True
    if not title.strip() or is_unneeded(title) or any(map(_CLERICAL.fullmatch, title_words(title))):
        return False
    is_cryptic = bool(_ABBREVIATION.search(title.strip())) or is_only_filler(title)
    return _mostly(texts, f"{_NUMBER}|{_YES_OR_NO}|{_MEASUREMENT}" if is_cryptic else _MEASUREMENT)
