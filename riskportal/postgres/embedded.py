"""The data folder's cluster, shared by every command that is running against that folder."""

import fcntl
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from riskportal.errors import SetupError
from riskportal.locks import exclusively, opened, try_lock
from riskportal.postgres.cluster import Cluster
from riskportal.progress import report


def cluster_in(data_folder: Path) -> Cluster:
    return Cluster(data_folder / "postgres")


def cluster_in_use(data_folder: Path) -> Cluster | None:
    """The data folder's cluster, unless DATABASE_URL leads somewhere else."""
    cluster = cluster_in(data_folder)
    return cluster if cluster.exists() and cluster.url == os.environ["DATABASE_URL"] else None


@contextmanager
def running(cluster: Cluster) -> Iterator[None]:
    """Keep the cluster up inside the block. The last command to leave stops it."""
    users = cluster.folder.with_suffix(".lock")
    users.touch()
    launcher = os.getpid()
    with opened(users) as descriptor:
        fcntl.flock(descriptor, fcntl.LOCK_SH)
        try:
            with exclusively(cluster.folder.parent):
                if not cluster.exists():
                    report("Creating the database")
                    cluster.create()
                cluster.start()
            yield
        finally:
            # A forked web worker unwinds through here too when it exits.
            if os.getpid() == launcher:
                fcntl.flock(descriptor, fcntl.LOCK_UN)
                if try_lock(descriptor) and cluster.exists():
                    cluster.stop()


def dump(cluster: Cluster) -> Path:
    dumps = cluster.folder.parent / "dumps"
    dumps.mkdir(mode=0o700, exist_ok=True)
    partial = dumps / "partial"
    finished = subprocess.run(
        [cluster.programs / "pg_dump", "--format=custom", "--file", partial, cluster.url],
        capture_output=True,
        text=True,
        check=False,
    )
    if finished.returncode:
        raise SetupError(
            f"The database could not be dumped, so it was not migrated:\n{finished.stderr.strip()}"
        )
    return partial.rename(dumps / f"before-migration-{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}.dump")
