"""With JavaScript, the next page comes back with the answer and takes the last one's place."""

import pytest
from playwright.sync_api import expect

from questionnaires.models import Submission
from tests.browser.actions import answer_as, fill_in, heading, press, start
from tests.visitors import AT_RISK


@pytest.fixture
def first_page(page, live_server):
    start(page, live_server.url)
    return page


def test_each_page_takes_one_request_and_has_its_own_address_title_and_focus(first_page):
    page, requests, seen = first_page, [], []
    page.on("request", lambda each: "/check/" in each.url and requests.append(each.method))

    def note(page):
        seen.append((page.url, page.title()))
        if len(seen) > 1:
            expect(page.locator("h1")).to_be_focused()
            assert page.evaluate("scrollY") == 0

    answer_as(page, AT_RISK, on_each=note)
    note(page)

    assert page.url.endswith("/result/")
    assert requests == ["POST"] * (len(seen) - 1)
    assert page.title().startswith("Your result")
    assert len({title for _, title in seen}) == len(seen)


def test_back_shows_the_answer_given_and_an_error_adds_no_step(first_page):
    page, first = first_page, heading(first_page)
    fill_in(page, AT_RISK)
    press(page, "Continue")
    press(page, "Continue")
    assert page.title().startswith("Error")

    page.go_back()

    expect(page.locator("h1")).to_have_text(first)
    expect(page.locator("[name=right-now-none]")).to_be_checked()


def test_forward_while_back_is_still_loading_leaves_no_blank_page(first_page):
    page, first = first_page, first_page.url
    fill_in(page, AT_RISK)
    press(page, "Continue")
    page.route(first, lambda route: None)  # never answered
    page.evaluate("addEventListener('popstate', () => setTimeout(() => history.forward(), 200))")

    with page.expect_request(page.url):
        page.evaluate("history.back()")

    expect(page.locator("[name=age]")).to_be_visible()


def test_a_link_within_the_page_keeps_what_is_ticked_after_a_change_of_language(first_page):
    page = first_page
    page.goto(f"{page.url}?language=en-gb")
    page.evaluate("history.replaceState(null, '', location.pathname)")  # as languages.js does
    page.check("[name=thirst]")
    page.locator(".skip-link").press("Enter")
    expect(page.locator("[name=thirst]")).to_be_checked()


def test_an_answer_whose_response_is_lost_is_sent_again_by_the_browser(first_page):
    page, address, saved_at = first_page, first_page.url, []

    def lose_the_response(route):
        route.fetch()
        saved_at.append(Submission.objects.get().active_at)
        route.abort()

    page.route(address, lose_the_response, times=1)
    fill_in(page, AT_RISK)
    press(page, "Continue")

    expect(page.locator("[name=age]")).to_be_visible()
    assert saved_at == [Submission.objects.get().active_at]


def test_a_check_that_has_closed_says_so(first_page):
    Submission.objects.update(holder="")
    fill_in(first_page, AT_RISK)
    press(first_page, "Continue")
    assert heading(first_page) == "This check is not open here"


def test_urgent_advice_takes_the_focus(first_page):
    fill_in(first_page, AT_RISK | {"fruity_breath": "yes"})
    press(first_page, "Continue")
    expect(first_page.locator(":focus")).to_have_text("Call 999 or go to A&E now")
