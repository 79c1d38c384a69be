"""Wrong passwords teach a stranger nothing, and do not keep the account's owner out."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from riskportal.accounts import second_factor
from riskportal.accounts.models import User
from riskportal.accounts.password_reset import reset_path
from tests.staff import (
    PASSWORD,
    code_for,
    gets_in,
    give_code,
    give_password,
    is_signed_in,
    make_admin,
    run_jobs,
    signed_in,
    turn_on_email,
)
from tests.visitors import words_in

pytestmark = pytest.mark.django_db

CODE_PAGE, WRONG = "/staff/sign-in/code/", "wrong"


@pytest.fixture
def user():
    return make_admin()


def guess(email, password=WRONG, code=WRONG, **meta):
    """All that the guesser sees."""
    client = Client()
    client.get("/staff/sign-in/")
    first = give_password(client, email, password, **meta)
    if first.status_code == 200:
        return words_in(first)
    return words_in(client.get(CODE_PAGE)) + words_in(give_code(client, code))


def test_a_strangers_wrong_passwords_and_codes_do_not_shut_the_owner_out_of_a_new_browser(user):
    for _ in range(40):
        guess(user.email)

    assert gets_in(user, code_for(user))


def test_after_five_wrong_passwords_the_right_one_looks_like_any_other_without_the_code(user):
    for email in (user.email, "nobody@example.org"):
        seen = [guess(email, REMOTE_ADDR=f"192.0.2.{number}") for number in range(6)]
        assert ["password is wrong" in each for each in seen] == [True] * 5 + [False]
        assert len(set(seen)) == 2

    # Seven tries are enough to lock the account, which must not show either.
    assert {guess(user.email, PASSWORD) for _ in range(7)} == {seen[-1]}
    assert guess(user.email) == seen[-1]
    assert not gets_in(user, code_for(user))


def test_someone_with_the_phone_gets_five_more_guesses_and_spends_no_code(user):
    (code, *_) = second_factor.renew_recovery_codes(user)
    for _ in range(10):
        guess(user.email, code=code)

    assert not gets_in(user, code_for(user))
    assert user.recovery_codes.count() == 10


def test_a_wrong_password_never_leads_to_setting_up_an_app(client, user):
    for _ in range(6):
        give_password(client, user.email, WRONG)
    second_factor.reset(user, by=None)

    assert "qr-code" not in client.get(CODE_PAGE).text


def test_an_account_with_no_app_yet_gets_tries_by_network_up_to_a_limit():
    email = User.objects.create_user("new@example.org", PASSWORD).email
    for _ in range(30):
        guess(email, REMOTE_ADDR="192.0.2.1")

    assert "Scan this" not in guess(email, PASSWORD, REMOTE_ADDR="192.0.2.1")
    assert "Scan this" in guess(email, PASSWORD, REMOTE_ADDR="192.0.2.2")
    for number in range(20):
        guess(email, REMOTE_ADDR=f"198.51.100.{number}")
    assert "Scan this" not in guess(email, PASSWORD, REMOTE_ADDR="192.0.2.3")


def test_a_locked_account_does_not_call_the_right_password_wrong_and_opens_again(
    user, time_machine
):
    for _ in range(5):
        guess(user.email, PASSWORD)

    told = guess(user.email, PASSWORD, code_for(user))
    assert "locked for 15 minutes" in told
    assert "password is wrong" not in told
    time_machine.move_to(timezone.now() + timedelta(minutes=16))
    assert gets_in(user, code_for(user))


def test_a_reset_ends_a_lock_out(client, user):
    for password in [PASSWORD] * 5 + [WRONG] * 6:
        guess(user.email, password)
    new = "quince saddle comet thimble"

    client.post(client.get(reset_path(user)).url, {"new_password": new, "repeated": new})
    give_password(client, user.email, new)
    give_code(client, code_for(user))

    assert is_signed_in(client)


def test_the_owner_is_told_once_by_email_and_on_their_account_page(user, settings, mailoutbox):
    turn_on_email(settings)
    for _ in range(9):
        guess(user.email)

    run_jobs()

    assert ["wrong password" in message.subject for message in mailoutbox] == [True]
    assert "Many wrong passwords" in signed_in(user).get("/staff/account/").text
    assert "Many wrong passwords" not in signed_in(make_admin()).get("/staff/account/").text


@pytest.mark.django_db(transaction=True)
def test_guesses_made_at_once_are_all_counted(user):
    def is_answered(_):
        seen = guess(user.email)
        connection.close()
        return "password is wrong" in seen

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(is_answered, range(8))) == 5
