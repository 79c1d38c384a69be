"""Starts the product, as `./run` does, in a throw-away data folder on loopback."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import django

from riskportal.launcher.command_line import PROJECT
from riskportal.launcher.postgres.embedded import cluster_in


@dataclass(frozen=True)
class Site:
    port: int
    pid: int
    folder: Path

    @property
    def database_url(self) -> str:
        return cluster_in(self.folder).url

    def join(self) -> None:
        """Set Django up in this process, on the site's database."""
        os.environ.update(
            DJANGO_SETTINGS_MODULE="riskportal.settings",
            RISKPORTAL_DATA=str(self.folder),
            RISKPORTAL_SECRET_KEY=(self.folder / "secret_key").read_text().strip(),
            DATABASE_URL=self.database_url,
        )
        django.setup()


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        [sys.executable, *command],
        cwd=PROJECT,
        env=environment,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def product() -> Iterator[Site]:
    own = ("RISKPORTAL_", "DATABASE_URL")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "data")
        environment["RISKPORTAL_DATA"] = str(folder)
        with running(["manage.py", "serve", "--port=0", "--workers=2"], environment) as server:
            lines = iter(server.stdout.readline, "")
            ports = (re.search(r"Serving at http://127.0.0.1:(\d+)", line) for line in lines)
            yield Site(int(next(filter(None, ports))[1]), server.pid, folder)
