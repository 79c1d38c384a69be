"""Bring the database's tables up to date, keeping a way back."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from psycopg.errors import InsufficientPrivilege, InvalidSchemaName

from riskportal.audit import erasure_log
from riskportal.launcher.backups import safety_copies
from riskportal.launcher.console import report
from riskportal.launcher.errors import SetupError
from riskportal.launcher.postgres import embedded
from riskportal.web.database.locks import advisory_lock


@contextmanager
def migrating() -> Iterator[None]:
    # The lock is the database's, since instances that start together may share no disk.
    with advisory_lock("riskportal migrations"):
        try:
            yield
        except DatabaseError as error:
            # Django wraps a failure to make its own table in a second exception.
            cause = error.__cause__ or (error.__context__ and error.__context__.__cause__)
            if not isinstance(cause, InsufficientPrivilege | InvalidSchemaName):
                raise
            role = connection.connection.info.user
            raise SetupError(
                f"The role in DATABASE_URL may not set up the site: {cause.diag.message_primary}. "
                "It must own the site's tables and be able to make more. Ask the database's owner "
                f'to run: GRANT USAGE, CREATE ON SCHEMA public TO "{role}";'
            ) from error


def migrate_if_behind() -> None:
    with migrating():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            copy_database()
            report("Migrating the database")
            call_command("migrate", interactive=False, verbosity=0)


def copy_database() -> None:
    is_backed_up_here = settings.BACKUPS_KEPT or embedded.cluster_in_use(settings.DATA_DIR)
    if is_backed_up_here and MigrationRecorder(connection).applied_migrations():
        url = os.environ["DATABASE_URL"]
        safety_copies.make(settings.DATA_DIR, "migration", url, settings.SECRET_KEY)


def repeat_erasures() -> None:
    """Those in the data folder's record that the database lacks, as it does after a restore."""
    # Models load only once Django is set up.
    from riskportal.data_admin.rights import ended_access, erasure

    entries = erasure_log.in_folder(settings.DATA_DIR)
    if count := ended_access.repeat(entries):
        report(f"Removals of staff and API tokens that have been repeated: {count}.")
    if count := erasure.repeat(entries):
        report(f"Erasures and withdrawals from research that have been repeated: {count}.")
