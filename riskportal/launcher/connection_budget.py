"""Shares out the database connections that one instance may hold."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from riskportal.launcher.errors import SetupError

VARIABLE = "RISKPORTAL_DATABASE_CONNECTIONS"
# PgBouncer's default pool. Four such instances fit PostgreSQL's default of 100.
SHARED_DATABASE = 20
EMBEDDED_DATABASE = 72
# The queue and four jobs, and three for a release's lock, a backup or another command.
RESERVED = 8
FEWEST_A_WORKER, MOST_A_WORKER = 3, 8
MOST_DEFAULT_WORKERS = 8


@dataclass(frozen=True)
class ConnectionBudget:
    workers: int
    per_worker: int

    @classmethod
    def share(cls, environ: Mapping[str, str], workers: int | None, *, is_embedded: bool) -> Self:
        default = EMBEDDED_DATABASE if is_embedded else SHARED_DATABASE
        given = environ.get(VARIABLE, "").strip()
        if workers and not given:
            default = max(default, RESERVED + workers * FEWEST_A_WORKER)
        needed = RESERVED + (workers or 1) * FEWEST_A_WORKER
        if given and not (given.isdecimal() and int(given) >= needed):
            raise SetupError(f"{VARIABLE} must be a whole number of at least {needed}.")
        for_web = int(given or default) - RESERVED
        workers = workers or min(
            max(os.cpu_count() or 2, 2), MOST_DEFAULT_WORKERS, for_web // FEWEST_A_WORKER
        )
        return cls(workers, min(for_web // workers, MOST_A_WORKER))
