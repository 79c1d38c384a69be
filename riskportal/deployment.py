"""Open a data folder, and put its database and secret where the settings will read them."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psycopg
from psycopg.conninfo import conninfo_to_dict

from riskportal.errors import SetupError
from riskportal.locks import exclusively
from riskportal.postgres import embedded
from riskportal.progress import report

SECRET_FILE = "secret_key"  # noqa: S105


@contextmanager
def open_deployment(folder: Path) -> Iterator[None]:
    report(f"Data folder: {folder}")
    make_folder(folder)
    with ExitStack() as stack:
        if not os.environ.get("DATABASE_URL"):
            cluster = embedded.cluster_in(folder)
            # The secret is written after the database is made, so alone it marks a lost one.
            if (folder / SECRET_FILE).exists() and not cluster.exists():
                raise SetupError(
                    f"{folder} has been used before, but holds no database. Set DATABASE_URL if "
                    f"it used one, or restore {cluster.folder} from a backup. To begin again "
                    f"with an empty site, delete {folder / SECRET_FILE}."
                )
            stack.enter_context(embedded.running(cluster))
            os.environ["DATABASE_URL"] = cluster.url
        with exclusively(folder):
            in_use = has_tables(os.environ["DATABASE_URL"])
            if not os.environ.get("RISKPORTAL_SECRET_KEY"):
                os.environ["RISKPORTAL_SECRET_KEY"] = secret_key(folder / SECRET_FILE, in_use)
        yield


def make_folder(folder: Path) -> None:
    remedy = "Set RISKPORTAL_DATA to a folder that you may write to."
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"Cannot make {folder}: {error.strerror}. {remedy}") from error
    if not os.access(folder, os.R_OK | os.W_OK | os.X_OK):
        raise SetupError(f"Cannot write to {folder}. {remedy}")


def has_tables(database_url: str) -> bool:
    if not database_url.startswith(("postgresql://", "postgres://")):
        raise SetupError("DATABASE_URL must start with postgresql://. No other database will do.")
    try:
        if not conninfo_to_dict(database_url).get("dbname"):
            raise SetupError("DATABASE_URL must end with the database's name.")
        with psycopg.connect(database_url, connect_timeout=10) as connection:
            found = connection.execute("SELECT to_regclass('django_migrations')").fetchone()
    except psycopg.ProgrammingError:
        # libpq's own message would quote the address, password included.
        raise SetupError(
            "DATABASE_URL must look like postgresql://user:password@host:5432/name, "
            "with any special characters percent-encoded."
        ) from None
    except psycopg.OperationalError as error:
        raise SetupError(f"Cannot reach the database at DATABASE_URL: {error}") from error
    return found != (None,)


def secret_key(file: Path, database_in_use: bool) -> str:
    if file.exists() and (stored := file.read_text().strip()):
        return stored
    if database_in_use:
        raise SetupError(
            f"The database is in use, but its secret key is missing from {file}. Restore that "
            "file from a backup, or set RISKPORTAL_SECRET_KEY. If it is lost, any new random "
            "value of 50 characters will do, but cookies and return codes that were issued "
            "before may stop working."
        )
    key = secrets.token_urlsafe(48)
    file.touch(mode=0o600)
    with file.open("w") as stream:
        stream.write(f"{key}\n")
        stream.flush()
        os.fsync(stream.fileno())
    return key
