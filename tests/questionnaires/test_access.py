import re
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.utils import timezone

from tests.visitors import AT_RISK, HEALTHY, Visitor

pytestmark = pytest.mark.django_db


def code_shown_to(visitor):
    return re.search(r"\b\w{4}-\w{4}-\w{4}\b", visitor.words)[0]


def later(**wait):
    return time_machine.travel(timezone.now() + timedelta(**wait))


def private_addresses(submission):
    names = ("result", "letter", "large_letter", "reminder")
    return [
        *(submission.url(f"results:{name}") for name in names),
        submission.url("questionnaires:question", "age"),
        submission.url("questionnaires:answers"),
    ]


def test_an_address_alone_opens_nothing():
    submission = Visitor().finish("diabetes-risk", AT_RISK).submission
    closed = "This check is not open here"
    no_cookie = "We could not download that here"
    for stranger, for_downloads in ((Visitor(), no_cookie), (Visitor().start(), closed)):
        for address in private_addresses(submission):
            expected = for_downloads if address.endswith((".pdf", ".ics")) else closed
            assert stranger.open(address).heading == expected
        assert stranger.post(submission.url("questionnaires:follow")).page.status_code == 404


def test_a_return_code_continues_on_another_device_however_it_is_typed():
    phone = Visitor().start().answer_as(AT_RISK, until="height-cm")
    typed = code_shown_to(phone).lower().replace("-", " ").replace("0", "o").replace("1", "l")
    laptop = Visitor().post("/return/", code=f" {typed} ")
    assert laptop.address == phone.address
    assert phone.open(phone.address).heading == "This check is not open here"


def test_neither_the_code_nor_the_cookie_is_stored():
    visitor = Visitor().start()
    with connection.cursor() as cursor:
        cursor.execute("SELECT s::text FROM questionnaires_submission s")
        (row,) = cursor.fetchone()
    cookie = visitor.client.cookies["checks"]
    assert code_shown_to(visitor).replace("-", "") not in row.replace("-", "").upper()
    assert cookie.value not in row
    assert cookie["httponly"]
    assert not cookie["max-age"]


def test_a_cookie_that_we_did_not_issue_is_replaced():
    visitor = Visitor()
    visitor.client.cookies["checks"] = "chosen by someone else"
    assert visitor.start().client.cookies["checks"].value != "chosen by someone else"


def test_after_the_secret_key_changes_the_old_code_and_the_one_now_shown_both_work(settings):
    visitor = Visitor().start()
    written_down = code_shown_to(visitor)

    settings.SECRET_KEY = "another key"
    now_shown = code_shown_to(visitor.open(visitor.address))

    assert now_shown != written_down
    for code in (now_shown, written_down, now_shown):
        assert Visitor().post("/return/", code=code).address == visitor.address


def test_an_hour_away_loses_nothing_and_a_longer_break_asks_for_the_code():
    visitor = Visitor().start().answer_as(AT_RISK, until="age")
    code = code_shown_to(visitor)
    with later(hours=1):
        assert visitor.send(age=58, sex="male", ethnicity="white").question.key == "diabetes"
    with later(hours=4):
        assert "still saved" in visitor.send(diabetes="none").words
        assert visitor.post("/return/", code=code).question.key == "diabetes"


def test_a_long_run_of_checks_does_not_make_the_next_one_dearer(django_assert_max_num_queries):
    visitor = Visitor().start()
    last = visitor.submission
    for _ in range(40):
        last = last.follow_with(last.instrument)

    with django_assert_max_num_queries(25):
        assert visitor.client.post(last.url("questionnaires:follow")).status_code == 302


def test_a_form_without_its_token_gets_an_explanation_and_a_way_back():
    response = Client(enforce_csrf_checks=True).post("/check/diabetes-risk/")
    assert response.status_code == 403
    assert "Allow cookies" in response.text
    assert 'action="/return/"' in response.text


@pytest.mark.parametrize("address", ["/staff/sign-in/", "/practice/any/search/", "/manage/"])
def test_a_staff_form_without_its_token_is_not_asked_for_a_return_code(address):
    response = Client(enforce_csrf_checks=True).post(address)
    assert response.status_code == 403
    assert "That page was not saved" in response.text
    assert 'action="/return/"' not in response.text


def test_two_tabs_never_mix_their_answers():
    first = Visitor().start().answer_as(AT_RISK)
    second = Visitor(first.client).start().answer_as(HEALTHY)
    assert first.submit().result.inputs["age"] == 58
    assert second.submit().result.inputs["age"] == 25


def test_finishing_closes_every_page_even_to_a_copy_of_the_cookie_but_not_to_the_code():
    visitor = Visitor().finish("diabetes-risk", AT_RISK)
    submission, code = visitor.submission, code_shown_to(visitor)
    cookie = visitor.client.cookies["checks"].value
    for address in private_addresses(submission):
        assert "no-store" in visitor.client.get(address)["Cache-Control"]

    assert visitor.post("/finish/").client.cookies["checks"].value == ""
    for attempt in ("", cookie):
        visitor.client.cookies["checks"] = attempt
        assert {visitor.client.get(each).status_code for each in private_addresses(submission)} == {
            404
        }
    assert visitor.post("/return/", code=code).address.endswith("/result/")
