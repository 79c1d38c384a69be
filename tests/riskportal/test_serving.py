import json
import os
import signal
import socket

import pytest

HTTPS = {"RISKPORTAL_PUBLIC_URL": "https://risk.example.org"}


def test_a_first_start_makes_a_private_data_folder_and_serves(new_deployment):
    server = new_deployment.serve()

    assert server.is_healthy()
    assert f"Data folder: {new_deployment.folder}" in server.output.read_text()
    assert "manage.py createadmin EMAIL" in server.output.read_text()
    assert new_deployment.folder.stat().st_mode & 0o777 == 0o700
    assert (new_deployment.folder / "secret_key").stat().st_mode & 0o777 == 0o600
    assert new_deployment.cluster.socket_folder.stat().st_mode & 0o777 == 0o700
    assert new_deployment.scratch.stat().st_mode & 0o777 == 0o700
    assert not (new_deployment.folder / "dumps").exists()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_the_database_stops_with_the_server(deployment, number):
    server = deployment.serve()
    assert server.is_healthy()

    # A terminal signals the whole process group.
    os.killpg(server.process.pid, number)

    assert server.process.wait(30) == 0
    assert not deployment.cluster.is_alive()
    assert deployment.cluster.log.read_text().endswith("database system is shut down\n")
    assert not deployment.cluster.socket_folder.exists()


def test_after_the_launcher_is_killed_the_next_start_takes_over_its_port_and_database(deployment):
    killed = deployment.serve()
    killed.stop(signal.SIGKILL)

    server = deployment.serve("serve", f"--port={killed.port}")

    assert server.is_healthy()
    server.stop()
    assert not deployment.cluster.is_alive()


def test_nothing_committed_is_lost_when_launcher_and_database_are_both_killed(deployment):
    server = deployment.serve()
    deployment.evaluate("User.objects.update(name='Before the crash')")
    postgres = deployment.postgres_pid()
    server.stop(signal.SIGKILL)
    os.kill(postgres, signal.SIGKILL)

    assert deployment.evaluate("print(User.objects.get().name)") == "Before the crash"


def test_killed_workers_and_a_killed_database_are_replaced_while_serving(deployment, eventually):
    server = deployment.serve()
    eventually(lambda: len(server.workers()) == 3)
    for worker in server.workers():
        os.kill(worker, signal.SIGKILL)
    eventually(server.is_healthy)

    killed = deployment.postgres_pid()
    os.kill(killed, signal.SIGKILL)

    eventually(lambda: "recovery" in deployment.cluster.log.read_text().split(f"[{killed}]")[-1])
    eventually(server.is_healthy)
    server.stop()
    assert not deployment.cluster.is_alive()


def test_other_commands_share_the_database_and_leave_the_server_running(deployment):
    server = deployment.serve()
    postgres = deployment.postgres_pid()

    assert deployment.evaluate("print(User.objects.get().email)") == "first@example.org"
    second_server = deployment.run("serve", f"--port={server.port}")

    assert second_server.returncode == 1
    assert f"Port {server.port} is in use" in second_server.stderr
    assert server.is_healthy()
    assert deployment.postgres_pid() == postgres


def test_the_database_outlives_the_command_that_started_it_while_another_needs_it(deployment):
    first, second = deployment.serve(), deployment.serve()
    postgres = deployment.postgres_pid()

    first.stop()

    assert second.is_healthy()
    assert deployment.postgres_pid() == postgres


def test_a_refused_start_leaves_no_database_running(deployment):
    typed = {"RISKPORTAL_COMMAND": "./run"}
    with socket.create_server(("127.0.0.1", 0)) as occupant:
        finished = deployment.run("serve", f"--port={occupant.getsockname()[1]}", **typed)

    assert "./run serve --port N" in finished.stderr
    assert not deployment.cluster.is_alive()


def test_only_loopback_is_served_without_https(deployment):
    finished = deployment.run("serve", "--host=0.0.0.0", "--port=0")

    assert finished.returncode == 1
    assert "set RISKPORTAL_PUBLIC_URL" in finished.stderr


def test_an_https_address_turns_on_the_redirect_hsts_and_secure_cookies(deployment):
    server = deployment.serve(**HTTPS)
    proxied = {"Host": "risk.example.org", "X-Forwarded-Proto": "https"}

    assert server.request("/any/").headers["Location"] == "https://risk.example.org/any/"
    secure = server.request("/health/", headers=proxied)
    assert "max-age=31536000" in secure.headers["Strict-Transport-Security"]
    assert server.is_healthy()
    # This includes the checks for secure cookies.
    check = ("check", "--deploy", "--fail-level=WARNING")
    unnamed = deployment.run(*check, **HTTPS)
    assert (unnamed.returncode, "Set RISKPORTAL_PROXIES" in unnamed.stderr) == (1, True)
    checked = deployment.run(*check, **HTTPS, RISKPORTAL_PROXIES="127.0.0.1")
    assert checked.returncode == 0, checked.stderr


def test_static_files_are_collected_once_then_served_compressed_and_cached(deployment):
    deployment.serve().stop()
    server = deployment.serve()
    manifest = json.loads((deployment.folder / "static/staticfiles.json").read_text())
    stylesheet = next(name for name in manifest["paths"].values() if name.endswith(".css"))

    response = server.request(f"/static/{stylesheet}", headers={"Accept-Encoding": "br"})

    assert response.headers["Content-Encoding"] == "br"
    assert "immutable" in response.headers["Cache-Control"]
    assert "Compressing" not in server.output.read_text()
