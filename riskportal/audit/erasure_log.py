"""What a restore must repeat: erasures, withdrawals from research, and the ending of access.

It holds random ids and times, and no name or answer. It is in the database, in each backup, and in
a file in the data folder, which outlives the database. This module works without Django's models,
since a restore reads databases of any release.
"""

import json
import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from uuid import UUID

import psycopg

from riskportal.audit.actions import Action

FILE = "erasures.jsonl"
ENDS_ACCESS = (Action.REMOVE_STAFF, Action.REVOKE_TOKEN)

Entries = dict[str, dict[str, Any]]
"""By id, each with the fields of `data_admin.models.Erasure`."""

_RECORDED = "SELECT to_jsonb(erasure) FROM programme_erasure erasure"
# Before 0.3.0 only a practice's erasures left a trace, in the audit log.
_AUDITED = """
    SELECT jsonb_build_object('id', subject, 'at', at, 'action', 'erase',
        'subjects', jsonb_build_object('reviews', jsonb_build_array(subject)))
    FROM audit_entry WHERE action = 'erase' AND subject IS NOT NULL
"""
_ACCESS_ENDED = "SELECT action, subject, practice_id, at FROM audit_entry WHERE action = ANY(%s)"


def access_ended(action: str, subject: UUID | None, practice: UUID | None, at: datetime) -> Entries:
    """An audit entry in this record's form. Its own id is not used, since a restore reuses ids."""
    when = at.astimezone(UTC).isoformat()
    key = f"{action} {subject} {when}"
    subjects = {"subject": str(subject), "practice_id": str(practice) if practice else None}
    return {key: {"id": key, "at": when, "action": action, "subjects": subjects}}


def in_database(url: str) -> Entries:
    with psycopg.connect(url, autocommit=True) as connection:
        recorded, audited = ([e for (e,) in _rows(connection, q)] for q in (_RECORDED, _AUDITED))
        ended = _rows(connection, _ACCESS_ENDED, [action.value for action in ENDS_ACCESS])
    known = {key for entry in recorded for keys in entry["subjects"].values() for key in keys}
    entries = {e["id"]: e for e in [*(e for e in audited if e["id"] not in known), *recorded]}
    for row in ended:
        entries |= access_ended(*row)
    return entries


def _rows(connection: psycopg.Connection, query: str, *params: Any) -> list[tuple[Any, ...]]:
    try:
        return connection.execute(query, params).fetchall()
    except psycopg.errors.UndefinedTable:
        return []


def in_folder(data_folder: Path) -> Entries:
    return read(data_folder / FILE)


def read(file: Path) -> Entries:
    return parse(file.read_text(errors="replace")) if file.is_file() else {}


def add_to_folder(data_folder: Path, entries: Entries) -> None:
    known = in_folder(data_folder)
    if new := {key: entry for key, entry in entries.items() if key not in known}:
        append(data_folder, new)


def append(data_folder: Path, entries: Entries) -> None:
    (data_folder / FILE).touch(mode=0o600)
    with (data_folder / FILE).open("a") as file:
        file.write(as_text(entries))
        file.flush()
        os.fsync(file.fileno())


def as_text(entries: Entries) -> str:
    # The line break comes first, so that a line cut short by a crash does not spoil the next.
    return "".join(f"\n{json.dumps(entry, default=str)}" for entry in entries.values())


def parse(text: str) -> Entries:
    entries: Entries = {}
    for line in text.splitlines():
        with suppress(ValueError, TypeError, KeyError):
            entry = json.loads(line)
            entries[entry["id"]] = {
                name: entry[name] for name in ("id", "at", "action", "subjects")
            }
    return entries
