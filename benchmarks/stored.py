"""Multiplies the demo's rows in SQL, since a million real journeys would take hours."""

from django.apps import apps
from django.db import connection

ID_STEP = 10_000
"""Each copy's numeric ids. The last fifth is left for rows that the timed visits add."""
TABLES = (
    "questionnaires.Submission",
    "results.Result",
    "practices.Patient",
    "practices.SearchTerm",
    "practices.Review",
    "practices.Identity",
    "practices.Decision",
    "practices.Recall",
    "practices.Measurement",
    "audit.Entry",
)
_UUIDS = (
    "submission_id",
    "follows_id",
    "person",
    "kept_for",
    "review_id",
    "patient_id",
    "filing",
    "subject",
)
_NUMBERS = ("previous_id", "result_id", "sent_result_id", "set_by_id", "ended_by_id")
# Six letters that differ for each copy, so that names spread over the index as real ones do.
_LETTERS = "translate(left(md5(copy::text), 6), '0123456789', 'ghilmnorst')"
_CHANGED = {
    "code_hash": "md5(code_hash || copy)",
    "holder": "''",
    "given_name": f"given_name || {_LETTERS}",
    "term": f"""CASE
        WHEN term ~ '^=[0-9]{{4}}-' THEN '=' || (substr(term, 2)::date - copy % 3650)
        WHEN term ~ '^=[0-9]' THEN term || copy
        WHEN term ~ '^=' THEN '=LS' || copy || right(term, 3)
        ELSE term || {_LETTERS} END""",
    "date_of_birth": "date_of_birth - copy % 3650",
    "postcode": "'LS' || copy || right(postcode, 3)",
    "identifiers": "'{}'::jsonb",
    "waiting_since": "waiting_since - copy * interval '1 second'",
}


def _copied(column: str, kind: str) -> str:
    if column in _UUIDS or (column == "id" and kind == "uuid"):
        return f"md5({column}::text || copy)::uuid"
    if column in _NUMBERS or column == "id":
        return f"{column} + copy::bigint * {ID_STEP}"
    return _CHANGED.get(column, f'"{column}"')


def keep_originals() -> None:
    with connection.cursor() as cursor:
        for table in (apps.get_model(label)._meta.db_table for label in TABLES):
            cursor.execute(f"CREATE TABLE original_{table} AS TABLE {table}")


def add_copies(first: int, last: int) -> None:
    with connection.cursor() as cursor:
        # The copies refer to each other as the originals do, so there is nothing to check.
        cursor.execute("SET session_replication_role = replica")
        for model in map(apps.get_model, TABLES):
            table, fields = model._meta.db_table, model._meta.concrete_fields
            columns = ", ".join(f'"{field.column}"' for field in fields)
            values = ", ".join(_copied(field.column, field.db_type(connection)) for field in fields)
            cursor.execute(
                f"INSERT INTO {table} ({columns}) SELECT {values} "  # noqa: S608
                f"FROM generate_series({first}, {last}) copy, original_{table}"
            )
            if model._meta.pk.db_type(connection) == "bigint":
                sequence = f"pg_get_serial_sequence('{table}', 'id')"
                cursor.execute(f"SELECT setval({sequence}, {(last + 1) * ID_STEP - ID_STEP // 5})")
        cursor.execute("RESET session_replication_role")
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
