"""The record of erasures and withdrawals from research, from which a restore repeats them.

It holds random ids and times, and no name or answer. It is in the database, in each backup, and in
a file in the data folder, which outlives the database. This module works without Django's models,
since a restore reads databases of any release.
"""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import psycopg

FILE = "erasures.jsonl"

Entries = dict[str, dict[str, Any]]
"""By id, each with the fields of `data_admin.models.Erasure`."""

_RECORDED = "SELECT to_jsonb(erasure) FROM programme_erasure erasure"
# Before 0.3.0 only a practice's erasures left a trace, in the audit log.
_AUDITED = """
    SELECT jsonb_build_object('id', subject, 'at', at, 'action', 'erase',
        'subjects', jsonb_build_object('reviews', jsonb_build_array(subject)))
    FROM audit_entry WHERE action = 'erase' AND subject IS NOT NULL
"""


def in_database(url: str) -> Entries:
    with psycopg.connect(url, autocommit=True) as connection:
        recorded, audited = (_rows(connection, query) for query in (_RECORDED, _AUDITED))
    known = {key for entry in recorded for keys in entry["subjects"].values() for key in keys}
    return {e["id"]: e for e in [*(e for e in audited if e["id"] not in known), *recorded]}


def _rows(connection: psycopg.Connection, query: str) -> list[dict[str, Any]]:
    try:
        return [entry for (entry,) in connection.execute(query)]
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
