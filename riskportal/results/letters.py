"""Prints a template as a PDF, in a way that cannot hold up people who are answering questions.

Printing takes a hundred times as long as a question. So each worker hands it to a process of low
priority, and lets only some of its threads wait for that.
"""

import json
import subprocess
import sys
import threading
from typing import Any

from django.conf import settings
from django.db import connection
from django.template.loader import render_to_string

from riskportal.web.outages import BusyError

MOST_WAITING = 12
STYLES = settings.BASE_DIR / "templates" / "letters"


class _PdfWorker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = threading.Lock()
        self._places = threading.BoundedSemaphore(MOST_WAITING)

    def print(self, **job: object) -> bytes:
        if not self._places.acquire(blocking=False):
            raise BusyError
        try:
            with self._turn:
                return self._exchange(json.dumps(job).encode() + b"\n")
        finally:
            self._places.release()

    def _exchange(self, job: bytes) -> bytes:
        if self._process is None or self._process.poll() is not None:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "riskportal.results.pdf_worker"],
                cwd=settings.BASE_DIR,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # a traceback could quote the letter
            )
        jobs, letters = self._process.stdin, self._process.stdout
        assert jobs and letters  # noqa: S101, PT018
        jobs.write(job)
        jobs.flush()
        length = int(letters.readline() or 0)
        pdf = letters.read(length)
        if not length or len(pdf) < length:
            self._process.wait()
            raise ChildProcessError("The letter was not printed")
        return pdf


_worker = _PdfWorker()


def letter_source(template: str, context: dict[str, Any]) -> str:
    return render_to_string(template, {"service": settings.SERVICE, **context})


def print_letter(template: str, context: dict[str, Any], *, large: bool = False) -> bytes:
    source = letter_source(template, context)
    if not connection.in_atomic_block:
        connection.close()  # back to the pool, for the length of the wait
    return _worker.print(source=source, styles=str(STYLES), large=large)
