"""The sentences of the main journey, in the English that a guideline shows."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

Translation = tuple[str, ...]
"""One text, or for a sentence with a number in it, one for each of the language's plural forms."""


class Sentence(NamedTuple):
    """What gettext looks up. It may be a label, or a few sentences that are shown together."""

    english: str
    plural: str = ""
    context: str = ""

    def reworded(self, wording: Mapping[str, str]) -> "Sentence":
        english, plural = (wording.get(text, text) for text in (self.english, self.plural))
        return Sentence(english, plural, self.context)

    def fingerprint(self, translation: Translation) -> str:
        """What a check is recorded against, so that a change to either side ends it."""
        return sha256(json.dumps([*self, *translation]).encode()).hexdigest()[:16]
