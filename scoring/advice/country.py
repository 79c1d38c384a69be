"""What a guideline says of the place where it is used. None of it changes who gets which advice."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from babel.messages.pofile import read_po


class EthnicGroup(NamedTuple):
    label: str
    counts_as: str
    """One of the codes of `inputs.ETHNICITY`, which the models and rules read."""
    hint: str = ""


class MadeUp(NamedTuple):
    """Details for the demo that can reach nobody. Each # becomes a digit."""

    practice: str
    address: str
    practice_phone: str
    phone: str
    postcode: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Country:
    language: str
    """Its English, as Django names it."""
    time_zone: str
    month_first: bool
    """Whether a date is typed with the month before the day."""
    paper: str
    """A CSS page size."""
    units: tuple[str, ...]
    """Offered first, for any number that can be given in one of them."""
    body_weight_unit: str
    """What is offered beside kilograms: `st_lb` or `lb`."""

    emergency_number: str
    urgent_number: str
    """Empty where there is no national line for help on the same day."""
    phone_region: str
    postcode_pattern: str
    """In capitals, with no space or hyphen."""
    postcode_parts: tuple[str, str]
    """Where a stored postcode is parted for display, and by what."""

    patient_identifier: str
    """One of the types in `riskportal.web.identifiers`, until an admin chooses another."""
    practice_link: str
    """The word before a practice's name in the link on its poster."""
    practice_code_pattern: str
    practice_code_system: str
    snomed_namespaces: tuple[str, ...]
    """The national extensions of SNOMED CT whose codes may be sent."""

    ethnic_groups: Mapping[str, EthnicGroup]
    """In the order that they are offered."""
    ethnic_precedence: tuple[str, ...] = ()
    """Set where several groups may be chosen: the first of these codes that applies is read."""

    advice_follows: str
    """The sentence under a result that names the guidance."""
    prevention_programme: str
    staff_terms: Mapping[str, str] = field(default_factory=dict)
    """Its words for ours, in text for staff that is put together from parts."""
    sample_list: Path
    """A CSV file of made-up patients, for staff to start from."""
    made_up: MadeUp

    def for_staff(self, text: str) -> str:
        for ours, theirs in self.staff_terms.items():
            text = text.replace(ours, theirs)
        return text


def read_wording(catalogue: Path) -> Mapping[str, str]:
    """A .po file that gives some of our sentences in a country's own English."""
    with catalogue.open("rb") as file:
        messages = read_po(file, abort_invalid=True)
    return {str(message.id): str(message.string) for message in messages if message.id}
