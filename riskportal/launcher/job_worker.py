"""The process that runs background jobs, forked from the launcher and kept alive by it."""

import logging
import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from django.db import connection
from procrastinate import App, PsycopgConnector
from procrastinate.contrib.django import connector_params

from questionnaires.middleware import adjust_jobs
from riskportal.web.jobs import app
from riskportal.web.site import job_middleware

logger = logging.getLogger(__name__)

# Several at once, so that a long export does not hold up an alert.
CONCURRENCY = 4
POLL_SECONDS = 0.5
STALLED_AFTER_SECONDS = 60
RESTART_PAUSE_SECONDS = 2
STOP_GRACE_SECONDS = 1.5
# The launcher's handlers must not run in the child.
SIGNALS = {signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGCHLD}


def add_middleware(queue: App) -> None:
    """After the queue's own, which gives each job's connection back to the pool."""
    queue.worker_defaults["task_middleware"].extend([job_middleware, adjust_jobs])


class JobWorker:
    def __init__(self) -> None:
        self.pid: int | None = None
        self.next_start = 0.0

    def keep_running(self, after_fork: Callable[[], None]) -> None:
        if self._is_alive() or time.monotonic() < self.next_start:
            return
        self.next_start = time.monotonic() + RESTART_PAUSE_SECONDS
        signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS)
        self.pid = os.fork()
        if self.pid == 0:
            _work(after_fork)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, SIGNALS)

    def stop(self) -> None:
        """Let short jobs finish. A longer one is found stalled later, and run again."""
        self._send(signal.SIGTERM)
        give_up = time.monotonic() + STOP_GRACE_SECONDS
        while self._is_alive() and time.monotonic() < give_up:
            time.sleep(0.02)
        self.kill()

    def kill(self) -> None:
        self._send(signal.SIGKILL)
        while self._is_alive():
            time.sleep(0.01)

    def _send(self, number: signal.Signals) -> None:
        if self._is_alive() and self.pid:
            os.kill(self.pid, number)

    def _is_alive(self) -> bool:
        # gunicorn reaps every child, so this one may be gone without a trace.
        with suppress(ChildProcessError):
            if self.pid and os.waitpid(self.pid, os.WNOHANG)[0] == 0:
                return True
        self.pid = None
        return False


def _work(after_fork: Callable[[], None]) -> NoReturn:
    try:
        after_fork()
        for number in SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, SIGNALS)
        connector = PsycopgConnector(kwargs=connector_params(), min_size=1, max_size=1)
        connection.settings_dict["OPTIONS"]["pool"]["max_size"] = CONCURRENCY
        add_middleware(app)
        with app.replace_connector(connector):
            app.run_worker(
                concurrency=CONCURRENCY,
                # LISTEN takes a connection of its own, and hears nothing through a pooler.
                listen_notify=False,
                fetch_job_polling_interval=POLL_SECONDS,
                delete_jobs="successful",
                stalled_worker_timeout=STALLED_AFTER_SECONDS,
            )
    except Exception:
        logger.exception("The background worker has stopped, and will be started again")
    finally:
        # Returning would run the launcher's own clean-up, which stops the database.
        os._exit(0)
