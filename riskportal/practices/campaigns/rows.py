"""An uploaded table as one row for each patient. It imports pyarrow."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any

import numpy as np
from django.conf import settings

from riskportal.practices.campaigns.records import Values
from riskportal.practices.models import Patient
from riskportal.practices.phone_numbers import read_phone_number
from riskportal.web.identifiers import Check, IdentifierType, unspaced
from riskportal.web.site import current_site
from scoring import inputs
from scoring.advice import Level
from scoring.apps import guideline_in_force
from scoring.batch.reading import KEPT_APART, Reading, readings
from scoring.batch.scorer import assess
from scoring.batch.table import Table
from scoring.batch.titles import DETAILS
from scoring.kinds import Choice, Date, Number, day_from
from scoring.people import People

_TITLE = re.compile(
    r"\s*\((mrs?|ms|miss|mx|dr|master)\)$|^(mrs?|ms|miss|mx|dr|master)\.? ", re.IGNORECASE
)
_HAS_LEFT = re.compile(
    r"\b(deceased|dead|died|death|left|deducted|de-?registered|removed|moved|transferred out|"
    r"inactive)\b",
    re.IGNORECASE,
)


@dataclass
class Row:
    line: int
    written: dict[str, str]
    """Their details, as the file has them."""
    record: Values
    faults: str
    is_urgent: bool
    was_urgent: bool
    """On an earlier result in the file, which a newer one replaces."""
    repeats: list[Values]
    """Every dated result of the tests that the file gives them more than once, newest first."""
    is_kept_apart: bool
    identifier_type: IdentifierType
    problem: str = ""
    """Why it is not used."""

    @property
    def written_identifier(self) -> str:
        """The reader calls this column `nhs_number`, whatever the site's type of identifier."""
        return self.written["nhs_number"]

    @cached_property
    def identifier(self) -> str:
        number = unspaced(self.written_identifier).removesuffix(".0")
        if self.identifier_type.check == Check.MODULUS_11:
            # A spreadsheet drops the zero that some Scottish numbers start with.
            number = number.zfill(10) if len(number) == 9 else number
        is_filler = len(number) > 5 and len(set(number)) == 1
        return number if self.identifier_type.is_valid(number) and not is_filler else ""

    @property
    def record_number(self) -> str:
        number = self.written["patient_id"]
        return number if re.search(r"[1-9]", number) and len(number) <= 40 else ""

    @property
    def born(self) -> date | None:
        day = self.record.get(inputs.DATE_OF_BIRTH.name)
        return date.fromisoformat(str(day)) if day else None

    @property
    def names(self) -> tuple[str, str]:
        if self.written["surname"]:
            return self.written["first_name"], self.written["surname"]
        whole = _TITLE.sub("", self.written["name"])
        if "," in whole:
            family, _, given = whole.partition(",")
        else:
            given, _, family = whole.rpartition(" ")
        return _TITLE.sub("", given.strip()), family.strip()

    @property
    def has_left(self) -> bool | None:
        """Whether they have died or left the practice, if the row says."""
        status = self.written["registration"]
        if re.search(r"[1-9]", self.written["date_of_death"]):
            return True
        return bool(_HAS_LEFT.search(status)) if status else None

    @property
    def phone(self) -> str:
        """One that cannot be read is kept, since staff may still make sense of it."""
        try:
            return read_phone_number(self.written["phone"])
        except ValueError:
            return re.sub(r"[\s().-]", "", self.written["phone"])[:25]

    @property
    def label(self) -> str:
        """What staff can find them by in their own file."""
        numbers = (self.written_identifier, self.written["patient_id"])
        return ", ".join(filter(None, (" ".join(self.names).strip(), *numbers)))[:150]

    def details(self, known: Patient | None = None) -> dict[str, Any]:
        """For a `Patient`: only those that the row gives, and numbers of other types."""
        held = known.identifiers if known else {}
        own = {self.identifier_type.key: self.identifier} if self.identifier else {}
        given, family = self.names
        details = {
            "given_name": given[:80],
            "family_name": family[:80],
            "date_of_birth": self.born,
            "postcode": re.sub(r"\W", "", self.written["postcode"]).upper()[:10],
            "phone": self.phone,
            "identifiers": held | own,
        }
        return {name: value for name, value in details.items() if value}


def _records(people: People) -> list[Values]:
    records: list[Values] = [{} for _ in range(len(people))]
    for name, values in people.columns.items():
        item, known = inputs.BY_COLUMN[name], np.flatnonzero(~np.isnan(values))
        for row, value in zip(known.tolist(), values[known].tolist(), strict=True):
            if isinstance(item, Date):
                records[row][name] = day_from(value).isoformat()
            else:
                records[row][name] = item.codes[int(value)] if isinstance(item, Choice) else value
    return records


def _repeats(reading: Reading) -> dict[int, list[Values]]:
    sittings: dict[tuple[int, float], list[Values]] = defaultdict(list)
    for row, column, value, day in reading.dated_results():
        item, held = inputs.BY_COLUMN[column], sittings[row, day]
        assert isinstance(item, Number)  # noqa: S101  (narrows the type)
        if not held or held[-1].keys() & item.columns:
            held.append({})
        held[-1] |= {column: value, inputs.DATE_OF[item].name: day_from(day).isoformat()}
    found: dict[int, list[Values]] = defaultdict(list)
    for row, day in sorted(sittings, reverse=True):
        found[row] += sittings[row, day]
    return found


def _level(reading: Reading, people: People | None = None) -> np.ndarray:
    only = replace(reading, people=people, at_worst=None) if people else reading
    return assess(only, [], region=settings.SERVICE.region, guideline=guideline_in_force()).level


def _rows(reading: Reading) -> Iterator[Row]:
    records, levels = _records(reading.people), _level(reading)
    if reading.at_worst:
        # A cell that is too high or low to be plausible counts only where it raises the advice.
        plausible = np.maximum(_level(reading, reading.people), Level.BLOOD_TEST)
        worst = _records(reading.at_worst)
        for row in np.flatnonzero(levels > plausible).tolist():
            records[row] = worst[row]
    earlier = np.max([levels, *(_level(reading, each) for each in reading.if_all_counted())], 0)
    details = {name: reading.detail(name) for name in DETAILS}
    repeats, identifier_type = _repeats(reading), current_site().identifier
    for row, line in enumerate(reading.lines.tolist()):
        faults = [fault for fault in reading.faults if fault.rows[row]]
        records[row].pop(inputs.AGE.name, None)  # it would go out of date
        yield Row(
            line=line,
            written={name: texts[row].replace("\0", "") for name, texts in details.items()},
            record=records[row],
            faults="; ".join(fault.text for fault in faults if not fault.is_caution),
            is_urgent=bool(levels[row] >= Level.SAME_DAY),
            was_urgent=bool(earlier[row] >= Level.SAME_DAY > levels[row]),
            repeats=repeats.get(row, []),
            identifier_type=identifier_type,
            is_kept_apart=any(fault.text == KEPT_APART for fault in faults),
        )


def read_rows(table: Table) -> list[Row]:
    """Dates that could be either way round are always refused, since they are kept."""
    table.check()
    return [row for reading in readings(table) for row in _rows(reading)]


def columns_of(table: Table) -> set[str]:
    return {column for series in table.series for column in series.item.columns}
