"""Runs a statement that PostgreSQL plans once for each connection, and not at every use."""

from collections.abc import Sequence
from typing import Any

from django.db import connection


def run_prepared(sql: str, values: Sequence[Any]) -> tuple[Any, ...] | None:
    """Returns the first row, if there is one. Django's own cursors cannot prepare anything."""
    connection.ensure_connection()
    session, driver = connection.connection, connection.Database  # type: ignore[attr-defined]
    wrap = connection.make_debug_cursor if connection.queries_logged else connection.make_cursor
    # Left on, psycopg would keep the text of the ORM's recent queries, values and all.
    session.prepare_threshold = 0
    try:
        with wrap(driver.Cursor(session)) as cursor:
            cursor.execute(sql, values)
            return cursor.fetchone() if cursor.rownumber is not None else None
    finally:
        session.prepare_threshold = None
