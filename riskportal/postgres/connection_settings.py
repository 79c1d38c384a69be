from typing import Any

from psycopg.conninfo import conninfo_to_dict


def connection_settings(url: str) -> dict[str, Any]:
    """A Django DATABASES entry, read by libpq so that the URL means here what it means to psql."""
    options = conninfo_to_dict(url)
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": options.pop("dbname", ""),
        **{key.upper(): options.pop(key, "") for key in ("user", "password", "host", "port")},
        # A request waits `timeout` seconds for a connection before it gets the error page.
        "OPTIONS": options | {"pool": {"min_size": 1, "max_size": 8, "timeout": 5}},
        # The pool then replaces connections that a database restart has broken.
        "CONN_HEALTH_CHECKS": True,
    }
