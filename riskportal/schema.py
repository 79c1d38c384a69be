"""Bring the database's tables up to date, keeping a way back."""

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from riskportal.locks import exclusively
from riskportal.postgres import embedded
from riskportal.progress import report


def migrate_if_behind() -> None:
    with exclusively(settings.DATA_DIR):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            dump_embedded_database()
            report("Migrating the database")
            call_command("migrate", interactive=False, verbosity=0)


def dump_embedded_database() -> None:
    cluster = embedded.cluster_in_use(settings.DATA_DIR)
    if cluster and MigrationRecorder(connection).has_table():
        report(f"Dumped the database to {embedded.dump(cluster)}")
