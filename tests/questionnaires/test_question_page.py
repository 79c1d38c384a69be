import gzip
import re

import pytest
from django.test import Client, override_settings

from tests.visitors import AT_RISK, HEALTHY, Visitor, fields_on

pytestmark = pytest.mark.django_db

NO_CACHE = {"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}}
NO_SIGNS = {"right-now-none": "yes", "lately-none": "yes"}
IMPERIAL = AT_RISK | {
    "age": 44,
    "height_cm": None,
    "height_ft": 6,
    "weight_kg": None,
    "weight_st": 13,
}


def without_token(html):
    return re.sub(r'csrfmiddlewaretoken" value="\w{64}"', "", html).split()


def test_a_cached_blank_form_is_the_one_that_each_visitor_would_get_afresh():
    for person in (HEALTHY, AT_RISK, IMPERIAL, HEALTHY):
        visitor = Visitor().start()
        while visitor.question:
            with override_settings(CACHES=NO_CACHE):
                afresh = visitor.client.get(visitor.address).text
            assert without_token(visitor.page.text) == without_token(afresh)
            visitor.send(**fields_on(visitor.questions, person))
        assert visitor.result


def test_a_form_that_shows_an_answer_is_never_given_to_the_next_visitor():
    first = Visitor().start()
    address = first.address
    assert " checked" in first.send(**NO_SIGNS).open(address).page.text
    assert " checked" not in Visitor().start().page.text


def test_a_page_is_compressed_for_a_browser_that_asks():
    visitor = Visitor().start()
    packed = visitor.client.get(visitor.address, headers={"Accept-Encoding": "gzip, br"})
    assert packed["Content-Encoding"] == "gzip"
    assert "Accept-Encoding" in packed["Vary"]
    page = gzip.decompress(packed.content).decode()
    assert without_token(page) == without_token(visitor.page.text)


def test_each_visitors_token_works_beside_a_cached_form():
    for _ in range(2):
        visitor = Visitor().start()
        strict = Client(enforce_csrf_checks=True)
        strict.cookies = visitor.client.cookies
        token = re.search(r'token" value="(\w+)"', visitor.page.text)[1]
        response = strict.post(visitor.address, NO_SIGNS | {"csrfmiddlewaretoken": token})
        assert response.url.endswith("/age/")


def test_an_answer_is_saved_in_two_queries_and_redirects_to_the_next_page(
    django_assert_num_queries,
):
    visitor = Visitor().start()
    with django_assert_num_queries(2):
        response = visitor.client.post(visitor.address, NO_SIGNS)
    assert response.url.endswith("/age/")
