import errno
import html
import re
from contextlib import contextmanager

import psycopg
import pytest
from django.db import InterfaceError, OperationalError, connection, transaction
from django.http import QueryDict
from django.test import Client

from questionnaires.service_status import SERVICE_STATUS
from riskportal.data_admin.templatetags.service_status import DEMO
from riskportal.practices.models import Review
from riskportal.web import outages
from riskportal.web.database import time_limits
from riskportal.web.site import SITE
from tests.patients import at_sending_page, details_for
from tests.staff import PASSWORD, make_practice, signed_in
from tests.visitors import AT_RISK, Visitor, words_in

pytestmark = pytest.mark.django_db


@contextmanager
def failing(client, error=None):
    def refuse(*query):
        raise error or OperationalError

    for remembered in (SERVICE_STATUS, DEMO, SITE):
        remembered.clear()
        if isinstance(error, OSError):  # a full disk fails a write, and not these reads
            remembered.get()
    client.raise_request_exception = False
    with connection.execute_wrapper(refuse):
        yield


def kept_in(response):
    fields = QueryDict(mutable=True)
    for name, value in re.findall(r'type="hidden" name="(.*?)" value="(.*?)"', response.text):
        fields.appendlist(html.unescape(name), html.unescape(value))
    return dict(fields.lists())


@pytest.mark.parametrize(
    "error", [OperationalError(), InterfaceError(), OSError(errno.ENOSPC, "No space")]
)
def test_the_page_gives_urgent_advice_and_sends_the_form_again_with_nothing_retyped(error):
    visitor = at_sending_page(make_practice())
    name = "\"><b>O'Neil</b>"

    with failing(visitor.client, error):
        page = visitor.client.post(visitor.address, details_for(AT_RISK, family_name=name))
    visitor.send(**kept_in(page))

    assert page.status_code == 503
    assert "Call 999 now if someone is confused" in words_in(page)
    assert "no-store" in page["Cache-Control"]
    assert "<b>" not in page.text
    assert Review.objects.get().identity.family_name == name


def test_a_password_or_second_factor_is_never_written_into_the_page():
    client = signed_in(make_practice().inbox_owner.user)
    for address, field in (("/staff/account/password/", "repeated"), ("/manage/", "password")):
        with failing(client):
            page = client.post(address, {field: PASSWORD})

        assert page.status_code == 503
        assert PASSWORD not in page.text


def test_a_form_that_has_not_passed_the_csrf_check_is_not_offered_for_sending_again():
    client = Client(enforce_csrf_checks=True)
    client.cookies = signed_in(make_practice().inbox_owner.user).cookies

    with failing(client):
        page = client.post("/practice/any/file/", {"forged": "yes"})

    assert page.status_code == 503
    assert kept_in(page) == {}


@pytest.mark.django_db(transaction=True)
def test_a_form_stuck_behind_a_lock_is_kept_and_those_behind_it_do_not_wait_too(monkeypatch):
    visitor = Visitor().start()
    visitor.client.raise_request_exception = False
    monkeypatch.setattr(outages, "DATABASE_WAIT_SECONDS", 0.3)
    monkeypatch.setattr(time_limits, "PAUSE_SECONDS", 3600)
    monkeypatch.setattr(time_limits.circuit_breaker, "open_until", 0.0)

    with psycopg.connect(**connection.get_connection_params()) as other:
        other.execute("LOCK TABLE questionnaires_submission")
        stuck = visitor.client.post(visitor.address, {"ticked": ["a", "b"]})
    connection.close()  # as the end of a real request does
    behind = visitor.client.post(visitor.address, {"ticked": ["a", "b"]})

    for page in (stuck, behind):
        assert (page.status_code, kept_in(page)) == (503, {"ticked": ["a", "b"]})


@pytest.mark.django_db(transaction=True)
def test_the_time_limit_is_for_each_statement_and_spares_jobs_and_commands():
    with time_limits.time_limit(1), connection.cursor() as cursor:
        for _ in range(4):
            cursor.execute("SELECT pg_sleep(0.35)")

    with connection.cursor() as cursor:
        cursor.execute("SELECT 'finished', pg_sleep(1.4)")
        assert cursor.fetchone()[0] == "finished"


@pytest.mark.django_db(transaction=True)
def test_a_commit_that_gets_no_answer_is_given_up(monkeypatch):
    monkeypatch.setattr(time_limits, "PAUSE_SECONDS", 0)
    slow_at_commit = "DECLARE slow CURSOR WITH HOLD FOR SELECT pg_sleep(20)"

    with pytest.raises(OperationalError), time_limits.time_limit(0.3), transaction.atomic():
        connection.cursor().execute(slow_at_commit)
    connection.close()


def test_a_fault_in_our_own_code_is_a_500_that_needs_no_database():
    visitor = Visitor().start()

    with failing(visitor.client, ZeroDivisionError()):
        page = visitor.client.get(visitor.address)

    assert page.status_code == 500
    assert "call 999" in words_in(page)
