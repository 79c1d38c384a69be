import gzip
import re
import time
from types import SimpleNamespace

import pytest
from django.template.loader import render_to_string
from django.test import Client

from questionnaires import standing
from questionnaires.views import question_page, steps
from riskportal.practices.models.demo import Demo
from tests.visitors import AT_RISK, HEALTHY, Visitor, fields_for, question_at

pytestmark = pytest.mark.django_db

IMPERIAL = AT_RISK | {
    "age": 44,
    "height_cm": None,
    "height_ft": 6,
    "weight_kg": None,
    "weight_st": 13,
}


def without_token(html):
    return re.sub(r'csrfmiddlewaretoken" value="\w{64}"', "", html).split()


def rendered_afresh(request, submission, template, differences, context_for):
    context = {"submission": submission, **context_for(submission)}
    return render_to_string(template, context, request).encode()


def test_a_page_from_a_stencil_is_the_page_that_the_template_gives(monkeypatch):
    for person in (HEALTHY, AT_RISK, IMPERIAL, HEALTHY):
        visitor = Visitor().start()
        while True:
            with monkeypatch.context() as patch:
                patch.setattr(question_page, "page_of_check", rendered_afresh)
                patch.setattr(steps, "page_of_check", rendered_afresh)
                rendered = visitor.client.get(visitor.address).text
            assert without_token(visitor.page.text) == without_token(rendered)
            if not visitor.question:
                break
            visitor.send(**fields_for(visitor.question, person))
        assert "Check your answers" in rendered


def test_a_stencil_is_drawn_again_when_the_banner_changes(monkeypatch):
    assert "This is a demo" not in Visitor().start().page.text
    Demo.objects.create()
    later = time.monotonic() + 61
    monkeypatch.setattr(standing, "time", SimpleNamespace(monotonic=lambda: later))
    assert "This is a demo" in Visitor().start().page.text


def test_a_script_goes_from_the_start_to_the_result_with_one_request_a_page():
    client = Client(enforce_csrf_checks=True)
    page, address = client.get("/check/diabetes-risk/"), "/check/diabetes-risk/"
    while not address.endswith("/result/"):
        question = question_at(address)
        fields = fields_for(question, AT_RISK) if question else {}
        token = re.search(r'token" value="(\w+)"', page.text)[1]
        action = address.replace("/answers/", "/submit/")
        page = client.post(f"{action}?direct", fields | {"csrfmiddlewaretoken": token})
        address = page["Content-Location"]
        assert f'data-address="{address}"' in page.text
        assert "no-store" in page["Cache-Control"]
    assert without_token(page.text) == without_token(client.get(address).text)


def test_a_stencil_is_compressed_once_for_a_browser_that_asks():
    visitor = Visitor().start()
    packed = visitor.client.get(visitor.address, headers={"Accept-Encoding": "gzip, br"})
    assert packed["Content-Encoding"] == "gzip"
    assert "Accept-Encoding" in packed["Vary"]
    page = gzip.decompress(packed.content).decode()
    assert without_token(page) == without_token(visitor.page.text)


def test_a_token_that_is_not_one_is_never_put_on_the_next_page():
    visitor = Visitor().start()
    fields = {"none": "yes", "csrfmiddlewaretoken": '"><b>'}
    assert '"><b>' not in visitor.client.post(f"{visitor.address}?direct", fields).text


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
