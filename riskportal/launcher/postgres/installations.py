"""Find the PostgreSQL server programs, which Debian and Homebrew keep off PATH."""

import re
import shutil
import subprocess
from pathlib import Path

OLDEST_SUPPORTED = 14  # by Django 5.2
PACKAGED_SERVERS = (
    "usr/lib/postgresql/*/bin/postgres",
    "usr/pgsql-*/bin/postgres",
    "opt/homebrew/opt/postgresql@*/bin/postgres",
    "usr/local/opt/postgresql@*/bin/postgres",
)


def installations() -> dict[int, Path]:
    """The folder of programs for each supported major version on this machine."""
    on_path = shutil.which("postgres")
    servers = [Path(on_path).resolve()] if on_path else []
    servers += [server for pattern in PACKAGED_SERVERS for server in Path("/").glob(pattern)]
    found = {major_version(server): server.parent for server in servers}
    return {major: folder for major, folder in found.items() if major >= OLDEST_SUPPORTED}


def major_version(server: Path) -> int:
    banner = subprocess.run([server, "--version"], capture_output=True, text=True, check=True)
    return int(re.findall(r"\d+", banner.stdout)[0])
