"""A process of low priority that prints PDFs, and is replaced if it dies or hangs."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

NICENESS = 10
PATIENCE_SECONDS = 60


class PrintingError(Exception):
    """The process hung, or died twice."""


class PdfWorker:
    def __init__(self) -> None:
        self.pid = 0
        self._executor: ProcessPoolExecutor | None = None
        self._turn = threading.Lock()

    def print(
        self, source: str, styles: str, *, paper: str = "A4", large: bool = False, letters: int = 1
    ) -> bytes:
        with self._turn:
            for _ in range(2):
                try:
                    job = self._running().submit(_print, source, styles, paper, large, letters)
                    return job.result(PATIENCE_SECONDS)
                except TimeoutError:
                    os.kill(self.pid, signal.SIGKILL)
                    self._executor = None
                    break
                except BrokenProcessPool:
                    self._executor = None
        raise PrintingError

    def _running(self) -> ProcessPoolExecutor:
        if self._executor is None:
            # A fork would copy the web worker's sockets, and any lock that a thread was holding.
            self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin)
            self.pid = self._executor.submit(os.getpid).result()
        return self._executor


def _begin() -> None:
    os.nice(NICENESS)
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())  # a warning could quote a letter
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _print(source: str, styles: str, paper: str, large: bool, letters: int) -> bytes:
    from riskportal.results.pdf import print_pdf

    return print_pdf(source, styles, paper=paper, large=large, letters=letters)
