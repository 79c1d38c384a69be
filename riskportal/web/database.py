from typing import Any

from psycopg.conninfo import conninfo_to_dict

POOL = {
    "min_size": 1,
    "max_size": 8,
    # The seconds that a request waits for a connection before it is asked to try again.
    "timeout": 2,
    # Left to retry for minutes, the pool backs off so far that it outstays the outage.
    "reconnect_timeout": 2,
}


def connection_settings(url: str) -> dict[str, Any]:
    """A Django DATABASES entry, read by libpq so that the URL means here what it means to psql."""
    options = conninfo_to_dict(url)
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": options.pop("dbname", ""),
        **{key.upper(): options.pop(key, "") for key in ("user", "password", "host", "port")},
        "OPTIONS": options | {"pool": POOL},
        # The pool then replaces connections that a database restart has broken.
        "CONN_HEALTH_CHECKS": True,
    }
