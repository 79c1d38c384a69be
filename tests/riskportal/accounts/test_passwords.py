from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from riskportal.accounts import second_factor
from tests.staff import (
    PASSWORD,
    is_signed_in,
    link_in,
    logged,
    make_admin,
    queued_arguments,
    run_jobs,
    signed_in,
    turn_on_email,
)
from tests.visitors import words_in

pytestmark = pytest.mark.django_db

NEW = "walnut river copper sock"


@pytest.fixture
def user(settings):
    turn_on_email(settings)
    return make_admin()


def change(client, new, current=PASSWORD, repeated=None):
    fields = {"current_password": current, "new_password": new, "repeated": repeated or new}
    return client.post("/staff/account/password/", fields)


def ask(email):
    return Client().post("/staff/reset/", {"email": email}, follow=True)


def choose(client, link):
    address = client.get(link, follow=True).request["PATH_INFO"]
    return client.post(address, {"new_password": NEW, "repeated": NEW})


def has_password(user, password):
    user.refresh_from_db()
    return user.check_password(password)


def test_changing_a_password_ends_other_sessions_and_tells_its_owner(user, mailoutbox):
    here, elsewhere = signed_in(user), signed_in(user)

    change(here, NEW)
    run_jobs()

    assert has_password(user, NEW)
    assert (is_signed_in(here), is_signed_in(elsewhere)) == (True, False)
    assert "password was changed" in mailoutbox[0].subject


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"new": "short one"}, "at least 12"),
        ({"new": "password1234"}, "too common"),
        ({"new": "admin@example.org"}, "too similar"),
        ({"new": NEW, "repeated": "something else"}, "not the same"),
        ({"new": NEW, "current": "wrong"}, "not your current password"),
    ],
)
def test_a_poor_change_of_password_is_refused(user, fields, complaint):
    assert complaint in change(signed_in(user), **fields).text
    assert has_password(user, PASSWORD)


def test_a_reset_link_works_once_is_never_queued_and_signs_nobody_in(client, user, mailoutbox):
    before = signed_in(user)
    ask(user.email)
    assert queued_arguments() == f'{{"user_id": "{user.id}"}}'
    run_jobs()
    link = link_in(mailoutbox[0].body)

    choose(client, link)

    assert has_password(user, NEW)
    assert not is_signed_in(client)
    assert not is_signed_in(before)
    assert second_factor.is_enrolled(user)
    assert "no longer works" in Client().get(link, follow=True).text
    assert "reset_password" in logged(actor=user)


def test_a_reset_link_expires_after_an_hour(client, user, mailoutbox, time_machine):
    ask(user.email)
    run_jobs()
    time_machine.move_to(timezone.now() + timedelta(minutes=61))

    choose(client, link_in(mailoutbox[0].body))

    assert has_password(user, PASSWORD)


def test_asking_for_a_reset_neither_shows_who_has_an_account_nor_floods_them(user, mailoutbox):
    answers = {words_in(ask(email)) for email in (user.email, user.email, "nobody@example.org")}
    run_jobs()

    assert len(answers) == 1
    assert [message.to for message in mailoutbox] == [[user.email]]


def test_a_mailbox_cannot_open_an_account_whose_second_factor_was_reset(
    client, user, mailoutbox, time_machine
):
    ask(user.email)
    run_jobs()
    second_factor.reset(user, by=None)
    time_machine.move_to(timezone.now() + timedelta(minutes=6))
    ask(user.email)
    run_jobs()

    choose(client, link_in(mailoutbox[0].body))

    assert has_password(user, PASSWORD)
    assert sum("Reset your password" in message.subject for message in mailoutbox) == 1


def test_without_email_the_operator_prints_a_reset_link(client, capsys):
    user = make_admin()
    assert "does not send email" in ask(user.email).text

    call_command("recover", user.email, "--second-factor")
    choose(client, link_in(capsys.readouterr().out))

    assert has_password(user, NEW)
    assert not second_factor.is_enrolled(user)
