"""Create, start and stop one cluster, reachable only through a private Unix socket."""

import hashlib
import os
import pwd
import shutil
import stat
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote

from psycopg import pq

from riskportal.errors import SetupError
from riskportal.postgres.installations import OLDEST_SUPPORTED, installations

NAME = "riskportal"
PORT = 5432  # only names the socket file
START_SECONDS = 120  # long enough to replay the write-ahead log after a crash
RETRY_SECONDS = 5  # long enough for the backends of a killed server to notice and exit
SETTINGS = {
    "listen_addresses": "",
    "port": PORT,
    # An ERROR's text, its DETAIL and its statement can each quote a row. This setting ranks
    # LOG above ERROR, so it keeps start-up, recovery and FATAL lines and drops every ERROR.
    "log_min_messages": "log",
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_checkpoints": "off",
}


class Cluster:
    def __init__(self, folder: Path, *, durable: bool = True) -> None:
        self.folder = folder
        self.log = folder.with_suffix(".log")
        self.durable = durable
        self.owner = server_account()
        self.server: subprocess.Popen[bytes] | None = None

    @cached_property
    def programs(self) -> Path:
        """The programs of the version that wrote the cluster, or the newest for a new one."""
        installed = installations()
        if self.exists():
            major = int((self.folder / "PG_VERSION").read_text())
            if major not in installed:
                raise SetupError(
                    f"The database in {self.folder} was written by PostgreSQL {major}, which is "
                    f"not installed. Install it (apt-get install postgresql-{major}, or brew "
                    f"install postgresql@{major}) and start again. docs/running.md explains how "
                    "to move to a newer version."
                )
            return installed[major]
        if not installed:
            raise SetupError(
                f"Install PostgreSQL {OLDEST_SUPPORTED} or later, or set DATABASE_URL."
            )
        return installed[max(installed)]

    @property
    def socket_folder(self) -> Path:
        # A socket's path is limited to about 100 bytes, which the data folder or TMPDIR may
        # exceed. The inode gives every command the same short name, and a copied folder another.
        identity = self.folder.stat()
        digest = hashlib.sha256(f"{identity.st_dev}:{identity.st_ino}".encode()).hexdigest()
        return Path("/tmp", f"{NAME}-{self.owner.pw_uid}-{digest[:16]}")  # noqa: S108

    @property
    def url(self) -> str:
        return f"postgresql://{NAME}@{quote(str(self.socket_folder), safe='')}:{PORT}/{NAME}"

    def exists(self) -> bool:
        return self.folder.exists()

    def is_running(self) -> bool:
        return pq.PGconn.ping(self.url.encode()) == pq.Ping.OK

    def create(self) -> None:
        # Built aside and then renamed, so that an interrupted start leaves no half-made cluster.
        draft = self.folder.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        self._make_private(draft)
        options = ["--username", NAME, "--auth=trust", "--encoding=UTF8", "--locale=C"]
        options += ["--data-checksums"] if self.durable else ["--no-sync"]
        self._complete(draft, ["initdb", *options])
        self._complete(draft, ["postgres", "--single"], ["postgres"], f"CREATE DATABASE {NAME}\n")
        draft.rename(self.folder)

    def start(self) -> None:
        """Return once the server accepts connections, starting it unless it already does."""
        self._make_private(self.socket_folder)
        if self.is_running():
            return
        give_up = time.monotonic() + RETRY_SECONDS
        while not self._launch():
            if time.monotonic() > give_up:
                last_lines = "\n".join(self.log.read_text(errors="replace").splitlines()[-3:])
                raise SetupError(f"PostgreSQL did not start. {self.log} ends:\n{last_lines}")
            time.sleep(0.25)

    def stop(self) -> None:
        if pq.PGconn.ping(self.url.encode()) != pq.Ping.NO_RESPONSE:
            self._complete(self.folder, ["pg_ctl", "stop", "--mode=fast"])
        if self.server:
            self.server.wait(START_SECONDS)
        shutil.rmtree(self.socket_folder, ignore_errors=True)

    def _launch(self) -> bool:
        settings = SETTINGS | {
            "unix_socket_directories": self.socket_folder,
            "fsync": "on" if self.durable else "off",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        with self.log.open("ab") as log:
            self.server = self._spawn(self.folder, ["postgres"], options, output=log)
        give_up = time.monotonic() + START_SECONDS
        while self.server.poll() is None and time.monotonic() < give_up:
            if self.is_running():
                return True
            time.sleep(0.02)
        return self.is_running()

    def _complete(
        self, folder: Path, command: list[str], last: list[str] | None = None, script: str = ""
    ) -> None:
        process = self._spawn(folder, command, last or [], output=subprocess.PIPE)
        output, _ = process.communicate(script.encode())
        if process.returncode:
            raise SetupError(f"{command[0]} failed in {folder}:\n{output.decode().strip()}")

    def _spawn(
        self, folder: Path, command: list[str], last: list[str], output: IO[bytes] | int
    ) -> subprocess.Popen[bytes]:
        """Run `command -D folder last` as the cluster's owner."""
        with ExitStack() as cleanup:
            path = str(folder)
            as_owner: dict[str, Any] = {}
            if os.geteuid() == 0:
                # The owner may be unable to pass through the folder's parents (/root is 0700).
                # An inherited descriptor gives it this folder and opens up nothing else.
                descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                cleanup.callback(os.close, descriptor)
                path = f"/proc/self/fd/{descriptor}"
                as_owner = {
                    "pass_fds": [descriptor],
                    "user": self.owner.pw_uid,
                    "group": self.owner.pw_gid,
                    "extra_groups": [],
                }
            return subprocess.Popen(
                [self.programs / command[0], *command[1:], "-D", path, *last],
                cwd="/",
                env={"PATH": os.defpath, "LC_ALL": "C", "PG_GRANDPARENT_PID": self._last_pid()},
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=subprocess.STDOUT,
                # Ctrl-C must reach the web server first, while it can still finish its requests.
                start_new_session=True,
                **as_owner,
            )

    def _last_pid(self) -> str:
        """The process id that a killed server left in its lock file.

        PostgreSQL refuses to start while that id exists, even as a zombie or another program,
        unless PG_GRANDPARENT_PID names it. Its check on shared memory still refuses a second
        server while any process of the first is alive.
        """
        lock = self.folder / "postmaster.pid"
        return lock.read_text().partition("\n")[0] if lock.exists() else "0"

    def _make_private(self, folder: Path) -> None:
        try:
            folder.mkdir(mode=0o700)
        except FileExistsError:
            found = folder.lstat()
            if (found.st_uid, found.st_mode) != (self.owner.pw_uid, stat.S_IFDIR | 0o700):
                raise SetupError(
                    f"{folder} is not a private folder of {self.owner.pw_name}. "
                    "Remove it and start again."
                ) from None
        else:
            os.chown(folder, self.owner.pw_uid, -1)


def server_account() -> pwd.struct_passwd:
    """PostgreSQL refuses to run as root, so root hands it to the packaged `postgres` account."""
    if os.geteuid() != 0:
        return pwd.getpwuid(os.geteuid())
    if sys.platform != "linux" or "postgres" not in {entry.pw_name for entry in pwd.getpwall()}:
        raise SetupError(
            "PostgreSQL will not run as root, and there is no postgres account to run it as. "
            "Start again as an ordinary user, or set DATABASE_URL."
        )
    return pwd.getpwnam("postgres")
