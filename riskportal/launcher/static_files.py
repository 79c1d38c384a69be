"""Collect static files into the data folder, but only when they have changed."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command

from riskportal.launcher.console import report
from riskportal.launcher.locks import exclusively


def collect_if_changed() -> None:
    stamp = settings.DATA_DIR / "static.sha256"
    with exclusively(settings.DATA_DIR):
        current = fingerprint()
        if Path(settings.STATIC_ROOT).exists() and stamp.exists() and stamp.read_text() == current:
            return
        report("Compressing static files")
        stamp.unlink(missing_ok=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(current)


def fingerprint() -> str:
    digest = hashlib.sha256()
    sources = [source for finder in get_finders() for source in finder.list([])]
    for name, storage in sorted(sources, key=lambda source: source[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
