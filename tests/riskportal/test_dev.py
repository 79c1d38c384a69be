import socket
from pathlib import Path

from tests.deployments import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_dev_serves_a_demo_with_tracebacks_and_leaves_the_real_deployment_alone(deployment):
    server = deployment.serve(
        "dev",
        f"--port={free_port()}",
        DATABASE_URL="postgresql:///real?host=/no/such/folder",
        RISKPORTAL_PUBLIC_URL="https://risk.example.org",
    )
    eventually(server.is_healthy)

    assert b"This is a demo" in server.request("/").body
    assert server.request("/static/site.css").status == 200
    assert b"DEBUG = True" in server.request("/no-such-page/").body
    assert "Recovery codes" in server.output.read_text()
    assert Path(f"{deployment.folder}-dev", "postgres").is_dir()
    assert not deployment.cluster.is_alive()

    server.stop()
    eventually(lambda: not server.workers())
