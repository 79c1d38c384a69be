"""Open a data folder, and put its database and secret where the settings will read them."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

import psycopg
from psycopg.conninfo import conninfo_to_dict

from riskportal.launcher.command_line import program
from riskportal.launcher.console import report
from riskportal.launcher.errors import SetupError
from riskportal.launcher.locks import exclusively
from riskportal.launcher.postgres import embedded

SECRET_FILE = "secret_key"  # noqa: S105
PROBE = "riskportal probe"


@contextmanager
def open_deployment(folder: Path) -> Iterator[None]:
    make_folder(folder)
    # The secret is written after the database is made, so alone it marks a lost one.
    has_database = os.environ.get("DATABASE_URL") or embedded.cluster_in(folder).exists()
    if (folder / SECRET_FILE).exists() and not has_database:
        raise SetupError(
            f"{folder} has been used before, but holds no database. Set DATABASE_URL if it used "
            f"one, or bring back a backup with: {program()} restore FILE. To begin again with an "
            f"empty site, delete {folder / SECRET_FILE}."
        )
    with open_database(folder) as url:
        with exclusively(folder):
            os.environ["RISKPORTAL_SECRET_KEY"] = secret_key(folder, has_tables(url))
        os.environ["DATABASE_URL"] = url
        yield


@contextmanager
def open_database(folder: Path) -> Iterator[str]:
    report(f"Data folder: {folder}")
    make_folder(folder)
    if url := os.environ.get("DATABASE_URL"):
        yield url
    else:
        with embedded.running(cluster := embedded.cluster_in(folder)):
            yield cluster.url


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
        with psycopg.connect(
            database_url, connect_timeout=10, application_name=PROBE
        ) as connection:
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


def known_secret(folder: Path) -> str:
    if given := os.environ.get("RISKPORTAL_SECRET_KEY"):
        return given
    file = folder / SECRET_FILE
    return file.read_text().strip() if file.exists() else ""


def secret_key(folder: Path, database_in_use: bool) -> str:
    if key := known_secret(folder):
        return key
    if database_in_use:
        raise SetupError(
            f"The database is in use, but its secret key is missing from {folder / SECRET_FILE}. "
            "Restore that file from a backup, or set RISKPORTAL_SECRET_KEY. If it is lost, any "
            "new random value of 50 characters will do, but staff will have to set up their "
            "authenticator apps again, after signing in with a recovery code. For anyone whose "
            f"codes fail, use: {program()} recover EMAIL --second-factor"
        )
    store_secret(folder, key := secrets.token_urlsafe(48))
    return key


def store_secret(folder: Path, key: str) -> None:
    with NamedTemporaryFile("w", dir=folder, delete=False) as stream:
        stream.write(f"{key}\n")
        stream.flush()
        os.fsync(stream.fileno())
    Path(stream.name).replace(folder / SECRET_FILE)
