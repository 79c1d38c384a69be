import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.actions import answer_as, finish, heading, press, start
from tests.visitors import AT_RISK, HEALTHY, question_at

SMALL_PHONE = {"width": 320, "height": 568}
IMPERIAL = {"height_cm": None, "height_ft": 5, "height_in": 9, "weight_kg": None, "weight_st": 16}


@pytest.fixture
def site(live_server):
    return live_server.url


@pytest.mark.browser_context_args(java_script_enabled=False, viewport=SMALL_PHONE)
def test_from_the_home_page_to_a_letter_on_a_small_phone_with_no_javascript(page, site):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(site)
    press(page, "Start now")
    answer_as(page, AT_RISK | IMPERIAL)
    expect(page.locator("main")).to_contain_text("Height: 5 ft 9 in")
    page.get_by_text("What if things changed?").click()
    expect(page.get_by_role("rowheader", name="11 lb lighter")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("link", name="Download your letter").click()
    assert heading(page) in pdfs.text_of(download.value.path().read_bytes())
    assert all(address.startswith(site) for address in requests)


def tab_to(page, selector):
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator(f"{selector}:focus").count():
            return
    pytest.fail(f"Tab never reached {selector}")


def enter(page):
    with page.expect_navigation():
        page.keyboard.press("Enter")


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_urgent_advice_is_reached_by_keyboard_with_no_javascript(page, site):
    page.goto(site)
    tab_to(page, ".hero button")
    enter(page)
    tab_to(page, "[name=fruity_breath]")
    page.keyboard.press("Space")
    enter(page)
    assert heading(page) == "Call 999 or go to A&E now"
    tab_to(page, "[href='tel:999']")


def test_units_and_errors_work_by_keyboard(page, site):
    start(page, site)
    answer_as(page, AT_RISK, until="height-cm")
    tab_to(page, "[name=height_cm_units]")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Tab")
    page.keyboard.type("6")
    enter(page)

    expect(page.locator(".nhsuk-error-summary")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[name=weight_kg]")).to_be_focused()
    page.keyboard.type("90")
    enter(page)
    assert question_at(page.url).key != "height-cm"


def test_refresh_back_and_forward_lose_repost_and_skip_nothing(page, site):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))

    def wander(page):
        here = heading(page)
        page.reload()
        page.go_back()
        expect(page.locator("h1")).to_be_visible()
        page.go_forward()
        assert heading(page) == here

    start(page, site)
    answer_as(page, HEALTHY, on_each=wander)
    wander(page)
    assert len(posts) == len(set(posts))
    expect(page.locator("main")).to_contain_text("Height: 168 cm")


def test_the_mouse_wheel_does_not_change_a_weight(page, site):
    start(page, site)
    answer_as(page, AT_RISK, until="height-cm")
    weight = page.locator("[name=weight_kg]")
    weight.fill("80")
    weight.hover()
    page.mouse.wheel(0, 100)
    expect(weight).to_have_value("80")
    expect(weight).to_have_attribute("type", "text")


def test_none_of_these_clears_the_other_boxes_and_they_clear_it(page, site):
    start(page, site)
    page.check("[name=thirst]")
    page.check("[name=vomiting]")
    page.check("[name=right-now-none]")
    expect(page.locator("[name=vomiting]")).not_to_be_checked()
    expect(page.locator("[name=thirst]")).to_be_checked()
    page.check("[name=confused]")
    expect(page.locator("[name=right-now-none]")).not_to_be_checked()


def test_after_finishing_back_shows_nothing_private(page, site):
    finish(page, site, "diabetes-risk", AT_RISK)
    press(page, "Finish and clear")
    for _ in range(3):
        page.go_back()
        assert heading(page) == "This check is not open here"
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
