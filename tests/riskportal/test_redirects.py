"""A script can ask for the page that a form redirects to, in the same response."""

import re
from urllib.parse import urlencode

import pytest
from django.http import HttpResponse, HttpResponseRedirect
from django.test import Client

from questionnaires.models import Submission
from riskportal.results.models import Result
from riskportal.web.redirects import follow_redirects
from tests.visitors import AT_RISK, Visitor, fields_on, questions_in, words_in

pytestmark = pytest.mark.django_db

ASKS = {"Prefer": "return=representation"}


def post(client, address, fields, headers=ASKS):
    kind = "application/x-www-form-urlencoded"
    return client.post(address, urlencode(fields), kind, headers=headers)


def filled_in(page):
    token = re.search(r'name="csrfmiddlewaretoken" value="(.+?)"', page.text)[1]
    return fields_on(questions_in("canrisk", page.text), AT_RISK) | {"csrfmiddlewaretoken": token}


def test_each_answer_brings_the_page_that_its_address_gives_up_to_the_result():
    visitor = Visitor().start("canrisk")
    address, page = visitor.address, visitor.page
    while not address.endswith("/result/"):
        page = post(visitor.client, address, filled_in(page))
        address = page["Content-Location"]
        assert page.status_code == 200
        assert "no-store" in page["Cache-Control"]
        assert "default-src 'self'" in page["Content-Security-Policy"]
        assert words_in(page) == words_in(visitor.client.get(address))
    assert Result.objects.count() == 1


def test_a_browser_that_then_sends_the_form_itself_is_redirected_and_nothing_is_saved_twice():
    visitor = Visitor().start("canrisk")
    fields = filled_in(visitor.page)
    first = post(visitor.client, visitor.address, fields)
    saved_at = Submission.objects.get().active_at

    again = post(visitor.client, visitor.address, fields, headers={})

    assert (again.status_code, again["Location"]) == (302, first["Content-Location"])
    assert Submission.objects.get().active_at == saved_at


def test_asking_does_not_get_past_the_csrf_check():
    visitor = Visitor().start("canrisk")
    strict = Client(enforce_csrf_checks=True)
    strict.cookies = visitor.client.cookies
    fields = filled_in(visitor.page) | {"csrfmiddlewaretoken": "x" * 64}
    assert post(strict, visitor.address, fields).status_code == 403
    assert Submission.objects.get().answers == {}


def test_a_redirect_that_sets_a_cookie_is_left_to_the_browser(client):
    response = post(client, "/check/canrisk/", {})
    assert response.status_code == 302
    assert "checks" in response.cookies


@pytest.mark.parametrize(
    ("address", "answer"),
    [
        ("/caf%C3%A9/?change", "GET /café/ change"),
        ("https://example.org/", ""),
        ("//example.org/", ""),
        ("../", ""),
    ],
)
def test_only_a_path_on_this_site_is_followed_and_without_the_form(rf, address, answer):
    def view(request):
        if request.POST:
            return HttpResponseRedirect(address)
        return HttpResponse(" ".join([request.method, request.path, *request.GET]))

    assert follow_redirects(view)(rf.post("/?old", {"age": 50}, headers=ASKS)).text == answer
