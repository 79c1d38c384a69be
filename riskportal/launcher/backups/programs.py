"""Runs PostgreSQL's own client programs, streaming to and from them."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from riskportal.launcher.errors import SetupError
from riskportal.launcher.postgres.installations import installations


@contextmanager
def running(
    program: str, url: str, major: int, *arguments: str, **streams: Any
) -> Iterator[subprocess.Popen[bytes]]:
    # The server's own version is preferred, since a newer pg_dump writes SQL that it cannot read.
    path = shutil.which(program, path=installations().get(major))
    if path is None:
        raise SetupError(f"Install {program}: apt-get install postgresql-client-{major}")
    options = conninfo_to_dict(url)
    # Any user of the machine can read a command line.
    password = {"PGPASSWORD": str(options.pop("password"))} if "password" in options else {}
    command = [path, "--no-password", "--dbname", make_conninfo("", **options), *arguments]
    with tempfile.TemporaryFile("w+") as errors:
        # If the program gives up, its own message says more than the broken pipe does.
        with (
            suppress(BrokenPipeError),
            subprocess.Popen(
                command, env=os.environ | password, stderr=errors, **streams
            ) as process,
        ):
            yield process
        if process.wait():
            errors.seek(0)
            raise SetupError(f"{program} failed, and nothing was changed:\n{errors.read().strip()}")
