import base64
from datetime import timedelta

import pytest
from django.utils import timezone
from django_otp.oath import totp

from riskportal.accounts import second_factor
from tests.staff import (
    PASSWORD,
    code_for,
    gets_in,
    is_signed_in,
    make_admin,
    run_jobs,
    signed_in,
    turn_on_email,
)

pytestmark = pytest.mark.django_db

PAGE = "/staff/account/new-phone/"


def scan(client):
    return base64.b32decode(client.get(PAGE).context["key"].replace(" ", ""))


def test_the_new_app_replaces_the_old_and_the_owner_is_told(settings, mailoutbox, time_machine):
    user = make_admin()
    here, elsewhere = signed_in(user), signed_in(user)
    old, new = second_factor.working_device(user).bin_key, scan(here)
    recovery_code = second_factor.renew_recovery_codes(user)[0]
    turn_on_email(settings)

    here.post(PAGE, {"code": f"{totp(new):06}", "current_password": PASSWORD})
    run_jobs()

    assert ["new authenticator app" in message.subject for message in mailoutbox] == [True]
    assert (is_signed_in(here), is_signed_in(elsewhere)) == (True, False)
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    assert [gets_in(user, f"{totp(key):06}") for key in (old, new)] == [False, True]
    assert gets_in(user, recovery_code)


def test_the_old_app_stays_until_both_the_password_and_the_new_code_are_right():
    user = make_admin()
    client, old = signed_in(user), code_for(user)
    new = f"{totp(scan(client)):06}"

    assert "not your current" in client.post(PAGE, {"code": new, "current_password": "x"}).text
    assert "does not match" in client.post(PAGE, {"code": old, "current_password": PASSWORD}).text
    assert gets_in(user, old)


def test_the_key_survives_a_reload_but_is_not_offered_again_later(time_machine):
    client = signed_in(make_admin())
    key = scan(client)
    assert scan(client) == key
    time_machine.move_to(timezone.now() + timedelta(minutes=16))
    assert scan(client) != key
