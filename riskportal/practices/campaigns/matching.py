"""Which of the practice's own patients each uploaded row is. In doubt, the row is not used."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import TYPE_CHECKING

from riskportal.practices import search
from riskportal.practices.campaigns.models import Participant
from riskportal.practices.models import Patient, Practice, SearchTerm
from riskportal.web.identifiers import unspaced

if TYPE_CHECKING:
    from riskportal.practices.campaigns.rows import Row

BATCH = 1000
"""Rows are matched and saved this many at a time, so that no lock is held for long."""
UNNAMED = "Patient "
"""With their number after it, this stands for the name of someone listed without one."""
_MOST_NAMES = 6


def _unusable(row: "Row") -> str:
    if row.is_kept_apart:
        return "Another row has this number, with a different name, sex or date of birth"
    kind = row.identifier_type
    if any(map(str.isdigit, row.written_identifier)) and not row.identifier:
        return f"The {kind.name or 'identifier'} is not a valid one"
    if row.identifier or row.record_number:
        return ""
    return f"No {kind.or_record_number}"


def _words(name: str) -> list[str]:
    return [key for word in re.split(r"[\s,.-]+", name) if (key := search.search_key(word))]


def _could_be_called(patient: Patient, name: str) -> bool:
    """In any order, with initials, or with a middle name more or fewer."""
    fewer, more = sorted((_words(name), _words(patient.name)), key=len)
    if not patient.given_name and patient.family_name.startswith(UNNAMED):
        return True
    return "".join(fewer) == "".join(more) or any(
        all(a.startswith(b) or b.startswith(a) for a, b in zip(fewer, chosen, strict=True))
        for chosen in permutations(more[:_MOST_NAMES], len(fewer))
    )


def _why_someone_else(row: "Row", patient: Patient, of_results: bool) -> str:
    """A list can change a name or correct a date of birth, if the other shows who it is."""
    name = " ".join(row.names)
    if row.born is None:
        return "" if _could_be_called(patient, name) else "We hold this number with another name"
    is_same_name = bool(name.strip()) and search.search_key(name) == search.search_key(patient.name)
    if row.born == patient.date_of_birth or (is_same_name and not of_results):
        return ""
    return "We hold this number with a different date of birth"


def match(
    practice: Practice, rows: Sequence["Row"], *, of_results: bool = False
) -> list[Patient | None]:
    """Each row's patient, if it has one. A row that must not be used is given a `problem`.

    A result that someone sent with these details is not a match: only staff can join that.
    """
    given = [row.identifier or (row.record_number if of_results else "") for row in rows]
    numbers = [search.exact(number) for number in map(unspaced, given) if number]
    terms = SearchTerm.objects.filter(practice=practice, term__in=numbers)
    listed = Participant.objects.filter(
        campaign__practice=practice, record_number__in={row.record_number for row in rows} - {""}
    )
    pairs = set(listed.values_list("record_number", "patient"))
    keys = {*terms.values_list("patient", flat=True), *(key for _, key in pairs)}
    patients = Patient.objects.filter(from_record=True).in_bulk(keys)
    by_identifier = {pair: each for each in patients.values() for pair in each.identifiers.items()}
    by_record_number = defaultdict(list)
    for number, key in pairs:
        if key in patients:
            by_record_number[number].append(patients[key])

    found, taken = [], set()
    for row in rows:
        row.problem = row.problem or _unusable(row)
        kind, number = row.identifier_type.key, row.identifier
        same_record = by_record_number[row.record_number]
        candidates = (
            [by_identifier[kind, number]]
            if (kind, number) in by_identifier
            # Two identifiers are two people, whatever their record numbers.
            else [p for p in same_record if not (number and kind in p.identifiers)]
        )
        # A laboratory's "ID" column may hold identifiers.
        if of_results and not (number or candidates):
            candidates = list(
                filter(None, [by_identifier.get((kind, unspaced(row.record_number)))])
            )
        patient = next(iter(candidates), None)
        if len(candidates) > 1:
            row.problem = "Two patients have this record number"
        elif patient and (doubt := _why_someone_else(row, patient, of_results)):
            row.problem = doubt
        elif patient and patient.id in taken:
            row.problem = "An earlier row is the same patient"
        if patient and not row.problem:
            taken.add(patient.id)
        found.append(None if row.problem else patient)
    return found
