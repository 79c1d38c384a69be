"""Backups made unasked, before a migration or a restore. They hold people who are later erased."""

import time
from datetime import timedelta
from pathlib import Path

from riskportal.launcher.backups import archive
from riskportal.launcher.console import report

FOLDER = "dumps"
KEPT_FOR = timedelta(days=14)


def make(data_folder: Path, before: str, url: str, secret_key: str) -> None:
    file = data_folder / FOLDER / archive.dated_name(f"before-{before}")
    file.parent.mkdir(mode=0o700, exist_ok=True)
    archive.write(file, url, secret_key, data_folder)
    report(f"The data as it was is kept for {KEPT_FOR.days} days in {file}")


def prune(data_folder: Path) -> None:
    for file in (data_folder / FOLDER).glob("*"):
        if file.is_file() and file.stat().st_mtime < time.time() - KEPT_FOR.total_seconds():
            file.unlink(missing_ok=True)
