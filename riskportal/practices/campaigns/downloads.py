"""A list of participants as CSV that is safe in a spreadsheet."""

import codecs
import io
from collections.abc import Callable, Sequence

from riskportal.languages import names
from riskportal.practices.campaigns import links, referrals
from riskportal.practices.campaigns.models import Participant, PrintRun
from riskportal.web.site import current_site
from scoring.apps import in_local_terms

Columns = dict[str, list[str]]
_CONTACT: dict[str, Callable[[Participant], object]] = {
    "Record number": lambda each: each.record_number,
    "First name": lambda each: each.patient.given_name,
    "Surname": lambda each: each.patient.family_name,
    "Date of birth": lambda each: each.patient.date_of_birth,
    "Mobile number": lambda each: each.patient.phone,
    "Email address": lambda each: each.email,
    "Language": lambda each: each.language and names.in_english(each.language),
}
_PROGRESS: dict[str, Callable[[Participant], object]] = {
    "Group": lambda each: each.get_group_display(),
    "Reason": lambda each: each.reason,
    "Not read": lambda each: each.faults,
    "Status": lambda each: each.get_status_display(),
    "Tested on": lambda each: each.tested_on,
    "Finding": lambda each: each.get_finding_display(),
}


def _columns(
    participants: Sequence[Participant], cells: dict[str, Callable[[Participant], object]]
) -> Columns:
    return {
        in_local_terms(title): [str(cell(each) or "") for each in participants]
        for title, cell in cells.items()
    }


def _referrals(participants: Sequence[Participant]) -> Columns:
    rows = [each.cells() for each in referrals.details(participants)]
    return {
        in_local_terms(title): [row[title] for row in rows] for title in map(str, referrals.TITLES)
    }


def as_csv(participants: Sequence[Participant], kind: PrintRun.Kind | None, site: str) -> bytes:
    """A file for a texting tool says nothing of anyone's health."""
    identifier = current_site().identifier
    numbers = [each.patient.identifier for each in participants]
    columns = {identifier.name: numbers} if identifier.is_asked else {}
    for title, cells in _columns(participants, _CONTACT).items():
        columns.setdefault(title, cells)  # the identifier may itself be called "Record number"
    if kind == PrintRun.Kind.INVITATION:
        columns["Link"] = links.addresses(site, participants)
    elif kind == PrintRun.Kind.REFERRAL:
        columns |= _referrals(participants)
    elif kind is None:
        columns |= _columns(participants, _PROGRESS)
    return columns_as_csv(columns)


def columns_as_csv(columns: Columns) -> bytes:
    # pyarrow is slow to import, and few pages need it.
    import pyarrow as pa

    from scoring.batch.writing import safe_texts, write_header, write_rows

    output = io.BytesIO()
    output.write(codecs.BOM_UTF8)  # without it, Excel garbles accented names
    write_header(list(columns), output)
    if any(columns.values()):
        write_rows([safe_texts(pa.array(each, pa.string())) for each in columns.values()], output)
    return output.getvalue()
