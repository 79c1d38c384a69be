"""Real double clicks, on a server slow enough that the second lands while the first is awaited."""

import base64
import time

import pytest
from django.contrib.sessions.middleware import SessionMiddleware
from django_otp.oath import totp
from playwright.sync_api import expect

from questionnaires.models import Submission
from riskportal.accounts import second_factor
from riskportal.accounts.models import User
from riskportal.practices.models import Role
from tests.browser.accessibility import check_accessible
from tests.browser.actions import scrolls_sideways
from tests.patients import send
from tests.staff import (
    PASSWORD,
    code_for,
    give_password,
    logged,
    make_member,
    make_practice,
    sign_in,
    signed_in,
)


@pytest.fixture(params=[True, False], ids=["with JavaScript", "without JavaScript"])
def tab(request, new_context):
    return new_context(java_script_enabled=request.param).new_page()


@pytest.fixture
def click_twice(monkeypatch):
    """Fails unless the server got the form twice."""
    posts = []
    respond = SessionMiddleware.process_response

    def slowly(self, request, response):
        if request.method == "POST":
            posts.append(request.path)
            time.sleep(0.4)
        return respond(self, request, response)

    monkeypatch.setattr(SessionMiddleware, "process_response", slowly)

    def click_twice(page, name):
        button = page.get_by_role("button", name=name, exact=True)
        button.scroll_into_view_if_needed()
        box, before = button.bounding_box(), len(posts)
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        with page.expect_event("load"):
            page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=60)
        assert len(posts) - before == 2

    return click_twice


def key_on(page):
    return base64.b32decode(page.locator("p.secret").inner_text().replace(" ", ""))


def test_a_patient_uses_a_single_use_link_and_deletes_their_data(tab, live_server, click_twice):
    practice = make_practice()
    made = signed_in(practice.inbox_owner.user).post(
        practice.url("practices:invite"), {"check": "ada"}
    )
    tab.goto(made.context["link"].replace("http://testserver", live_server.url))
    click_twice(tab, "Start now")
    expect(tab.get_by_text("write down this return code")).to_be_visible()
    assert Submission.objects.count() == 1

    tab.get_by_role("link", name="or delete it").click()
    tab.get_by_text("I want to delete my data").click()
    click_twice(tab, "Yes, delete my data")
    expect(tab.locator("h1")).to_have_text("Your data has been deleted")


def test_a_manager_invites_a_gp_who_joins_and_enrols(tab, live_server, click_twice):
    practice = make_practice()
    manager = make_member(practice, Role.MANAGER).user
    tab.goto(f"{live_server.url}/staff/sign-in/")
    tab.get_by_label("Email address").fill(manager.email)
    tab.get_by_label("Password").fill(PASSWORD)
    click_twice(tab, "Continue")
    tab.get_by_label("Code").fill(code_for(manager))
    click_twice(tab, "Sign in")
    assert logged(actor=manager).count("sign_in") == 1
    assert "reused_code" not in logged()

    tab.goto(live_server.url + practice.url("administration:staff_invite"))
    tab.get_by_label("Email address").fill("ada@example.org")
    tab.get_by_label("Clinician", exact=True).check()
    click_twice(tab, "Make a link")
    link = tab.locator("p.secret").inner_text()
    tab.reload()
    expect(tab.locator("p.secret")).to_have_text(link)

    tab.goto(link)
    tab.get_by_label("Full name").fill("Ada Okafor")
    tab.get_by_label("New password").fill(PASSWORD)
    tab.get_by_label("Type it again").fill(PASSWORD)
    click_twice(tab, tab.locator("main [type=submit]").inner_text())
    tab.get_by_label("Code", exact=True).fill(f"{totp(key_on(tab)):06}")
    click_twice(tab, "Finish setting up")
    codes = tab.locator("ul.secret li").all_inner_texts()
    tab.reload()
    expect(tab.locator("ul.secret li")).to_have_text(codes)
    assert second_factor.try_code(User.objects.get(name="Ada Okafor"), codes[0], known=False)
    tab.get_by_role("link", name="I have saved them").click()
    expect(tab.get_by_role("button", name="Sign out")).to_be_visible()


def test_a_gp_signs_in_past_a_strangers_guesses_and_moves_phone(
    page, client, live_server, click_twice
):
    gp = make_practice().inbox_owner.user
    for _ in range(6):
        give_password(client, gp.email, "wrong")
    page.set_viewport_size({"width": 320, "height": 700})
    sign_in(page, live_server.url, gp)
    page.get_by_role("link", name="Your account").click()
    page.get_by_role("link", name="Move to a new phone").click()
    check_accessible(page)
    assert not scrolls_sideways(page)

    key = key_on(page)
    page.get_by_label("Code", exact=True).fill(f"{totp(key):06}")
    page.get_by_label("Current password").fill(PASSWORD)
    click_twice(page, "Use the new phone")
    expect(page.get_by_text("Your new app is set up")).to_be_visible()
    check_accessible(page)
    assert second_factor.working_device(gp).bin_key == key


def test_a_gp_files_a_result_and_is_told_whose(tab, live_server, click_twice):
    practice = make_practice()
    review = send(practice).review
    sign_in(tab, live_server.url, practice.inbox_owner.user)
    tab.goto(live_server.url + review.get_absolute_url())
    tab.locator("main [name=action][value=blood_test]").check()

    click_twice(tab, "File and open next")

    expect(tab.get_by_text("Filed Ada Okafor")).to_be_visible()
    assert review.decisions.count() == 1
