"""Lets Django empty the test database, which the audit log's trigger would refuse."""

import pytest
from django.db import connection


@pytest.fixture(scope="session", autouse=True)
def flush_the_audit_log_and_the_queue():
    operations = type(connection.ops)
    usual = operations.sql_flush

    def sql_flush(*args, **kwargs):
        return [
            "ALTER TABLE audit_entry DISABLE TRIGGER append_only",
            *usual(*args, **kwargs),
            "ALTER TABLE audit_entry ENABLE ALWAYS TRIGGER append_only",
            # Django does not manage the queue's tables, so it would leave them full.
            "TRUNCATE procrastinate_jobs CASCADE",
        ]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(operations, "sql_flush", sql_flush)
        yield
