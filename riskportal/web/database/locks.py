from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.db import connection


@contextmanager
def advisory_lock(name: str) -> Iterator[None]:
    """One holder at a time across every instance. The lock goes if this process dies.

    A transaction of its own holds it, because a pooler would pass a session's lock to others.
    """
    with psycopg.connect(**connection.get_connection_params()) as holder:
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        holder.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [name])
        yield
