"""Puts a backup into a deployment, which may be new, damaged or in use."""

import os
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import psycopg

from riskportal.launcher import deployment
from riskportal.launcher.backups import archive, programs, safety_copies
from riskportal.launcher.console import report
from riskportal.launcher.errors import SetupError
from riskportal.launcher.locks import exclusively

# Our own probe can still be listed for a moment after it has hung up.
_OTHER_USERS = """
    SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
    AND pid <> pg_backend_pid() AND backend_type = 'client backend' AND application_name <> %s
"""
# Quiet and terse, because an error's detail would quote a row.
_PSQL_OPTIONS = ("--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse")


def restore(file: Path, folder: Path, *, replace: bool) -> None:
    manifest = archive.checked(file)
    with deployment.open_database(folder) as url, exclusively(folder), ZipFile(file) as backup:
        in_use = deployment.has_tables(url)
        major = _check_target(url, manifest)
        if in_use and not replace:
            raise SetupError(
                "This database already holds a site, so nothing was changed. To replace it, add "
                "--replace. To keep both, set RISKPORTAL_DATA or DATABASE_URL to a new place."
            )
        key = backup.read(archive.KEY).decode()
        if in_use:
            safety_copies.make(folder, "restore", url, deployment.known_secret(folder) or key)
        _load(backup, url, major, empty_first=in_use)
        deployment.store_secret(folder, key)
    report(f"Restored the backup of {manifest.made_at}.")
    if os.environ.get("RISKPORTAL_SECRET_KEY", key) != key:
        report(
            "RISKPORTAL_SECRET_KEY is not the backup's key. Unset it, or set it to the one in "
            f"{folder / deployment.SECRET_FILE}."
        )


def _check_target(url: str, manifest: archive.Manifest) -> int:
    with psycopg.connect(url) as connection:
        major = archive.major_version(connection)
        if connection.execute(_OTHER_USERS, [deployment.PROBE]).fetchone():
            raise SetupError("The database is being used. Stop every server, then restore.")
    if manifest.postgres > major:
        raise SetupError(
            f"The backup needs PostgreSQL {manifest.postgres} or later, and this is {major}. "
            "Nothing was changed."
        )
    return major


def _load(backup: ZipFile, url: str, major: int, *, empty_first: bool) -> None:
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    with (
        programs.running("psql", url, major, *_PSQL_OPTIONS, **streams) as psql,
        backup.open(archive.SQL) as sql,
    ):
        assert psql.stdin  # noqa: S101
        # psql's --single-transaction would commit half a backup if this process were killed.
        psql.stdin.write(b"SET client_min_messages = warning; BEGIN;\n")
        if empty_first:
            psql.stdin.write(b"DROP SCHEMA public CASCADE; CREATE SCHEMA public;\n")
        shutil.copyfileobj(sql, psql.stdin)
        psql.stdin.write(b"COMMIT;\n")
