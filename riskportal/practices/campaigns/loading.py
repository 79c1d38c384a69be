"""Saving an uploaded list or file of blood results. Saving it again changes nothing."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from riskportal.languages import names
from riskportal.practices import search, triage
from riskportal.practices.campaigns import grouping, progress, records, reviews
from riskportal.practices.campaigns.matching import BATCH, UNNAMED, match
from riskportal.practices.campaigns.models import Campaign, Group, Participant
from riskportal.practices.models import (
    Measurement,
    Membership,
    Patient,
    Practice,
    Review,
    SearchTerm,
)
from riskportal.practices.models.patients import DETAILS
from riskportal.web.database.bulk import copy_in
from scoring import inputs
from scoring.inputs import Source

if TYPE_CHECKING:
    from riskportal.practices.campaigns.rows import Row

_DIAGNOSES = ("type1", "type2")
_ASSESSED = ("group", "level", "reason", "risk", "priority")
_UPLOADED = (
    *("record_number", "address", "email", "language", "record", "faults", "has_left"),
    *(*_ASSESSED, "for_inbox", "uploaded_by"),
)


@dataclass
class Outcome:
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    unused: list["Row"] = field(default_factory=list)


def _batches(rows: Sequence["Row"]) -> Iterator[Sequence["Row"]]:
    return (rows[at : at + BATCH] for at in range(0, len(rows), BATCH))


def _match_list(practice: Practice, rows: Sequence["Row"]) -> list[tuple["Row", Patient | None]]:
    found = list(zip(rows, match(practice, rows), strict=True))
    for row, patient in found:
        if not (row.problem or patient or row.born):
            row.problem = "No date of birth"
    return [(row, patient) for row, patient in found if not row.problem]


def _why_no_result(row: "Row") -> str:
    given = [item for item in inputs.DATE_OF if records.amount(row.record, item)]
    if not given:
        return f"Not read: {row.faults}" if row.faults else "No result"
    if not all(records.taken_on(row.record, item) for item in given):
        return f"Not read: {row.faults}" if row.faults else "The result has no date"
    return ""


def _why_not_saved(row: "Row", participant: Participant | None) -> str:
    return _why_no_result(row) if participant else "Not in this campaign"


def _match_results(campaign: Campaign, rows: Sequence["Row"]) -> list[tuple["Row", Patient | None]]:
    found = list(zip(rows, match(campaign.practice, rows, of_results=True), strict=True))
    members = campaign.participants.filter(patient__in=[each for _, each in found if each])
    by_patient = {each.patient_id: each for each in members}
    for row, patient in found:
        row.is_urgent |= row.was_urgent
        if not row.problem:
            row.problem = _why_not_saved(row, by_patient.get(patient.id) if patient else None)
    return [(row, patient) for row, patient in found if not row.problem]


def preview_list(practice: Practice, rows: Sequence["Row"]) -> list[tuple["Row", Patient | None]]:
    return [pair for batch in _batches(rows) for pair in _match_list(practice, batch)]


def preview_results(
    campaign: Campaign, rows: Sequence["Row"]
) -> list[tuple["Row", Patient | None]]:
    return [pair for batch in _batches(rows) for pair in _match_results(campaign, batch)]


def _save_patients(
    practice: Practice, found: list[tuple["Row", Patient | None]]
) -> tuple[list[Patient], set[UUID]]:
    """Each row's patient, made or updated, and the ids of those whose details changed."""
    patients, new, changed = [], [], set()
    for row, known in found:
        details = row.details(known)
        unnamed = {"family_name": f"{UNNAMED}{row.record_number or row.identifier}"}
        patient = known or Patient(practice=practice, from_record=True, **(unnamed | details))
        patients.append(patient)
        if known is None:
            new.append(patient)
        elif known.details != known.details | details:
            for name, value in details.items():
                setattr(known, name, value)
            known.save(update_fields=DETAILS)
            search.index(known, [review.identity for review in known.reviews.all()])
            changed.add(known.id)
    copy_in(new)
    copy_in(
        [
            SearchTerm(patient_id=patient.id, practice_id=practice.id, term=term)
            for patient in new
            for term in search.terms_for(patient)
        ]
    )
    return patients, changed


def _save_measurements(
    pairs: list[tuple[records.Values, Patient]], source: Source, member: Membership
) -> list[Measurement]:
    """Returns those that were new."""
    theirs = Measurement.objects.filter(patient__in=[patient.id for _, patient in pairs])
    held = set(
        theirs.exclude(source=Source.SELF_REPORTED).values_list(
            "patient", "column", "value", "taken_on"
        )
    )
    new = []
    for record, patient in pairs:
        for each in records.measurements_in(record, source):
            if (key := (patient.id, each.column, each.value, each.taken_on)) not in held:
                held.add(key)
                each.patient_id, each.recorded_by_id = patient.id, member.user_id
                new.append(each)
    copy_in(new)
    keys = {each.patient_id for each in new}
    if source is Source.RECORD:  # a new blood result is scored, and gets a ranking of its own
        waiting = Review.objects.open().filter(patient__in=keys).values("patient")
        for patient in Patient.objects.filter(id__in=waiting):
            triage.rank_all(patient)
    return new


def _regroup(participants: list[Participant]) -> None:
    found = grouping.assess([each.record for each in participants])
    for participant, assessed in zip(participants, found, strict=True):
        is_unearned = participant.faults and assessed.group is Group.NO_NEED
        shown = (
            replace(assessed, group=Group.TOO_LITTLE_KNOWN, reason="") if is_unearned else assessed
        )
        if participant.has_left:
            reason = "has died or left the practice"
            shown = replace(
                shown, group=Group.EXCLUDED, reason=reason, risk=None, is_eligible=False
            )
        participant.group, participant.level = shown.group, shown.level
        participant.reason, participant.risk = shown.reason, shown.risk
        participant.priority, participant.is_eligible = shown.priority, shown.is_eligible
        participant.for_inbox |= shown.is_pressing


def regroup(campaign: Campaign) -> None:
    """Rank everyone again, so that a list never mixes two models' figures."""
    keys = list(campaign.participants.values_list("id", flat=True))
    for at in range(0, len(keys), BATCH):
        with transaction.atomic():
            participants = progress.locked(campaign, keys[at : at + BATCH])
            _regroup(participants)
            progress.refresh(participants, also_saving=_ASSESSED)


def _uploaded(participant: Participant) -> list[object]:
    return [participant.serializable_value(name) for name in _UPLOADED[:-2]]


def _lock(campaign: Campaign, found: list[tuple["Row", Patient | None]]) -> dict[UUID, Participant]:
    """Drops from `found` anyone who has just been erased. Returns participants by patient."""
    known = Patient.objects.filter(id__in=[patient.id for _, patient in found if patient])
    keys = set(known.locked().values_list("id", flat=True))
    found[:] = [(row, patient) for row, patient in found if not patient or patient.id in keys]
    return {each.patient_id: each for each in campaign.participants.filter(patient__in=keys)}


def _take_from_list(participant: Participant, row: "Row", columns: Collection[str]) -> None:
    diagnosis = inputs.DIABETES.name
    had_none = participant.record and participant.record.get(diagnosis) not in _DIAGNOSES
    if had_none and row.record.get(diagnosis) in _DIAGNOSES:
        participant.diagnosed_at = participant.diagnosed_at or timezone.now()
    participant.record = records.merged(participant.record, row.record, columns)
    participant.faults = row.faults
    participant.has_left = participant.has_left if row.has_left is None else row.has_left
    participant.record_number = row.record_number or participant.record_number
    participant.address = row.written["address"][:300] or participant.address
    participant.email = row.written["email"][:254] or participant.email
    if row.written["language"]:
        code = names.code_of(row.written["language"])
        participant.language = "" if names.is_english(code) else code


@transaction.atomic
def _load_list_batch(
    campaign: Campaign,
    member: Membership,
    rows: Sequence["Row"],
    columns: Collection[str],
    outcome: Outcome,
) -> None:
    # Two uploads at once, even to two campaigns, must not each make the same patient.
    practice = Practice.objects.select_for_update(no_key=True).get(id=campaign.practice_id)
    campaign.lock()
    found = _match_list(practice, rows)
    held = _lock(campaign, found)
    before = {key: _uploaded(each) for key, each in held.items()}
    patients, touched = _save_patients(practice, found)
    pairs = [(row, patient) for (row, _), patient in zip(found, patients, strict=True)]
    listed = [(row.record, patient) for row, patient in pairs]
    touched |= {each.patient_id for each in _save_measurements(listed, Source.RECORD, member)}
    participants = []
    for row, patient in pairs:
        participant = held.get(patient.id) or Participant(
            campaign_id=campaign.id, patient_id=patient.id, record={}
        )
        _take_from_list(participant, row, columns)
        participant.record[inputs.DATE_OF_BIRTH.name] = patient.date_of_birth.isoformat()
        participant.uploaded_by_id = member.id
        participants.append(participant)
    _regroup(participants)
    new = [each for each in participants if each.patient_id not in held]
    changed = [
        each for key, each in held.items() if key in touched or _uploaded(each) != before[key]
    ]
    copy_in(new)
    progress.refresh(changed, also_saving=_UPLOADED)
    outcome.added += len(new)
    outcome.changed += len(changed)
    outcome.unchanged += len(held) - len(changed)


def _results(row: "Row") -> list[records.Values]:
    """The newest of each test, and then every repeat, each with its date and source."""
    newest = {name: value for name, value in row.record.items() if name in records.WITH_DATES}
    return [
        each
        | {
            source.name: row.record.get(source.name, Source.LABORATORY.value)
            for item, source in inputs.SOURCE_OF.items()
            if records.amount(each, item)
        }
        for each in (newest, *row.repeats)
    ]


def _overtaken(
    participant: Participant, results: list[records.Values], new: set[tuple[object, ...]]
) -> Iterator[records.Values]:
    """Those that are news, and that a newer result keeps out of the participant's record."""
    for each in results:
        kept = list(records.measurements_in(each, Source.LABORATORY))
        keys = {(participant.patient_id, m.column, m.value, m.taken_on) for m in kept}
        is_hidden = any(
            participant.record.get(name) != each[name]
            for name in each.keys() & records.MEASURED_COLUMNS
        )
        # A value that is too high to be plausible is not kept as a measurement.
        if is_hidden and (keys & new or not kept):
            yield each


@transaction.atomic
def _load_results_batch(
    campaign: Campaign, member: Membership, rows: Sequence["Row"], outcome: Outcome
) -> None:
    campaign.lock()
    found = _match_results(campaign, rows)
    held = _lock(campaign, found)
    pairs = [(row, patient) for row, patient in found if patient]
    given = [(each, patient) for row, patient in pairs for each in _results(row)]
    saved = _save_measurements(given, Source.LABORATORY, member)
    touched = {each.patient_id for each in saved}
    new: set[tuple[object, ...]] = {(m.patient_id, m.column, m.value, m.taken_on) for m in saved}
    changed = []
    for row, patient in pairs:
        participant, results = held[patient.id], _results(row)
        record = records.merged(participant.record, results[0])
        is_newer, participant.record = record != participant.record, record
        if reviews.raise_overtaken(participant, patient, _overtaken(participant, results, new)):
            touched.add(patient.id)
        if patient.id in touched or is_newer:
            participant.for_inbox |= is_newer
            participant.uploaded_by_id = member.id
            changed.append(participant)
    _regroup(changed)
    progress.refresh(changed, also_saving=_UPLOADED)
    outcome.changed += len(changed)
    outcome.unchanged += len(pairs) - len(changed)


def _finish(campaign: Campaign, rows: Sequence["Row"], outcome: Outcome) -> Outcome:
    outcome.unused = [row for row in rows if row.problem]
    if outcome.added or outcome.changed:
        campaign.note_activity()
    return outcome


def load_list(
    campaign: Campaign, member: Membership, rows: Sequence["Row"], columns: Collection[str]
) -> Outcome:
    """`columns` are those that the list has. Patients whom it no longer names are left alone."""
    outcome = Outcome()
    for batch in _batches(rows):
        _load_list_batch(campaign, member, batch, columns, outcome)
    return _finish(campaign, rows, outcome)


def load_results(campaign: Campaign, member: Membership, rows: Sequence["Row"]) -> Outcome:
    outcome = Outcome()
    for batch in _batches(rows):
        _load_results_batch(campaign, member, batch, outcome)
    return _finish(campaign, rows, outcome)
