import json
import logging
import socket

import pytest
from django.test import Client

from riskportal.web.logs import ValueFreeFormatter
from riskportal.web.rate_limits import rate_limits
from riskportal.web.service import Service
from tests.staff import make_admin, make_practice, signed_in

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
    server.request("/api/fhir/Bundle", MARK.upper(), headers={"Authorization": f"Bearer {MARK}"})
    server.request(f"/practice/{MARK}/?name={MARK}", headers={"Cookie": f"sessionid={MARK * 2}"})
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
    assert {"/api/fhir/Bundle", "/practice/<slug:slug>/"} <= {line.get("route") for line in lines}


def test_our_own_messages_are_logged_without_their_arguments():
    record = logging.makeLogRecord(
        {"name": "riskportal.results", "msg": "No letter for %s", "args": (MARK,)}
    )

    assert json.loads(ValueFreeFormatter().format(record))["message"] == "No letter for %s"


@pytest.fixture
def lines(db, caplog, monkeypatch):
    """Gives the named fields of each line so far, none of which may hold the mark."""
    monkeypatch.setattr(caplog.handler, "formatter", ValueFreeFormatter())

    def fields(*names):
        assert MARK.lower() not in caplog.text.lower()
        return [tuple(map(json.loads(line).get, names)) for line in caplog.text.splitlines()]

    return fields


def test_a_refused_page_is_logged_with_the_id_of_whoever_asked(lines):
    user = make_practice().inbox_owner.user
    user.name = MARK
    user.save()

    signed_in(user).get(f"/manage/?{MARK}")
    signed_in(user).get(f"/practice/{MARK}/")
    Client().get("/manage/")

    assert lines("status", "message", "method", "route", "staff") == [
        (403, None, "GET", "/manage/", str(user.id)),
        (404, None, "GET", "/practice/<slug:slug>/", str(user.id)),
        (None, "Not signed in", "GET", "/manage/", None),
    ]


def test_a_forged_form_and_a_bad_token_are_logged(lines):
    Client(enforce_csrf_checks=True).post("/return/", {"code": MARK})
    Client().get("/api/fhir/Bundle", headers={"Authorization": f"Bearer {MARK}"})

    assert lines("logger", "status", "route") == [
        ("django.security.csrf", 403, "/return/"),
        ("django.request", 401, "/api/fhir/Bundle"),
    ]


def test_a_page_that_opens_and_an_address_that_does_not_exist_are_not_logged(lines):
    assert [Client().get(each).status_code for each in ("/", "/robots.txt")] == [200, 404]
    assert lines() == []


def test_a_failed_sign_in_is_a_warning_and_a_run_of_them_is_an_error(lines):
    user = make_admin()
    for email in [f"{MARK}@example.org", *[user.email] * 6]:
        Client().post("/staff/sign-in/", {"email": email, "password": MARK})

    wrong = "Sign-in failed: wrong email or password"
    assert lines("level", "message", "staff") == [
        ("WARNING", wrong, None),
        *[("WARNING", wrong, str(user.id))] * 5,
        ("ERROR", "A rate limit was passed", None),
        ("WARNING", wrong, str(user.id)),
        ("ERROR", "Many wrong passwords were tried", str(user.id)),
    ]


def test_passing_a_rate_limit_is_one_error_and_each_refusal_a_warning(lines, settings):
    settings.RATE_LIMITS = rate_limits({"RISKPORTAL_LIMIT_CODES": "1"}, Service())
    for _ in range(3):
        Client().post("/return/", {"code": MARK})

    assert lines("level", "limit", "status") == [
        ("ERROR", "codes", None),
        *[("WARNING", None, 429)] * 2,
    ]


def test_a_wrong_return_code_is_logged(lines):
    Client().post("/return/", {"code": f"{MARK}12345"})

    assert lines("message", "route") == [("Wrong return code", "/return/")]
