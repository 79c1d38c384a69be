"""Refresh, Back and "Finish and clear" in WebKit and Firefox."""

import json
import sys

import pytest
from django.core.signals import request_started

from tests.browser import other_browsers
from tests.visitors import AT_RISK, fields_on, questions_in

CLOSED = "This check is not open here"
CLEAR = "form[action$='/finish/'] button"
LINUX_ONLY = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK runs on Linux")


@pytest.fixture(scope="module", params=[pytest.param("webkit", marks=LINUX_ONLY), "firefox"])
def other(request, tmp_path_factory):
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


@pytest.fixture
def posts():
    """The address of each form that reaches the server."""
    seen = []

    def note(environ, **_):
        if environ["REQUEST_METHOD"] == "POST":
            seen.append(environ["PATH_INFO"])

    request_started.connect(note)
    yield seen
    request_started.disconnect(note)


def heading(browser):
    return browser.find("h1").text


def answer_as(browser, person, on_each=lambda: None):
    while not browser.address.endswith("/result/"):
        on_each()
        page = browser.run("return document.documentElement.outerHTML")
        fields = fields_on(questions_in("diabetes-risk", page), person)
        browser.run(FILL_IN.replace("FIELDS", json.dumps(fields)))
        browser.submit("main form .nhsuk-button")


FILL_IN = """
for (const [name, value] of Object.entries(FIELDS)) {
  for (const control of document.getElementsByName(name)) {
    if (control.type === "text") control.value = value;
    else control.checked = control.value === String(value);
  }
}
"""


def test_refresh_and_back_show_each_page_again_and_post_nothing(other, live_server, posts):
    headings = []

    def refresh():
        headings.append(heading(other))
        sent = len(posts)
        other.refresh()  # through the driver, since location.reload() hides a repost
        other.wait_for_heading(headings[-1])
        assert len(posts) == sent
        assert not other.run("return document.title").startswith("Error")

    other.visit(f"{live_server.url}/check/diabetes-risk/")
    other.submit("main form .nhsuk-button")
    refresh()
    other.run("document.querySelectorAll('[name$=none]').forEach((box) => box.click())")
    other.submit("main form .nhsuk-button")
    other.back()
    other.wait_for_heading(headings[0])
    assert len(posts) == 2

    answer_as(other, AT_RISK, on_each=refresh)
    refresh()
    assert headings[-1] == "Ask your GP surgery for a blood test"


def test_after_clearing_neither_back_nor_another_tab_shows_the_result(other, live_server):
    other.visit(f"{live_server.url}/check/diabetes-risk/")
    other.submit("main form .nhsuk-button")
    answer_as(other, AT_RISK)
    first, result = other.tab, other.address
    tabs = []
    for address in (result, result.replace("/result/", "/letter/")):
        other.open_tab()
        other.visit(address)
        other.wait_for_heading("Ask your GP surgery for a blood test")
        tabs.append(other.tab)

    other.switch_to(first)
    other.submit(CLEAR)
    for _ in range(3):
        other.back()
        other.wait_for_heading(CLOSED)
    for tab in tabs:
        other.switch_to(tab)
        other.wait_for_heading(CLOSED)


def test_after_clearing_the_home_page_has_forgotten_the_answer_given_there(other, live_server):
    other.visit(live_server.url)
    other.run("document.querySelector('[value=type2]').click()")
    other.submit("form.panel button")
    pages = 1
    while not other.run(f"return !!document.querySelector({CLEAR!r})"):
        other.run("document.querySelector('main [type=radio]').click()")
        other.submit("main form .nhsuk-button")
        pages += 1
    other.submit(CLEAR)
    for _ in range(pages):
        other.back()
        other.wait_for_heading(CLOSED)
    other.back()
    other.wait_for_heading("Could you have type 2 diabetes?")
    assert other.run("return document.querySelectorAll(':checked').length") == 0
