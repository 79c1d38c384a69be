"""A throw-away database in the data folder, for trying a backup or for making one."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from riskportal.launcher.locks import exclusively
from riskportal.launcher.postgres.cluster import Cluster


@contextmanager
def database(data_folder: Path) -> Iterator[str]:
    folder = data_folder / "scratch"
    folder.mkdir(mode=0o700, exist_ok=True)
    with exclusively(folder):
        _remove(Cluster(folder / "postgres"))  # left by a process that was killed
        cluster = Cluster(folder / "postgres", durable=False)
        try:
            cluster.create()
            cluster.start()
            yield cluster.url
        finally:
            _remove(cluster)


def _remove(cluster: Cluster) -> None:
    if cluster.exists():
        cluster.stop()
        shutil.rmtree(cluster.folder)
    cluster.log.unlink(missing_ok=True)
