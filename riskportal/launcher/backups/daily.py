"""The backup that each serving instance makes into its own data folder, and then test-restores."""

import logging
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from zipfile import ZipFile

import psycopg
from django.conf import settings
from django.db import connection

from riskportal.audit import erasure_log
from riskportal.data_admin.backup_status import BACKUP, TEST_RESTORE
from riskportal.launcher.backups import archive, safety_copies, scratch
from riskportal.launcher.command_line import PROJECT
from riskportal.launcher.errors import SetupError
from riskportal.launcher.locks import exclusively
from riskportal.launcher.postgres.installations import installations
from riskportal.web.models import TaskStatus

logger = logging.getLogger(__name__)

EVERY = timedelta(days=1)
FIRST_AFTER_SECONDS = 60
RETRY_AFTER_SECONDS = 60 * 60
STOP_GRACE_SECONDS = 5
# The file, the test restore's database, and that database's write-ahead log.
ROOM_NEEDED = 3
TESTED = ".tested.zip"


class Schedule:
    """Runs the backup as a process of its own, so that it takes no place from a request or job."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._not_before = time.monotonic() + FIRST_AFTER_SECONDS

    def keep_up(self) -> None:
        is_running = self._process is not None and self._process.poll() is None
        if is_running or time.monotonic() < self._not_before or not is_due():
            return
        self._not_before = time.monotonic() + RETRY_AFTER_SECONDS
        command = ["nice", sys.executable, "-m", "django", "backup", "--daily"]
        self._process = subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.DEVNULL)

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(STOP_GRACE_SECONDS)


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups", "daily")


def is_due() -> bool:
    day_ago = time.time() - EVERY.total_seconds()
    try:
        return settings.BACKUPS_KEPT > 0 and all(f.stat().st_mtime < day_ago for f in _files())
    except OSError:  # the backup then says what is wrong with the folder
        return True


def make_if_due(url: str) -> Path | None:
    """Records how it went for admins. A failure never deletes an earlier backup."""
    try:
        folder().parent.mkdir(mode=0o700, exist_ok=True)
        folder().mkdir(mode=0o700, exist_ok=True)
        with exclusively(folder()):
            return _make(url) if is_due() else None
    except (SetupError, OSError) as error:
        logger.exception("The daily backup failed")
        TaskStatus.failed(BACKUP, str(error))
        raise SetupError(str(error)) from error


def _make(url: str) -> Path:
    for abandoned in folder().glob("*.partial"):
        abandoned.unlink()
    erasure_log.add_to_folder(settings.DATA_DIR, erasure_log.in_database(url))
    safety_copies.prune(settings.DATA_DIR)  # the hourly job may run on another instance
    _check_room()
    file = folder() / archive.dated_name("riskportal")
    archive.write(file, url, settings.SECRET_KEY, settings.DATA_DIR)
    TaskStatus.failed(TEST_RESTORE, "Its test restore has not finished.")
    TaskStatus.succeeded(BACKUP)
    if problem := _try_restoring(file):
        logger.error("The daily backup did not pass a test restore")
        TaskStatus.failed(TEST_RESTORE, problem)
    else:
        file = file.rename(file.with_suffix(TESTED))
        TaskStatus.succeeded(TEST_RESTORE)
    _prune()
    return file


def _check_room() -> None:
    """Filling the disk would stop the site."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        needed = ROOM_NEEDED * cursor.fetchone()[0]
    if shutil.disk_usage(folder()).free < needed:
        raise SetupError(f"The data folder's disk needs {needed // 10**6:,} MB free.")


def _try_restoring(file: Path) -> str:
    """What went wrong, if anything. psql's own words could quote a row."""
    if not installations():
        return "It cannot be test-restored until PostgreSQL is installed on the server."
    try:
        manifest = archive.checked(file)
        with scratch.database(settings.DATA_DIR) as url, ZipFile(file) as backup:
            archive.load(backup, url, max(installations()))
            if archive.Manifest.of(url).migrations == manifest.migrations:
                return ""
    except (SetupError, OSError, psycopg.Error):
        logger.exception("A test restore failed")
    return "It failed its test restore. To see why, restore it into a new data folder."


def _prune() -> None:
    """The newest that is known to restore stays, however many have failed the test since."""
    files = _files()
    proven = [file for file in files if file.name.endswith(TESTED)][-1:]
    for file in files[: -settings.BACKUPS_KEPT]:
        if file not in proven:
            file.unlink()


def _files() -> list[Path]:
    return sorted(folder().glob("riskportal-*.zip"))
