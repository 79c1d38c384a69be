"""One return code stands for one person."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from riskportal.data_admin.rights.erasure import purge
from tests.patients import send
from tests.questionnaires.test_access import code_shown_to
from tests.staff import make_practice
from tests.visitors import AT_RISK, HEALTHY, WITH_RESULTS, Visitor

pytestmark = pytest.mark.django_db


def come_back(code):
    return Visitor().post("/return/", code=code)


def test_the_code_stays_the_same_and_opens_the_newest_work():
    visitor = Visitor().finish("ada", AT_RISK)
    noted = code_shown_to(visitor)
    visitor.follow().change("age", age=71).submit()
    assert code_shown_to(visitor) == noted
    visitor = come_back(noted)
    assert visitor.result.inputs["age"] == 71

    visitor.follow(check="blood-results")
    assert code_shown_to(visitor) == noted
    assert come_back(noted).address == visitor.address


def test_an_earlier_result_and_its_reply_can_be_reached_from_the_newest():
    visitor = send(make_practice())
    sent = visitor.submission
    visitor.follow(check="blood-results").answer_as(WITH_RESULTS).submit()
    with time_machine.travel(timezone.now() + timedelta(days=3)):
        later = come_back(sent.return_code)
        assert "see any reply there" in later.words
        assert f'href="{sent.get_absolute_url()}"' in later.page.text
        assert "Sent to Riverside Surgery" in later.open(sent.get_absolute_url()).words


def test_using_the_code_closes_all_of_the_persons_work_in_the_last_browser():
    visitor = Visitor().finish("ada", AT_RISK)
    first = visitor.address
    come_back(code_shown_to(visitor.follow()))
    assert visitor.open(first).heading == "This check is not open here"


def test_two_people_on_one_browser_get_a_code_each_which_opens_only_their_own():
    first = Visitor().finish("ada", AT_RISK)
    second = Visitor(first.client).finish("ada", HEALTHY)
    assert "other results" not in second.words
    elsewhere = come_back(code_shown_to(first))
    assert elsewhere.result.inputs["age"] == 58
    assert elsewhere.open(second.address).page.status_code == 404
    assert second.open(second.address).result.inputs["age"] == 25


def test_a_code_outlives_the_draft_that_it_was_noted_from(settings):
    visitor = Visitor().start("ada")
    noted = code_shown_to(visitor)
    settings.SECRET_KEY = "another key"
    visitor.follow().answer_as(AT_RISK).submit()
    with time_machine.travel(timezone.now() + timedelta(days=40)):
        purge()
        assert come_back(noted).address == visitor.address
