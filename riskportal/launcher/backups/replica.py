"""A local copy of a database that pg_dump cannot be pointed at.

pg_dump empties its session's search path, and a pooler in transaction mode then hands that session
to the site, whose every query fails. It also refuses a server newer than itself.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
import psycopg
from django import db
from django.db.migrations.executor import MigrationExecutor
from psycopg import sql

from riskportal.launcher.backups import scratch
from riskportal.launcher.command_line import PROJECT
from riskportal.launcher.errors import SetupError
from riskportal.launcher.postgres.installations import installations

_TABLES = """
    SELECT relname, string_agg(quote_ident(attname), ', ' ORDER BY attnum)
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relpersistence = 'p'
        AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname
"""
_SEQUENCES = """
    SELECT sequencename, last_value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL
"""


def is_pooled(connection: psycopg.Connection) -> bool:
    """A pooler makes up the process id that it gives a client."""
    found = connection.execute("SELECT pg_backend_pid()").fetchone()
    return found != (connection.info.backend_pid,)


@contextmanager
def where_needed(url: str, data_folder: Path) -> Iterator[str]:
    """The address to dump: the database's own, or else a copy's."""
    with psycopg.connect(url) as source:
        pooled, major = is_pooled(source), source.info.server_version // 10_000
    newest = max(installations(), default=None)
    if not pooled and (newest is None or newest >= major):
        yield url
        return
    if newest is None:
        raise SetupError("A backup through a pooler needs PostgreSQL: apt-get install postgresql")
    with scratch.database(data_folder) as copy:
        try:
            _copy(url, copy)
        except (psycopg.Error, subprocess.CalledProcessError) as error:
            # Its text could quote a row.
            raise SetupError(f"The database was not copied ({type(error).__name__}).") from error
        yield copy


def _copy(url: str, copy_url: str) -> None:
    with (
        psycopg.connect(url, prepare_threshold=None) as source,
        psycopg.connect(copy_url) as target,
    ):
        source.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        source.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        applied = source.execute("SELECT app || '.' || name FROM django_migrations ORDER BY id")
        subprocess.run(
            [sys.executable, "-m", __name__, *(name for (name,) in applied)],
            cwd=PROJECT,
            env={"RISKPORTAL_SECRET_KEY": "unused", **os.environ, "DATABASE_URL": copy_url},
            capture_output=True,
            check=True,
        )
        target.execute("SET session_replication_role = replica")  # no triggers or key checks
        for name, columns in target.execute(_TABLES).fetchall():
            table = sql.Identifier(name)
            if target.execute(sql.SQL("SELECT 1 FROM {} LIMIT 1").format(table)).fetchone():
                target.execute(sql.SQL("DELETE FROM {}").format(table))  # what migrating added
            start = sql.SQL("COPY {} ({}) ").format(table, sql.SQL(columns))
            with (
                source.cursor().copy(start + sql.SQL("TO STDOUT")) as rows,
                target.cursor().copy(start + sql.SQL("FROM STDIN")) as written,
            ):
                for row in rows:
                    written.write(row)
        for sequence in source.execute(_SEQUENCES):
            target.execute("SELECT setval(to_regclass(quote_ident(%s)), %s)", sequence)


def _make_tables(migrations: list[str]) -> None:
    django.setup()
    executor = MigrationExecutor(db.connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in everything if str(step[0]) in migrations]
    if len(plan) < len(set(migrations)):
        sys.exit("The database is from a newer release.")
    executor.migrate(None, plan)


if __name__ == "__main__":
    _make_tables(sys.argv[1:])
