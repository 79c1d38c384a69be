"""Create, start and stop one cluster, reachable only through a private Unix socket."""

import hashlib
import os
import pwd
import shlex
import shutil
import signal
import stat
import subprocess
import sys
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote

from psycopg import pq

from riskportal.launcher.errors import SetupError
from riskportal.launcher.locks import opened, try_lock
from riskportal.launcher.postgres.installations import OLDEST_SUPPORTED, installations

NAME = "riskportal"
PORT = 5432  # only names the socket file
PATIENCE_SECONDS = 120  # long enough to replay the write-ahead log after a crash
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
        self._server: subprocess.Popen[bytes] | None = None

    @cached_property
    def owner(self) -> pwd.struct_passwd:
        """PostgreSQL refuses to run as root, so root hands it to the packaged account."""
        if os.geteuid() != 0:
            return pwd.getpwuid(os.geteuid())
        if sys.platform == "linux":
            with suppress(KeyError):
                return pwd.getpwnam("postgres")
        raise SetupError(
            "PostgreSQL will not run as root, and there is no postgres account to run it as. "
            "Start again as an ordinary user, or set DATABASE_URL."
        )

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
                    f"install postgresql@{major}) and start again. docs/deploying.md explains "
                    "how to move to a newer version."
                )
            return installed[major]
        if not installed:
            raise SetupError(
                f"Install PostgreSQL {OLDEST_SUPPORTED} or later, or set DATABASE_URL."
            )
        return installed[max(installed)]

    @cached_property
    def socket_folder(self) -> Path:
        # A socket's path is limited to about 100 bytes, which the data folder or TMPDIR may
        # exceed. The inode gives every command the same short name, and a copied folder another.
        identity = self.folder.stat()
        digest = hashlib.sha256(f"{identity.st_dev}:{identity.st_ino}".encode()).hexdigest()
        return Path("/tmp", f"{NAME}-{identity.st_uid}-{digest[:16]}")  # noqa: S108

    @property
    def url(self) -> str:
        return f"postgresql://{NAME}@{quote(str(self.socket_folder), safe='')}:{PORT}/{NAME}"

    def exists(self) -> bool:
        return self.folder.exists()

    def is_alive(self) -> bool:
        """Whether any process of the server remains: each inherits a lock on the folder."""
        with opened(self.folder) as descriptor:
            return not try_lock(descriptor)

    def has_socket(self) -> bool:
        """It is under /tmp, which may be cleaned while the server runs."""
        return (self.socket_folder / f".s.PGSQL.{PORT}").exists()

    def create(self) -> None:
        # Built aside and then renamed, so that an interrupted start leaves no half-made cluster.
        draft = self.folder.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        self._make_private(draft)
        initdb = ["initdb", "--username", NAME, "--auth=trust", "--encoding=UTF8", "--locale=C"]
        self._complete(draft, [*initdb, "--data-checksums" if self.durable else "--no-sync"])
        self._complete(draft, ["postgres", "--single", "postgres"], f"CREATE DATABASE {NAME}\n")
        draft.rename(self.folder)

    def start(self) -> None:
        """Return once the server accepts connections, starting it unless it is alive."""
        if (owner_id := self.folder.stat().st_uid) != self.owner.pw_uid:
            raise SetupError(
                f"{self.folder} belongs to user {owner_id}, but PostgreSQL would run as "
                f"{self.owner.pw_name}. Start again as the user who made it, or hand it over: "
                f"chown -R {self.owner.pw_name} {shlex.quote(str(self.folder))}"
            )
        if self._says_ready() and self.is_alive() and not self.has_socket():
            self.stop()  # PostgreSQL makes its socket only as it starts
        self._make_private(self.socket_folder)
        self._server = None
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not self._is_ready():
            if self._server is None:
                self._server = self._launch_unless_alive()
            has_exited = self._server is not None and self._server.poll() is not None
            if has_exited or time.monotonic() > give_up:
                last_lines = "\n".join(self.log.read_text(errors="replace").splitlines()[-3:])
                raise SetupError(f"PostgreSQL did not start. {self.log} ends:\n{last_lines}")
            time.sleep(0.02)

    def stop(self) -> None:
        # SIGINT is PostgreSQL's "fast" shutdown: roll back, checkpoint and exit.
        if self._server is not None and self._server.poll() is None:
            self._server.send_signal(signal.SIGINT)
            self._server.wait(PATIENCE_SECONDS)
        elif self.is_alive() and (pid := self._recorded_pid()):
            with suppress(ProcessLookupError):
                os.kill(int(pid), signal.SIGINT)
        give_up = time.monotonic() + PATIENCE_SECONDS
        while self.is_alive() and time.monotonic() < give_up:
            time.sleep(0.02)
        shutil.rmtree(self.socket_folder, ignore_errors=True)

    def _launch_unless_alive(self) -> subprocess.Popen[bytes] | None:
        settings = SETTINGS | {
            "unix_socket_directories": self.socket_folder,
            "fsync": "on" if self.durable else "off",
            # It cannot see a test's uncommitted rows, so it would tell the planner that full
            # tables are empty, and a join could then take hours.
            "autovacuum": "on" if self.durable else "off",
        }
        command = ["postgres", *(f"--{name}={value}" for name, value in settings.items())]
        with opened(self.folder) as descriptor, self.log.open("ab") as log:
            if not try_lock(descriptor):
                return None
            # The lock shows that the last server is dead, but PostgreSQL would refuse to start
            # while its process id lingers, as a zombie or reused, unless this variable names it.
            stale = {"PG_GRANDPARENT_PID": self._recorded_pid()}
            return self._spawn(self.folder, descriptor, command, log, stale)

    def _complete(self, folder: Path, command: list[str], script: str = "") -> None:
        with opened(folder) as descriptor:
            process = self._spawn(folder, descriptor, command, subprocess.PIPE, {})
        output, _ = process.communicate(script.encode())
        if process.returncode:
            raise SetupError(f"{command[0]} failed in {folder}:\n{output.decode().strip()}")

    def _spawn(
        self,
        folder: Path,
        descriptor: int,
        command: list[str],
        output: IO[bytes] | int,
        environment: dict[str, str],
    ) -> subprocess.Popen[bytes]:
        path = str(folder)
        as_owner: dict[str, Any] = {}
        if os.geteuid() == 0:
            # The owner may be unable to pass through the folder's parents (/root is 0700).
            # The inherited descriptor gives it this folder and opens up nothing else.
            path = f"/proc/self/fd/{descriptor}"
            as_owner = {"user": self.owner.pw_uid, "group": self.owner.pw_gid, "extra_groups": []}
        return subprocess.Popen(
            [self.programs / command[0], *command[1:]],
            cwd="/",
            env={"PATH": os.defpath, "LC_ALL": "C", "PGDATA": path, **environment},
            pass_fds=[descriptor],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=subprocess.STDOUT,
            # Ctrl-C must reach only the web server, which stops the database when it is done.
            start_new_session=True,
            **as_owner,
        )

    def _is_ready(self) -> bool:
        # The lock file is read first because each ping that comes too early is logged as FATAL.
        return self._says_ready() and pq.PGconn.ping(self.url.encode()) == pq.Ping.OK

    def _says_ready(self) -> bool:
        return self._lock_file().rstrip().endswith("ready")

    def _recorded_pid(self) -> str:
        return self._lock_file().partition("\n")[0]

    def _lock_file(self) -> str:
        try:
            return (self.folder / "postmaster.pid").read_text()
        except FileNotFoundError:
            return ""

    def _make_private(self, folder: Path) -> None:
        owner = self.owner
        try:
            folder.mkdir(mode=0o700)
        except FileExistsError:
            found = folder.lstat()
            if (found.st_uid, found.st_mode) != (owner.pw_uid, stat.S_IFDIR | 0o700):
                raise SetupError(
                    f"{folder} is not a private folder of {owner.pw_name}. "
                    "Remove it and start again."
                ) from None
        else:
            os.chown(folder, owner.pw_uid, -1)
