import base64
import io

import pytest
from django.core.management import CommandError, call_command
from django_otp.oath import totp

from riskportal.accounts import second_factor
from riskportal.accounts.models import Authenticator, User
from tests.staff import (
    PASSWORD,
    code_for,
    gets_in,
    give_code,
    give_password,
    is_signed_in,
    make_admin,
)

pytestmark = pytest.mark.django_db


def key_offered_to(client):
    return base64.b32decode(client.get("/staff/sign-in/code/").context["key"].replace(" ", ""))


def rekey(monkeypatch, old):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{old}\n"))
    call_command("rekey")


def test_the_database_never_holds_an_authenticators_key_even_while_it_is_set_up(client):
    give_password(client, User.objects.create_user("new@example.org", PASSWORD).email)
    key, halfway = key_offered_to(client), dict(client.session)
    give_code(client, f"{totp(key):06}")
    sealed = Authenticator.objects.get().key

    assert halfway["proposed_key"] == sealed
    assert key.hex() not in sealed
    assert key not in base64.b64decode(sealed)


def test_a_sealed_key_copied_to_anothers_row_does_not_open_their_account():
    user, intruder = make_admin(), make_admin()
    Authenticator.objects.filter(user=user).update(key=Authenticator.objects.get(user=intruder).key)

    assert not gets_in(user, code_for(intruder))


def test_each_recovery_code_has_a_salt_of_its_own(monkeypatch):
    monkeypatch.setattr(second_factor, "get_random_string", lambda *how: "A" * 12)
    second_factor.renew_recovery_codes(user := make_admin())

    assert len({each.code_hash for each in user.recovery_codes.all()}) == 10


def test_given_the_old_secret_key_apps_work_under_the_new(settings, monkeypatch):
    user, old = make_admin(), settings.SECRET_KEY
    code = code_for(user)
    settings.SECRET_KEY = "another key"
    with pytest.raises(CommandError, match="does not open: 1"):
        rekey(monkeypatch, "not the old key")
    assert not gets_in(user, code)

    rekey(monkeypatch, old)

    assert gets_in(user, code)


def test_with_the_secret_key_lost_a_recovery_code_sets_up_the_app_again(client, settings):
    user = make_admin()
    codes = second_factor.renew_recovery_codes(user)
    settings.SECRET_KEY = "another key"
    give_password(client, user.email)
    assert "secret key has changed" in give_code(client, "not a code").text
    assert "key" not in client.get("/staff/sign-in/code/").context

    give_code(client, codes[0])
    key = key_offered_to(client)
    assert second_factor.is_enrolled(user)
    give_code(client, f"{totp(key):06}")

    assert is_signed_in(client)
    assert Authenticator.objects.get().bin_key == key
