"""The database backend: Django's own for PostgreSQL, with a limit on how long a request waits.

Keep nothing in a database session between transactions, such as a temporary table, a SET or a
session's lock. Behind a pooler, the next transaction may be given another session.
"""

from typing import Any

from psycopg.conninfo import conninfo_to_dict

from riskportal.web.database.time_limits import TimeLimitedConnection

POOL = {
    "connection_class": TimeLimitedConnection,
    "min_size": 1,
    "max_size": 8,
    "max_idle": 30,
    # The seconds that a request waits for a connection before it is asked to try again. Less
    # would turn people away when a worker with few connections is merely busy.
    "timeout": 5,
    # Left to retry for minutes, the pool backs off so far that it outstays the outage.
    "reconnect_timeout": 2,
}
# A job has no time limit, so it needs TCP to notice that the server's machine has gone.
LIBPQ_DEFAULTS = {
    "connect_timeout": 5,
    "keepalives_idle": 30,
    "keepalives_interval": 10,
    "keepalives_count": 3,
    "tcp_user_timeout": 60_000,
}


def connection_settings(url: str) -> dict[str, Any]:
    """A Django DATABASES entry, read by libpq so that the URL means here what it means to psql."""
    options = conninfo_to_dict(url)
    return {
        "ENGINE": "riskportal.web.database",
        "NAME": options.pop("dbname", ""),
        **{key.upper(): options.pop(key, "") for key in ("user", "password", "host", "port")},
        "OPTIONS": {**LIBPQ_DEFAULTS, **options, "pool": dict(POOL)},
        # The pool then replaces connections that a database restart has broken.
        "CONN_HEALTH_CHECKS": True,
        "DISABLE_SERVER_SIDE_CURSORS": True,
    }
