"""Who may be in the next release, and the marks that keep anyone from being in two."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.utils.timezone import get_current_timezone_name

from riskportal.web.database.locks import advisory_lock

_SAME_PATIENT = """
    WITH joined AS (
        SELECT id, patient_id, count(*) OVER (PARTITION BY patient_id) AS reviews
        FROM practices_review
    )
    SELECT array_agg(DISTINCT person)
    FROM joined JOIN questionnaires_submission ON kept_for = joined.id
    WHERE reviews > 1 GROUP BY patient_id
"""
_SPREAD_MARKS = """
    WITH checks AS NOT MATERIALIZED (
        SELECT id, coalesce(known_as, person) AS person,
            EXISTS (SELECT FROM programme_released WHERE submission_id = id) AS marked
        FROM questionnaires_submission LEFT JOIN scratch_aliases USING (person)
    )
    INSERT INTO programme_released
    SELECT id FROM checks
    WHERE NOT marked AND person IN (SELECT person FROM checks WHERE marked)
        AND EXISTS (SELECT FROM programme_released)
"""
# A 64-bit key takes a fifth of a UUID's memory. A clash would only make one row of two people.
_GATHER = """
    CREATE UNLOGGED TABLE scratch_pool AS
    SELECT row_number() OVER (ORDER BY submitted_at) AS place, submission.id,
        uuid_hash_extended(coalesce(known_as, person), 0) AS person,
        (submitted_at AT TIME ZONE %(zone)s)::date AS submitted_on,
        uuid_hash_extended(practice_id, 0) AS practice,
        instrument_slug AS instrument, instrument_version, policy_version, result.level AS advice
    FROM questionnaires_submission submission
    JOIN results_result result ON result.submission_id = submission.id
    LEFT JOIN practices_review review ON review.id = kept_for
    LEFT JOIN scratch_aliases USING (person)
    WHERE for_research AND (for_extracts OR NOT %(is_extract)s) AND submitted_at <= %(answered_by)s
        AND NOT EXISTS (SELECT FROM programme_released WHERE submission_id = submission.id)
"""
_STILL_AGREEING = """
    SELECT count(*) FROM scratch_pool JOIN questionnaires_submission USING (id)
    WHERE for_research AND (for_extracts OR NOT %s) AND scratch_pool.person <> ALL(%s::bigint[])
"""


class SomeoneLeftError(Exception):
    """Someone in the release withdrew, or was erased, after their answers were read."""


def _run(sql: str, values: Any = None) -> int:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return int(cursor.rowcount)


def _rows(sql: str, values: Any = None) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def _hold_back_leavers() -> None:
    """Until this transaction ends, withdrawals and erasures wait in `leave_research`."""
    _run("SELECT pg_advisory_xact_lock(hashtext('leaving research'))")


def _aliases() -> dict[UUID, UUID]:
    """One key for each set of `person` keys that practices have confirmed, even by a chain."""
    sets: dict[UUID, frozenset[UUID]] = {}
    for (people,) in _rows(_SAME_PATIENT):
        joined = frozenset(people).union(*(sets.get(person, ()) for person in people))
        sets |= dict.fromkeys(joined, joined)
    return {person: min(joined) for person, joined in sets.items()}


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Guards the scratch tables. They are not temporary, since a pooler would lose those."""
    with advisory_lock("releasing"):
        try:
            yield
        finally:
            _run("DROP TABLE IF EXISTS scratch_pool, scratch_aliases")


@transaction.atomic
def spread_marks() -> None:
    """Mark every check that has since been linked to someone released. Needs `one_at_a_time`."""
    aliases = _aliases()
    _run("DROP TABLE IF EXISTS scratch_aliases")
    _run(
        "CREATE UNLOGGED TABLE scratch_aliases AS"
        " SELECT * FROM unnest(%s::uuid[], %s::uuid[]) AS pairs (person, known_as)",
        [list(aliases), list(aliases.values())],
    )
    _run("ANALYZE scratch_aliases")
    _hold_back_leavers()
    _run(_SPREAD_MARKS)


def gather(answered_by: datetime, *, is_extract: bool) -> int:
    """Fill the table `scratch_pool`, oldest response first, and say how many it holds."""
    spread_marks()
    with transaction.atomic():
        _run("SET LOCAL work_mem = '64MB'")
        _run("DROP TABLE IF EXISTS scratch_pool")
        zone = get_current_timezone_name()
        values = {"zone": zone, "answered_by": answered_by, "is_extract": is_extract}
        size = _run(_GATHER, values)
        _run("CREATE INDEX ON scratch_pool (place)")
        _run("ANALYZE scratch_pool")
    return size


def mark_released(held_back: Sequence[int], *, is_extract: bool) -> None:
    """Call it last in the transaction that freezes a release, since leavers wait from here on."""
    _run("SET LOCAL work_mem = '64MB'")
    marked = _run(
        "INSERT INTO programme_released"
        " SELECT id FROM scratch_pool WHERE person <> ALL(%s::bigint[]) ORDER BY id",
        [held_back],
    )
    _hold_back_leavers()
    if _rows(_STILL_AGREEING, [is_extract, held_back]) != [(marked,)]:
        raise SomeoneLeftError
