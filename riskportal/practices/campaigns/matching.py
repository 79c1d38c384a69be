"""Which of the practice's own patients each uploaded row is. In doubt, the row is not used."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from riskportal.practices import search
from riskportal.practices.campaigns.models import Participant
from riskportal.practices.models import Patient, Practice, SearchTerm

if TYPE_CHECKING:
    from riskportal.practices.campaigns.rows import Row

BATCH = 1000
"""Rows are matched and saved this many at a time, so that no lock is held for long."""


def _unusable(row: "Row") -> str:
    if row.is_kept_apart:
        return "Another row has this number, with a different name, sex or date of birth"
    if any(map(str.isdigit, row.written["nhs_number"])) and not row.nhs_number:
        return "The NHS number is not a valid one"
    return "" if row.nhs_number or row.record_number else "No NHS number or record number"


def _is_someone_else(row: "Row", patient: Patient) -> bool:
    """People change their name, and a date of birth is sometimes corrected, but not both."""
    name = search.search_key("".join(row.names))
    is_same_name = bool(name) and name == search.search_key(patient.name)
    return row.born not in (None, patient.date_of_birth) and not is_same_name


def match(practice: Practice, rows: Sequence["Row"]) -> list[Patient | None]:
    """Each row's patient, if it has one. A row that must not be used is given a `problem`.

    A result that someone sent with these details is not a match: only staff can join that.
    """
    numbers = [search.exact(row.nhs_number) for row in rows if row.nhs_number]
    terms = SearchTerm.objects.filter(practice=practice, term__in=numbers)
    listed = Participant.objects.filter(
        campaign__practice=practice, record_number__in={row.record_number for row in rows} - {""}
    )
    pairs = set(listed.values_list("record_number", "patient"))
    keys = {*terms.values_list("patient", flat=True), *(key for _, key in pairs)}
    patients = Patient.objects.filter(from_record=True).in_bulk(keys)
    by_nhs_number = {each.nhs_number: each for each in patients.values() if each.nhs_number}
    by_record_number = defaultdict(list)
    for number, key in pairs:
        if key in patients:
            by_record_number[number].append(patients[key])

    found, taken = [], set()
    for row in rows:
        row.problem = row.problem or _unusable(row)
        number = row.nhs_number
        candidates = (
            [by_nhs_number[number]]
            if number in by_nhs_number
            # Two NHS numbers are two people, whatever their record numbers.
            else [p for p in by_record_number[row.record_number] if not (number and p.nhs_number)]
        )
        patient = next(iter(candidates), None)
        if len(candidates) > 1:
            row.problem = "Two patients have this record number"
        elif patient and _is_someone_else(row, patient):
            row.problem = "We hold this number with a different date of birth"
        elif patient and patient.id in taken:
            row.problem = "An earlier row is the same patient"
        if patient and not row.problem:
            taken.add(patient.id)
        found.append(None if row.problem else patient)
    return found
