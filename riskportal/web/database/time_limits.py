"""Gives up on a database that has stopped answering.

PostgreSQL's statement_timeout cannot do this, since a hung server does not enforce it.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus

PAUSE_SECONDS = 1
CANCEL_SECONDS = 0.5

_limit: ContextVar[float | None] = ContextVar("database time limit", default=None)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """In this block, a statement that gets no answer in time raises OperationalError."""
    token = _limit.set(seconds)
    try:
        yield
    finally:
        _limit.reset(token)


class CircuitBreaker:
    """Once one wait has timed out, the requests queued behind it do not each wait too."""

    open_until = 0.0

    def trip(self) -> None:
        self.open_until = time.monotonic() + PAUSE_SECONDS

    def check(self) -> None:
        if _limit.get() and time.monotonic() < self.open_until:
            raise psycopg.OperationalError("The database has only just failed to answer")


circuit_breaker = CircuitBreaker()


class TimeLimitedConnection(psycopg.Connection[Any]):
    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        """Every exchange passes through here, including a commit and the pool's health check."""
        try:
            return super().wait(gen, interval, timeout or _limit.get())
        except psycopg.OperationalError:
            if self.info.transaction_status == TransactionStatus.ACTIVE:
                # Otherwise a statement that waits for a lock would keep its place, and run later.
                with suppress(psycopg.Error):
                    self.cancel_safe(timeout=CANCEL_SECONDS)
                self.pgconn.finish()
                circuit_breaker.trip()
            raise
