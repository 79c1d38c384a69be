"""gunicorn, run inside the launching process so that the two cannot outlive each other."""

import gc
import logging
import os
import signal
import socket
import threading
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger

from riskportal.launcher.backups import daily
from riskportal.launcher.errors import SetupError
from riskportal.launcher.job_worker import JobWorker
from riskportal.launcher.locks import exclusively
from riskportal.launcher.postgres.cluster import Cluster

logger = logging.getLogger(__name__)

# Enough that some stay free while others wait for letters: see results.letters.MOST_WAITING.
THREADS_PER_WORKER = 32
STOP_SIGNALS = {signal.SIGINT, signal.SIGQUIT, signal.SIGTERM}


def serve(
    listener: socket.socket, workers: int, cluster: Cluster | None, announce: Callable[[], None]
) -> None:
    """Serve until a signal ends the process."""
    # A warning can quote a value, so it must pass through the log formatter too.
    logging.captureWarnings(True)
    lifeline = Lifeline()
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        # Browsers open spare connections and leave them idle, which would block a sync worker.
        "worker_class": "gthread",
        "threads": THREADS_PER_WORKER,
        "preload_app": True,
        # Longer than any request takes, yet an idle browser connection cannot hold up a stop.
        "graceful_timeout": 3,
        # Those who may say, in X-Forwarded-Proto, that a request came over TLS.
        "forwarded_allow_ips": ",".join(map(str, settings.PROXIES)) or "127.0.0.1,::1",
        "loglevel": "warning",
        "logger_class": SiteLogger,
        "control_socket_disable": True,
        "post_fork": lambda arbiter, worker: lifeline.hold(),
        "post_worker_init": lambda worker: signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS),
        "when_ready": lambda arbiter: announce(),
    }
    Supervisor(Application(options), cluster, lifeline).run()


class Application(BaseApplication):  # type: ignore[misc]
    def __init__(self, options: dict[str, Any]) -> None:
        self.options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIHandler:
        application = get_wsgi_application()
        # Import every view before forking, and spare each worker from scanning it all for garbage.
        get_resolver().reverse_dict  # noqa: B018
        gc.freeze()
        return application


class Supervisor(Arbiter):  # type: ignore[misc]
    """Keeps the embedded database, the job worker and backups going, beside the web workers."""

    def __init__(
        self, application: Application, cluster: Cluster | None, lifeline: "Lifeline"
    ) -> None:
        super().__init__(application)
        self.lifeline = lifeline
        self.job_worker = JobWorker()
        self.daily_backup = daily.Schedule()
        self.cluster = cluster
        self.under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN

    def manage_workers(self) -> None:
        super().manage_workers()
        if self.cluster and not (self.cluster.is_alive() and self.cluster.has_socket()):
            logger.error("The database has stopped or lost its socket; starting it again")
            self.job_worker.kill()
            try:
                with exclusively(settings.DATA_DIR):
                    self.cluster.start()
            except (SetupError, OSError):
                logger.exception("The database did not start; see postgres.log in the data folder")
                return
            # New workers: the pools of the old would pause after each broken connection.
            self.reload()
        self.job_worker.keep_running(after_fork=self.leave_the_web_server)
        self.daily_backup.keep_up()

    def leave_the_web_server(self) -> None:
        self.lifeline.hold()
        for listener in self.LISTENERS:
            listener.close()

    def stop(self, graceful: bool = True) -> None:
        super().stop(graceful)
        self.job_worker.stop()
        self.daily_backup.stop()

    def spawn_worker(self) -> Any:
        # A new worker would lose a signal that came before it had set its own handlers.
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            return super().spawn_worker()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    def handle_hup(self) -> None:
        # gunicorn would reload, and so stay up unseen after its terminal has closed.
        if not self.under_nohup:
            self.handle_term()


class SiteLogger(Logger):  # type: ignore[misc]
    """Sends gunicorn's lines, which can quote a request, through the site's own formatter."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.propagate = True


class Lifeline:
    """A pipe that closes when the launcher dies, so that its workers free the port at once."""

    def __init__(self) -> None:
        self.read_end, self.write_end = os.pipe()

    def hold(self) -> None:
        os.close(self.write_end)
        threading.Thread(target=self._exit_when_closed, daemon=True).start()

    def _exit_when_closed(self) -> None:
        os.read(self.read_end, 1)
        os._exit(1)
