"""A real server, on databases that hang, lose their socket, are pooled or belong to others."""

import os
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from benchmarks.browser import Browser


def start_a_check(port):
    browser = Browser(port)
    browser.send("/check/ada/")
    return browser.send("/check/ada/", {})[0]


def test_a_hung_database_gives_the_calm_page_and_a_lost_socket_comes_back(deployment, eventually):
    server = deployment.serve("serve", "--port=0", "--workers=1")
    browser = Browser(server.port)
    browser.get("/check/ada/")
    browser.post("/check/ada/")
    postgres = deployment.postgres_pid()
    processes = [postgres, *map(int, subprocess.getoutput(f"pgrep -P {postgres}").split())]

    for process in processes:
        os.kill(process, signal.SIGSTOP)
    began = time.monotonic()
    try:
        status, _ = browser.send(browser.address)
    finally:
        for process in processes:
            os.kill(process, signal.SIGCONT)

    assert (status, b"999" in browser.page) == (503, True)
    assert time.monotonic() - began < 10
    eventually(server.is_healthy)

    shutil.rmtree(deployment.cluster.socket_folder)
    eventually(deployment.cluster.has_socket)
    eventually(server.is_healthy)


@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_a_site_migrates_and_serves_through_pgbouncer(new_deployment, outside, pgbouncer, mode):
    url = pgbouncer(mode)
    with ThreadPoolExecutor(24) as pool:
        migrating = pool.submit(new_deployment.run, "migrate", DATABASE_URL=url)
        server = new_deployment.serve(DATABASE_URL=url)
        assert migrating.result().returncode == 0, migrating.result().stderr

        assert set(pool.map(start_a_check, [server.port] * 48)) == {302}
    with psycopg.connect(outside.url) as direct:
        assert not direct.execute("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'").fetchall()


def test_a_role_that_does_not_own_the_database_is_told_the_grant_that_it_needs(
    new_deployment, outside
):
    url = outside.url.replace("//riskportal@", "//guest@")
    with psycopg.connect(outside.url, autocommit=True) as owner:
        owner.execute("CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        refused = new_deployment.run("serve", "--port=0", DATABASE_URL=url)
        assert (refused.returncode, "Traceback" in refused.stderr) == (1, False)

        owner.execute(refused.stderr.rpartition("to run: ")[2])

    assert new_deployment.evaluate("print(User.objects.count())", DATABASE_URL=url) == "0"
