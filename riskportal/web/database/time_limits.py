"""Gives up on a database that has stopped answering.

PostgreSQL's statement_timeout cannot do this, since a hung server does not enforce it, and psycopg
has no timeout for a statement. So a watchdog thread shuts the socket of any that is overdue.
"""

import os
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import psycopg
from django import db

PAUSE_SECONDS = 1
CANCEL_SECONDS = 0.5
WATCH_SECONDS = 0.2

_limit: ContextVar[float | None] = ContextVar("database time limit", default=None)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """In this block, a statement that gets no answer in time raises OperationalError."""
    token = _limit.set(seconds)
    try:
        with db.connection.execute_wrapper(_watch_statement):
            yield
    finally:
        _limit.reset(token)


def _watch_statement(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    with _watched(context["cursor"].connection):
        return execute(sql, params, many, context)


class TimeLimitedConnection(psycopg.Connection[Any]):
    """Limits what Django's execute wrappers do not see."""

    def execute(self, *args: Any, **kwargs: Any) -> Any:
        with _watched(self):  # the pool's health check
            return super().execute(*args, **kwargs)

    def commit(self) -> None:
        with _watched(self):
            super().commit()

    def rollback(self) -> None:
        with _watched(self):
            super().rollback()


class CircuitBreaker:
    """Once one wait has timed out, the requests queued behind it do not each wait too."""

    open_until = 0.0

    def trip(self) -> None:
        self.open_until = time.monotonic() + PAUSE_SECONDS

    def check(self) -> None:
        if _limit.get() and time.monotonic() < self.open_until:
            raise psycopg.OperationalError("The database has only just failed to answer")


circuit_breaker = CircuitBreaker()


@dataclass(eq=False)
class _Wait:
    connection: psycopg.Connection[Any]
    deadline: float
    # Held while giving up, so that the connection cannot pass to another request meanwhile.
    lock: threading.Lock = field(default_factory=threading.Lock)


_waits: set[_Wait] = set()


@contextmanager
def _watched(connection: psycopg.Connection[Any]) -> Iterator[None]:
    wait = _Wait(connection, time.monotonic() + (_limit.get() or 0))
    if _limit.get():
        _start_watchdog(os.getpid())
        _waits.add(wait)
    try:
        yield
    finally:
        with wait.lock:
            _waits.discard(wait)


@cache
def _start_watchdog(pid: int) -> None:
    """Once in each process, since a thread does not survive a fork."""
    threading.Thread(target=_watch, name="database watchdog", daemon=True).start()


def _watch() -> None:
    while True:
        time.sleep(WATCH_SECONDS)
        for wait in _waits.copy():
            if wait.deadline < time.monotonic():
                threading.Thread(target=_give_up, args=[wait], daemon=True).start()


def _give_up(wait: _Wait) -> None:
    with wait.lock, suppress(psycopg.Error, OSError):
        if wait not in _waits:
            return
        _waits.remove(wait)
        circuit_breaker.trip()
        with socket.socket(fileno=os.dup(wait.connection.fileno())) as link:
            # Otherwise a statement that waits for a lock would keep its place, and run later.
            with suppress(psycopg.Error):
                wait.connection.cancel_safe(timeout=CANCEL_SECONDS)
            link.shutdown(socket.SHUT_RDWR)
