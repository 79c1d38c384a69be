"""Drive the real entry point, in a process and a data folder of its own."""

import http.client
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress

from riskportal.launcher.command_line import PROJECT
from riskportal.launcher.postgres.embedded import cluster_in


def eventually(condition, seconds=60):
    give_up = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < give_up, "waited in vain"
        time.sleep(0.05)
    return outcome


class Server:
    def __init__(self, process, output):
        self.process = process
        self.output = output

    def wait_until_ready(self):
        def announced():
            assert self.process.poll() is None, self.output.read_text()
            return re.search(
                r"(?:Serving|server) at http://127.0.0.1:(\d+)/", self.output.read_text()
            )

        self.port = int(eventually(announced)[1])

    def request(self, path, method="GET", body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def is_healthy(self):
        try:
            return self.request("/health/").status == 200
        except ConnectionError:
            return False

    def workers(self):
        listing = subprocess.getoutput(f"pgrep --runstates D,R,S --pgroup {self.process.pid}")
        return {int(pid) for pid in listing.split()} - {self.process.pid}

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(30)


class Deployment:
    def __init__(self, scratch):
        self.command = [sys.executable, PROJECT / "manage.py"]
        self.scratch = scratch
        # Longer than a socket's path may be, and awkward for a shell.
        self.folder = scratch / "Application Support" / ("it's a long name " * 7).strip()
        self.cluster = cluster_in(self.folder)
        self.servers = []

    def environment(self, **variables):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("RISKPORTAL_", "DATABASE_URL", "DJANGO_"))
        }
        return inherited | {"RISKPORTAL_DATA": str(self.folder)} | variables

    def run(self, *words, **variables):
        return subprocess.run(
            [*self.command, *words],
            env=self.environment(**variables),
            cwd=self.scratch,
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
        )

    def evaluate(self, code, **variables):
        finished = self.run("shell", "--verbosity=0", "--command", code, **variables)
        assert finished.returncode == 0, finished.stderr
        return finished.stdout.strip()

    def serve(self, *words, **variables):
        output = self.scratch / f"server-{len(self.servers)}.log"
        with output.open("w") as stream:
            process = subprocess.Popen(
                [*self.command, *(words or ["--port=0", "--workers=2"])],
                env=self.environment(**variables),
                cwd=self.scratch,
                stdout=stream,
                stderr=stream,
                start_new_session=True,
            )
        server = Server(process, output)
        self.servers.append(server)
        server.wait_until_ready()
        return server

    def postgres_pid(self):
        return int((self.cluster.folder / "postmaster.pid").read_text().split()[0])

    def stop(self):
        for server in self.servers:
            with suppress(ProcessLookupError):
                server.process.kill()
            server.process.wait()
        if self.cluster.exists():
            self.cluster.stop()
