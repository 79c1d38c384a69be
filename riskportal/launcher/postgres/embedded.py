"""The data folder's cluster, shared by every command that is running against that folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from riskportal.launcher.console import report
from riskportal.launcher.locks import exclusively, opened, try_lock
from riskportal.launcher.postgres.cluster import Cluster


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
