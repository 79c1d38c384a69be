"""The backup file: a zip, whose checksums show damage, of plain SQL, the key and a manifest."""

import json
import os
import shutil
import subprocess
import tempfile
import zlib
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from pkgutil import iter_modules
from typing import Self
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import psycopg
from django.db.migrations.loader import MigrationLoader
from procrastinate.contrib.django import migrations as queue_migrations

from riskportal.audit import erasure_log
from riskportal.launcher.backups import programs, replica
from riskportal.launcher.errors import SetupError

FORMAT = 1
MANIFEST, KEY, SQL, ERASURES = "manifest.json", "secret_key", "database.sql", "erasures.jsonl"
DUMP_OPTIONS = (
    "--no-owner",
    "--no-privileges",
    "--no-comments",  # only its owner may comment on the schema
    "--no-unlogged-table-data",
    "--exclude-table=scratch_*",
)
# Quiet and terse, because an error's detail would quote a row.
_PSQL_OPTIONS = ("--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse")


@dataclass(frozen=True)
class Manifest:
    format: int
    made_at: str
    postgres: int
    migrations: list[str]

    @classmethod
    def of(cls, url: str) -> Self:
        with psycopg.connect(url) as connection:
            applied = connection.execute("SELECT app, name FROM django_migrations").fetchall()
            return cls(
                format=FORMAT,
                made_at=f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
                postgres=major_version(connection),
                migrations=sorted(f"{app}.{name}" for app, name in applied),
            )

    def is_from_a_newer_release(self) -> bool:
        known = {f"{app}.{name}" for app, name in MigrationLoader(None).disk_migrations}
        # The queue's app is not installed until there is a database to give it.
        queue = iter_modules(queue_migrations.__path__)
        known |= {f"procrastinate.{module.name}" for module in queue}
        return self.format > FORMAT or not known.issuperset(self.migrations)


def major_version(connection: psycopg.Connection) -> int:
    return connection.info.server_version // 10_000


def dated_name(prefix: str) -> str:
    return f"{prefix}-{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}.zip"


def write(file: Path, url: str, secret_key: str, data_folder: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    if file.exists():
        raise SetupError(f"{file} exists already. Choose another name.")
    try:
        with (
            tempfile.NamedTemporaryFile(dir=file.parent, suffix=".partial") as partial,
            replica.where_needed(url, data_folder) as source,
        ):
            manifest = Manifest.of(source)
            with ZipFile(partial, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                archive.writestr(MANIFEST, json.dumps(asdict(manifest), indent=1))
                archive.writestr(KEY, secret_key)
                archive.writestr(ERASURES, erasure_log.as_text(erasure_log.in_database(source)))
                _add_database(archive, source, manifest.postgres)
            partial.flush()
            os.fsync(partial.fileno())
            # Unlike a rename, a link never replaces a file.
            file.hardlink_to(partial.name)
    except OSError as error:
        raise SetupError(f"Cannot write {file}: {error.strerror}.") from error


def erasures_in(file: Path) -> erasure_log.Entries:
    """None from a damaged file, or from a release that kept no record."""
    try:
        with ZipFile(file) as archive:
            return erasure_log.parse(archive.read(ERASURES).decode())
    except (OSError, BadZipFile, zlib.error, EOFError, KeyError):
        return {}


def load(backup: ZipFile, url: str, major: int, first: str = "") -> None:
    """Run the SQL in `first`, then the backup's, as one transaction."""
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    with (
        programs.running("psql", url, major, *_PSQL_OPTIONS, **streams) as psql,
        backup.open(SQL) as sql,
    ):
        assert psql.stdin  # noqa: S101
        # psql's --single-transaction would commit half a backup if this process were killed.
        psql.stdin.write(f"BEGIN; SET client_min_messages = warning; {first}\n".encode())
        shutil.copyfileobj(sql, psql.stdin)
        # A pooler would otherwise pass the backup's settings on to the site.
        psql.stdin.write(b"RESET ALL; COMMIT;\n")


def _add_database(archive: ZipFile, url: str, major: int) -> None:
    with (
        programs.running("pg_dump", url, major, *DUMP_OPTIONS, stdout=subprocess.PIPE) as dump,
        archive.open(SQL, "w", force_zip64=True) as sql,
    ):
        assert dump.stdout  # noqa: S101
        shutil.copyfileobj(dump.stdout, sql)


def checked(file: Path) -> Manifest:
    """Read all of a backup, and refuse it unless this release can restore it."""
    try:
        with ZipFile(file) as archive:
            if archive.testzip() or {KEY, SQL} - set(archive.namelist()):
                raise BadZipFile
            manifest = Manifest(**json.loads(archive.read(MANIFEST)))
    except OSError as error:
        raise SetupError(f"Cannot read {file}: {error.strerror}.") from error
    except (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, TypeError, ValueError):
        raise SetupError(f"{file} is damaged, or is not a backup. Nothing was changed.") from None
    if manifest.is_from_a_newer_release():
        raise SetupError(f"{file} is from a newer release: upgrade first. Nothing was changed.")
    return manifest
