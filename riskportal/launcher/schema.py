"""Bring the database's tables up to date, keeping a way back."""

import os

import psycopg
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from riskportal.launcher.backups import safety_copies
from riskportal.launcher.console import report
from riskportal.launcher.postgres import embedded


def migrate_if_behind() -> None:
    # The lock is the database's, since instances that start together may share no disk.
    with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as holder:
        holder.execute("SELECT pg_advisory_lock(hashtext('riskportal migrations'))")
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            copy_embedded_database()
            report("Migrating the database")
            call_command("migrate", interactive=False, verbosity=0)


def copy_embedded_database() -> None:
    cluster = embedded.cluster_in_use(settings.DATA_DIR)
    if cluster and MigrationRecorder(connection).has_table():
        safety_copies.make(settings.DATA_DIR, "migration", cluster.url, settings.SECRET_KEY)
