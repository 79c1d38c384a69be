import re

_BRITISH = re.compile(
    r"\b(?:NHS|NICE|GPs?|ODS|QRISK3?|A&E|[Ss]urger(?:y|ies)|[Pp]ostcodes?)\b"
    r"|(?<![\w.,:/-])(?:111|999)(?![\w/-]|[.,]\d| (?:lb|mg|kg|cm))"
)


def british_words(text):
    """Each with the words around it."""
    return [text[max(0, each.start() - 40) : each.end() + 40] for each in _BRITISH.finditer(text)]
