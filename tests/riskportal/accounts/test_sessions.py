from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from riskportal.accounts.models import StaffSession
from riskportal.accounts.tasks import delete_expired_sessions
from riskportal.web.jobs import app
from tests.staff import (
    PASSWORD,
    code_for,
    give_code,
    give_password,
    is_signed_in,
    logged,
    make_admin,
    signed_in,
)

pytestmark = pytest.mark.django_db

SESSIONS = "/staff/account/sessions/"
EDGE = (
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/130.0.0.0 Safari/537.36 Edg/130.0.0.0"
)


def listed(client):
    return [(each.browser, each.is_this_one) for each in client.get(SESSIONS).context["sessions"]]


def test_the_database_holds_nothing_that_works_as_a_cookie():
    client, thief = signed_in(make_admin()), Client()
    thief.cookies["sessionid"] = StaffSession.objects.get().session_key

    assert client.cookies["sessionid"].value not in str(StaffSession.objects.values().get())
    assert (is_signed_in(client), is_signed_in(thief)) == (True, False)


def test_staff_see_their_own_open_sessions_and_none_that_has_ended(time_machine):
    user, edge = make_admin(), Client(headers={"User-Agent": EDGE})
    signed_in(user)
    time_machine.move_to(timezone.now() + timedelta(minutes=31))
    signed_in(user).post("/staff/sign-out/")
    signed_in(make_admin())
    give_password(edge, user.email)
    give_code(edge, code_for(user))

    assert listed(signed_in(user)) == [("an unknown browser", True), ("Edge on Windows", False)]


def test_ending_the_other_sessions_takes_the_password_and_spares_this_one():
    user = make_admin()
    here, there = signed_in(user), signed_in(user)
    here.post(SESSIONS, {"current_password": "wrong"})
    assert is_signed_in(there)

    here.post(SESSIONS, {"current_password": PASSWORD})

    assert listed(here) == [("an unknown browser", True)]
    assert not is_signed_in(there)
    assert logged(actor=user)[-1] == "end_other_sessions"


def test_expired_sessions_are_deleted_even_by_a_server_that_is_only_on_by_day(time_machine):
    signed_in(make_admin())
    time_machine.move_to(timezone.now() + timedelta(hours=13))
    signed_in(later := make_admin())
    delete_expired_sessions(timestamp=0)

    assert StaffSession.objects.get().user == later
    schedule = app.periodic_registry.periodic_tasks[delete_expired_sessions.name, ""]
    assert schedule.cron.endswith(" * * * *")
