import json
import logging
import socket

from riskportal.logs import ValueFreeFormatter

MARK = "Zebedee"

# The real server, with one more address that fails in each way that could quote what was sent.
FAULTY_SITE = """
import warnings
from django.core.management import call_command
from django.db import connection
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from riskportal.urls import urlpatterns

@csrf_exempt
def fail(request, how, who):
    name = request.POST["name"]
    warnings.warn(name)
    if how == "exception":
        float(name)
    elif how == "constraint":
        User.objects.bulk_create([User(email=name), User(email=name)])
    elif how == "row":
        User.objects.create(email=name, is_active=None)
    elif how == "cast":
        connection.cursor().execute("SELECT %s::integer", [name])

urlpatterns.insert(0, path("fail/<how>/<who>/", fail))
call_command("serve", "--port=0", "--workers=1")
"""


def test_no_log_holds_what_a_failing_request_sent(deployment):
    server = deployment.serve("shell", "--verbosity=0", "--command", FAULTY_SITE)
    form = {"Content-Type": "application/x-www-form-urlencoded", "Cookie": f"who={MARK}"}

    for how in ("exception", "constraint", "row", "cast"):
        response = server.request(f"/fail/{how}/{MARK}/?name={MARK}", "POST", f"name={MARK}", form)
        assert response.status == 500
        assert MARK.encode() not in response.body
    server.request(f"/{MARK}/")
    server.request("/health/", headers={"Host": f"{MARK}.example.org"})
    server.request("/health/", "POST", f"name={MARK}", form | {"Origin": f"http://{MARK}.example"})
    with socket.create_connection(("127.0.0.1", server.port)) as client:
        client.sendall(f"{MARK}\r\n\r\n".encode())
        assert b"400" in client.recv(100)
    server.stop()

    site_log = server.output.read_text()
    assert MARK.lower() not in (site_log + deployment.cluster.log.read_text()).lower()
    lines = [json.loads(line) for line in site_log.splitlines() if line.startswith("{")]
    failures = [line for line in lines if line.get("route") == "/fail/<how>/<who>/"]
    assert [line["exceptions"][-1]["type"] for line in failures] == [
        "builtins.ValueError",
        "psycopg.errors.UniqueViolation",
        "psycopg.errors.NotNullViolation",
        "psycopg.errors.InvalidTextRepresentation",
    ]
    assert failures[0]["exceptions"][0]["stack"][-1].endswith("in fail")
    assert {"gunicorn.error", "py.warnings"} <= {line["logger"] for line in lines}


def test_our_own_messages_are_logged_without_their_arguments():
    record = logging.makeLogRecord(
        {"name": "riskportal.results", "msg": "No letter for %s", "args": (MARK,)}
    )

    assert json.loads(ValueFreeFormatter().format(record))["message"] == "No letter for %s"
