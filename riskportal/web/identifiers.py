"""The kinds of number by which a practice knows a patient, and how each is checked."""

import re
from dataclasses import dataclass
from enum import StrEnum


class Check(StrEnum):
    MODULUS_11 = "nhs"
    LUHN = "luhn"
    RECORD = "record"
    NONE = "none"


def gettext_noop(message: str) -> str:
    """Django's own reads the settings, which import this module."""
    return message


def modulus_11_digit(first_nine: str) -> int:
    """With weights 10 down to 2. 10 means that no valid number starts with these digits."""
    return -sum(int(digit) * (10 - place) for place, digit in enumerate(first_nine)) % 11


def _passes_luhn(number: str) -> bool:
    weighted = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(number)))
    return sum(sum(divmod(each, 10)) for each in weighted) % 10 == 0


def unspaced(written: str) -> str:
    return re.sub(r"[\s-]", "", written).upper()


@dataclass(frozen=True)
class IdentifierType:
    """A number is stored under its type's key, and is compared only with others of that type."""

    key: str
    check: str
    name: str
    system: str = ""
    """FHIR's `Identifier.system`."""

    @property
    def is_asked(self) -> bool:
        return self.check != Check.NONE

    @property
    def or_record_number(self) -> str:
        """What a row of a list needs, to go within a sentence."""
        is_another = self.is_asked and self.key != Check.RECORD
        return f"{self.name} or record number" if is_another else "record number"

    @property
    def column_titles(self) -> tuple[str, ...]:
        if not self.is_asked:
            return ()
        return (self.name, "MRN") if self.key == Check.RECORD else (self.name,)

    def is_valid(self, number: str) -> bool:
        # "Unknown" or "0000" would make one patient of everyone who was given it.
        if not re.search(r"[1-9]", number):
            return False
        match self.check:
            case Check.MODULUS_11:
                is_whole = bool(re.fullmatch(r"[0-9]{10}", number))
                return is_whole and modulus_11_digit(number[:9]) == int(number[9])
            case Check.LUHN:
                return bool(re.fullmatch(r"[0-9]{6,20}", number)) and _passes_luhn(number)
            case Check.RECORD:
                return bool(re.fullmatch(r"[A-Z0-9]{1,20}", number))
        return False

    def spaced(self, number: str) -> str:
        if number and self.check == Check.MODULUS_11:
            return f"{number[:3]} {number[3:6]} {number[6:]}"
        return number


BUILT_IN = {
    check.value: IdentifierType(check.value, check.value, name, system)
    for check, name, system in (
        (Check.MODULUS_11, gettext_noop("NHS number"), "https://fhir.nhs.uk/Id/nhs-number"),
        (Check.LUHN, gettext_noop("Health number"), ""),
        (Check.RECORD, gettext_noop("Medical record number"), ""),
        (Check.NONE, "", ""),
    )
}
