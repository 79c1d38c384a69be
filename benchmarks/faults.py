"""Breaks a served site while made-up people use it, and checks that nothing is lost.

    .venv/bin/python -m benchmarks.faults

It needs the libraries of `./run test`, nginx, openssl, and root to mount a small disk. All of its
traffic stays on loopback, and it ends by itself in about two minutes.
"""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg

from benchmarks.browser import Browser
from benchmarks.crowd import Crowd, Site
from riskportal.launcher.command_line import PROJECT
from riskportal.launcher.postgres.cluster import Cluster
from tests.deployments import Deployment, Server, eventually

PAUSE = 3
JOBS = 50
# A finished job is deleted, so each start of one of ours is noted apart.
WATCH_JOBS = """
    CREATE TABLE runs (job bigint);
    CREATE FUNCTION note_run() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN INSERT INTO runs VALUES (NEW.id); RETURN NEW; END $$;
    CREATE TRIGGER note_run AFTER UPDATE OF status ON procrastinate_jobs FOR EACH ROW
        WHEN (NEW.status = 'doing' AND NEW.args ->> 'timestamp' = '0') EXECUTE FUNCTION note_run();
"""
QUEUE_JOBS = f"""
from riskportal.launcher.tasks import forget_addresses
for _ in range({JOBS}):
    forget_addresses.defer(timestamp=0)
"""


def say(line: str) -> None:
    sys.stdout.write(f"{line}\n")
    sys.stdout.flush()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def deployment_in(folder: Path) -> Iterator[Deployment]:
    folder.mkdir()
    deployment = Deployment(folder)
    try:
        yield deployment
    finally:
        deployment.stop()


def serve(deployment: Deployment, port: int, **variables: str) -> Server:
    return deployment.serve("serve", f"--port={port}", "--workers=2", **variables)


def kill(*pids: int) -> None:
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


def crashes(scratch: Path) -> None:
    with deployment_in(scratch / "crashes") as deployment:
        server = serve(deployment, port := free_port())
        with Crowd(Site(port)) as crowd:
            for _ in range(3):
                time.sleep(PAUSE)
                kill(*server.workers())
                say(f"  workers killed: saving again after {crowd.seconds_to_recover():.1f} s")
                time.sleep(PAUSE)
                kill(deployment.postgres_pid())
                say(f"  PostgreSQL killed: saving again after {crowd.seconds_to_recover():.1f} s")
            time.sleep(PAUSE)
            kill(server.process.pid, *server.workers(), deployment.postgres_pid())
            serve(deployment, port)
            time.sleep(PAUSE)
        say(crowd.audit(deployment.cluster.url))


def full_disk(scratch: Path) -> None:
    with ExitStack() as stack:
        deployment = stack.enter_context(deployment_in(scratch / "full"))
        deployment.folder.mkdir(parents=True)
        mount = ["mount", "-t", "tmpfs", "-o", "size=128m,mode=0700", "tmpfs", deployment.folder]
        subprocess.run(mount, check=True)
        stack.callback(subprocess.run, ["umount", "--lazy", deployment.folder], check=True)
        stack.callback(deployment.stop)
        serve(deployment, port := free_port())
        ballast = deployment.folder / "ballast"
        with Crowd(Site(port)) as crowd:
            time.sleep(PAUSE)
            with suppress(OSError):
                ballast.write_bytes(bytes(128 * 2**20))
            eventually(lambda: crowd.calm_pages)
            time.sleep(3 * PAUSE)
            ballast.unlink()
            say(f"  space freed: saving again after {crowd.seconds_to_recover():.1f} s")
            time.sleep(PAUSE)
        say(crowd.audit(deployment.cluster.url))


@contextmanager
def nginx(folder: Path, port: int, instances: list[int]) -> Iterator[Site]:
    certificate = folder / "fullchain.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext"
    files = ["-keyout", folder / "privkey.pem", "-out", certificate]
    command = [*request.split(), "subjectAltName=DNS:localhost", *files]
    subprocess.run(command, check=True, capture_output=True)
    manual = (PROJECT / "docs" / "deploying.md").read_text()
    (site,) = re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL)
    for documented, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "risk.example.org": "localhost",
        "/etc/ssl/riskportal": str(folder),
        ":8001 ": f":{instances[0]} ",
        ":8002 ": f":{instances[1]} ",
    }.items():
        site = site.replace(documented, here)
    settings = folder / "nginx.conf"
    settings.write_text(f"daemon off; pid {folder}/nginx.pid; events {{}} http {{\n{site}}}")
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", settings]) as process:
        try:
            eventually((folder / "nginx.pid").exists, seconds=10)
            yield Site(port, certificate)
        finally:
            process.terminate()


def two_instances(scratch: Path) -> None:
    database = Cluster(scratch / "shared")
    database.create()
    database.start()
    front, *ports = (free_port() for _ in range(3))
    shared = {
        "DATABASE_URL": database.url,
        "RISKPORTAL_SECRET_KEY": os.urandom(32).hex(),
        "RISKPORTAL_PUBLIC_URL": f"https://localhost:{front}",
        "RISKPORTAL_PROXIES": "127.0.0.1",
        "RISKPORTAL_LIMIT_CODES": "20",
    }
    with ExitStack() as stack:
        stack.callback(database.stop)
        one, other = (stack.enter_context(deployment_in(scratch / name)) for name in "ab")
        first, second = serve(one, ports[0], **shared), serve(other, ports[1], **shared)
        site = stack.enter_context(nginx(scratch, front, ports))
        say(
            f"  {guesses_allowed(site)} of 30 guesses with forged headers allowed, at a limit of 20"
        )
        with Crowd(site) as crowd:
            say(f"  {JOBS} jobs ran {job_runs(one, shared)} times")
            first.stop()
            time.sleep(PAUSE)
            say(f"  one instance stopped: {crowd.retries} requests had to be sent again")
            serve(one, ports[0], **shared)
            time.sleep(PAUSE)
            kill(second.process.pid, *second.workers())
            time.sleep(PAUSE)
            say(f"  the other killed: {crowd.retries} so far")
            database.stop()
            time.sleep(5 * PAUSE)
            database.start()
            say(f"  database back after 15 s: saving after {crowd.seconds_to_recover():.1f} s")
            time.sleep(PAUSE)
        say(crowd.audit(database.url))


def guesses_allowed(site: Site) -> int:
    allowed = 0
    for number in range(30):
        # Not the proxy's own address, which would be believed.
        browser = Browser(*site, source="127.0.0.2")
        browser.headers["X-Forwarded-For"] = f"192.0.2.{number}"
        browser.send("/return/")
        allowed += browser.send("/return/", {"code": "AAAA-AAAA-AAAA"})[0] == 200
    return allowed


def job_runs(deployment: Deployment, shared: dict[str, str]) -> int:
    waiting = "SELECT 1 FROM procrastinate_jobs WHERE args ->> 'timestamp' = '0'"
    with psycopg.connect(shared["DATABASE_URL"], autocommit=True) as connection:
        connection.execute(WATCH_JOBS)
        deployment.evaluate(QUEUE_JOBS, **shared)
        eventually(lambda: not connection.execute(waiting).fetchall())
        return len(connection.execute("SELECT job FROM runs").fetchall())


def main() -> None:
    drills = {drill.__name__: drill for drill in (crashes, full_disk, two_instances)}
    for name in sys.argv[1:] or drills:
        say(name)
        with tempfile.TemporaryDirectory() as scratch:
            drills[name](Path(scratch))


if __name__ == "__main__":
    main()
