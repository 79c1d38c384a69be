"""Finding patients. One index answers every search, however many there are."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from riskportal.practices.models import Patient, Practice, SearchTerm
from riskportal.practices.models.patients import LONGEST_TERM, Details
from riskportal.practices.typed_dates import date_input_formats

_WITH_STROKES = str.maketrans("łøđ", "lod")  # Unicode does not decompose these
_BETWEEN_WORDS = re.compile(r"[\s\-‐–'’.,]+")  # noqa: RUF001
_MOST_WORDS = 12


def search_key(text: str) -> str:
    """Letters and digits with no case or accents, so that "oneil" finds O'Neil."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_WITH_STROKES)
    return "".join(filter(str.isalnum, plain))[:LONGEST_TERM]


def exact(detail: date | str) -> str:
    """No name's term starts with this sign."""
    return f"={detail}".upper()


def terms_for(details: Details) -> set[str]:
    words = _BETWEEN_WORDS.split(details.name, _MOST_WORDS)
    names = {search_key("".join(words[at:] + words[:at])) for at in range(len(words))}
    known = filter(None, (details.date_of_birth, details.postcode, *details.identifiers.values()))
    return names | {exact(str(detail)) for detail in known}


def index(patient: Patient, also: Iterable[Details] = ()) -> None:
    terms = set[str]().union(*map(terms_for, (patient, *also)))
    patient.search_terms.all().delete()
    SearchTerm.objects.bulk_create(
        SearchTerm(patient=patient, practice_id=patient.practice_id, term=term) for term in terms
    )


def _birth_dates(text: str) -> list[date]:
    """A year of two digits may be in either century."""
    for form in date_input_formats():
        with suppress(ValueError):
            day = datetime.strptime(text, form).date()  # noqa: DTZ007
            days = [day]
            if "%y" in form:
                with suppress(ValueError):  # 1900 had no 29 February
                    days.append(day.replace(year=day.year + (100 if day.year < 2000 else -100)))
            return days
    return []


def find(practice: Practice, text: str, most: int) -> list[UUID]:
    """By the starts of words of a name, by date of birth, identifier or postcode, or by both."""
    name, detail = re.split(r"(?=\b\w*\d)|$", text.strip(), maxsplit=1)
    if _birth_dates(text.strip()):  # "March 15, 1964" starts like a name
        name, detail = "", text.strip()
    words = [key for word in name.split()[:_MOST_WORDS] if (key := search_key(word))]
    wanted = [Q(term__startswith=word) for word in sorted(words, key=len, reverse=True)]
    if detail:
        details = [*map(exact, _birth_dates(detail)), exact(search_key(detail))]
        wanted.insert(0, Q(term__in=details))
    theirs = SearchTerm.objects.filter(practice=practice)
    terms = theirs.filter(wanted[0])
    for also in wanted[1:]:
        terms = terms.filter(Exists(theirs.filter(also, patient=OuterRef("patient"))))
    # Several of one patient's terms can start alike.
    found = terms.order_by("term").values_list("patient", flat=True)[: most * _MOST_WORDS]
    if not found and len(words) > 1:  # "mac donald" for MacDonald
        return find(practice, f"{''.join(words)} {detail}", most)
    if not found and words and detail:  # "AB-1234" for a record number
        whole = theirs.filter(term=exact(search_key(text)))
        found = whole.values_list("patient", flat=True)[:most]
    return list(dict.fromkeys(found))[:most]
