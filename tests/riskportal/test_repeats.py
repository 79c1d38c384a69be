"""A form that is sent twice."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from questionnaires.models import Submission
from riskportal.accounts import second_factor
from riskportal.accounts.models import Authenticator, User
from riskportal.web import repeats
from riskportal.web.models import FormReceipt
from tests.browsing import copy_of, new_token, send_form, send_twice
from tests.staff import code_for, give_password, is_signed_in, logged, make_user
from tests.visitors import Visitor

pytestmark = pytest.mark.django_db

START, CODE = "/check/diabetes-risk/", "/staff/sign-in/code/"
either_way = pytest.mark.parametrize("first_arrives", [False, True])


@either_way
def test_starting_twice_makes_one_draft_which_the_browser_can_open(client, first_arrives):
    _, second = send_twice(client, START, {}, first_arrives=first_arrives)
    assert Submission.objects.count() == 1
    assert client.get(second.url).status_code == 200
    assert second.cookies["checks"]["httponly"]


@either_way
def test_a_code_sent_twice_signs_in_and_raises_no_alarm(client, first_arrives):
    user = make_user()
    give_password(client, user.email)
    send_twice(client, CODE, {"code": code_for(user)}, first_arrives=first_arrives)
    assert is_signed_in(client)
    assert logged() == ["sign_in"]


def test_a_wrong_password_sent_twice_is_one_wrong_try(client):
    send_twice(client, "/staff/sign-in/", {"email": make_user().email, "password": "wrong"})
    assert logged() == ["wrong_password"]


def enrolling(client):
    """The form that finishes setting up an app."""
    user = make_user()
    Authenticator.objects.all().delete()
    give_password(client, user.email)
    client.get(CODE)
    second_factor.proposed_device(user, client.session["proposed_key"]).save()
    fields = {"code": code_for(user)}
    Authenticator.objects.all().delete()
    return fields


@either_way
def test_enrolling_twice_shows_recovery_codes_that_work_and_are_not_stored(client, first_arrives):
    first, second = send_twice(client, CODE, enrolling(client), first_arrives=first_arrives)
    code = first.context["codes"][0]
    assert code in second.text
    assert is_signed_in(client)
    assert second_factor.try_code(User.objects.get(), code, known=True)
    stored = repr([*FormReceipt.objects.values_list()]) + repr(
        bytes(FormReceipt.objects.get().response)
    )
    assert code not in stored
    assert client.session.session_key not in stored


def test_neither_another_browser_nor_the_next_person_can_replay_a_form(client):
    fields = enrolling(client) | new_token(client)
    client.handler.enforce_csrf_checks = True
    send_form(client, CODE, fields)
    stranger = Client(enforce_csrf_checks=True)
    assert send_form(stranger, CODE, fields).status_code == 403
    new_token(stranger)
    assert send_form(stranger, CODE, fields).status_code == 403
    send_form(client, "/staff/sign-out/", new_token(client))
    assert send_form(client, CODE, fields).status_code == 403


def test_going_back_to_an_earlier_answer_on_the_same_page_saves_it():
    visitor = Visitor().start()
    visitor.answer_as({}, until="age")
    token = new_token(visitor.client)
    for age in (40, 50, 40):
        send_form(
            visitor.client,
            visitor.address,
            {"age": age, "sex": "male", "ethnicity": "white"} | token,
        )
    assert visitor.submission.answers["age"]["value"] == 40


def test_the_message_survives_a_page_that_the_browser_abandoned(client):
    token = new_token(client)
    for _ in range(2):
        page = send_form(client, "/staff/sign-out/", token, follow=True)
        assert page.text.count("You have signed out.") == 1


def test_a_receipt_lapses(client):
    token = new_token(client)
    send_form(client, START, token)
    FormReceipt.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    send_form(client, START, token)
    assert Submission.objects.count() == 2


def test_a_form_that_was_refused_can_be_tried_again(client):
    send_form(client, "/check/no-such-check/", new_token(client))
    assert not FormReceipt.objects.exists()


def test_a_repeat_whose_first_is_still_unanswered_is_asked_to_try_again(client, monkeypatch):
    monkeypatch.setattr(repeats, "WAIT_SECONDS", 0)
    token = new_token(client)
    send_form(client, START, token)
    FormReceipt.objects.update(response=None)
    client.raise_request_exception = False
    assert send_form(client, START, token).status_code == 503
    assert Submission.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_forms_sent_at_once_are_acted_on_once(client, monkeypatch):
    save, token = Submission.save, new_token(client)
    monkeypatch.setattr(Submission, "save", lambda *a, **k: (time.sleep(0.2), save(*a, **k)))

    def press(browser):
        response = send_form(browser, START, token)
        connection.close()
        return response.url, response.cookies["checks"].value

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(press, [copy_of(client) for _ in range(4)]))) == 1
    assert Submission.objects.count() == 1
