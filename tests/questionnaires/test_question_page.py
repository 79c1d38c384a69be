import re

import pytest
from django.test import Client

from questionnaires.forms import form_for
from questionnaires.views import question_page
from tests.visitors import AT_RISK, HEALTHY, Visitor, fields_for

pytestmark = pytest.mark.django_db

IMPERIAL = AT_RISK | {
    "age": 44,
    "height_cm": None,
    "height_ft": 6,
    "weight_kg": None,
    "weight_st": 13,
}


def without_token(html):
    return re.sub(r'csrfmiddlewaretoken" value="\w{64}"', "", html)


def test_a_page_from_a_stencil_is_the_page_that_the_template_gives(monkeypatch):
    for person in (HEALTHY, AT_RISK, IMPERIAL, HEALTHY):
        visitor = Visitor().start()
        while visitor.question:
            with monkeypatch.context() as patch:
                patch.setattr(
                    question_page,
                    "_from_stencil",
                    lambda request, submission, page, earlier: page.render(
                        request, submission, form_for(page.question, submission.answers, earlier)
                    ),
                )
                rendered = visitor.client.get(visitor.address).text
            assert without_token(visitor.page.text) == without_token(rendered)
            visitor.send(**fields_for(visitor.question, person))


def test_each_visitors_token_works_on_a_shared_page():
    for _ in range(2):
        visitor = Visitor().start()
        strict = Client(enforce_csrf_checks=True)
        strict.cookies = visitor.client.cookies
        token = re.search(r'token" value="(\w+)"', visitor.page.text)[1]
        response = strict.post(visitor.address, {"none": "yes", "csrfmiddlewaretoken": token})
        assert response.url.endswith("/lately/")


def test_a_script_gets_the_next_question_in_the_same_request(django_assert_num_queries):
    visitor = Visitor().start()
    with django_assert_num_queries(2):
        response = visitor.client.post(f"{visitor.address}?direct", {"none": "yes"})
    assert response["Content-Location"].endswith("/lately/")
    assert f'action="{response["Content-Location"]}"' in response.text


def test_urgent_advice_still_gets_its_own_address_with_a_script():
    visitor = Visitor().start()
    assert visitor.client.post(f"{visitor.address}?direct", {"confused": "yes"}).url.endswith(
        "/advice/"
    )


def test_a_page_that_is_posted_again_does_not_answer_the_next_question():
    visitor = Visitor().start().send(page="right-now", none="yes")
    assert visitor.send(page="right-now", none="yes").question.key == "lately"
    assert "thirst" not in visitor.submission.answers
