import os
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from psycopg import pq

from riskportal.launcher.bootstrap.system_packages import find_pgbouncer
from riskportal.launcher.postgres.cluster import Cluster
from tests.deployments import Deployment, eventually


@pytest.fixture
def new_deployment(tmp_path):
    deployment = Deployment(tmp_path)
    yield deployment
    deployment.stop()


@pytest.fixture(scope="session")
def established_deployment(tmp_path_factory):
    deployment = Deployment(tmp_path_factory.mktemp("deployment"))
    deployment.evaluate("User.objects.create_user('first@example.org')")
    return deployment


@pytest.fixture
def deployment(established_deployment):
    """A data folder that has been used before and holds one user. Leave it as you found it."""
    yield established_deployment
    established_deployment.stop()


@pytest.fixture
def outside(tmp_path):
    """An empty database of the kind that DATABASE_URL names."""
    cluster = Cluster(tmp_path / "outside", durable=False)
    cluster.create()
    cluster.start()
    yield cluster
    cluster.stop()


@pytest.fixture
def pgbouncer(outside):
    """Gives the address of `outside` through a PgBouncer that has its defaults but for the mode."""
    started = []

    def start(mode):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        Path(folder, "users").write_text('"riskportal" ""\n"guest" ""\n')
        Path(folder, "ini").write_text(
            f"[databases]\nriskportal = host={outside.socket_folder}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = {folder}/users\npool_mode = {mode}\n"
        )
        command = [find_pgbouncer(), "--quiet", f"{folder}/ini"]
        started.append(subprocess.Popen(command, user=outside.owner.pw_uid))
        url = f"postgresql://riskportal@127.0.0.1:{port}/riskportal"
        eventually(lambda: pq.PGconn.ping(url.encode()) == pq.Ping.OK)
        return url

    with tempfile.TemporaryDirectory() as folder:
        os.chown(folder, outside.owner.pw_uid, -1)
        yield start
        for process in started:
            process.kill()
            process.wait()


@pytest.fixture(name="eventually")
def eventually_fixture():
    return eventually
