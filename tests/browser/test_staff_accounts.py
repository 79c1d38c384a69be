from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from riskportal.accounts import reauthentication
from riskportal.practices.models import ApiToken, Role
from tests.browser.accessibility import check_accessible
from tests.browser.actions import heading, press
from tests.staff import (
    PASSWORD,
    is_signed_in,
    make_admin,
    make_member,
    make_practice,
    sign_in,
    signed_in,
)


def test_a_password_can_be_shown_and_hidden_again(page, live_server):
    page.goto(f"{live_server.url}/staff/sign-in/")
    box = page.get_by_label("Password")

    page.get_by_role("button", name="Show password").click()
    expect(box).to_have_attribute("type", "text")
    check_accessible(page)
    page.get_by_role("button", name="Hide password").click()
    expect(box).to_have_attribute("type", "password")


def test_someone_signs_out_everywhere_else(page, live_server):
    user = make_admin()
    elsewhere = signed_in(user)
    sign_in(page, live_server.url, user)
    page.get_by_role("link", name="Your account").click()
    page.get_by_role("link", name="where you are signed in").click()
    expect(page.get_by_role("rowheader")).to_contain_text(["This one", "An unknown browser"])
    check_accessible(page)

    page.get_by_label("Current password").fill(PASSWORD)
    press(page, "Sign out everywhere else")

    expect(page.get_by_role("rowheader")).to_have_count(1)
    assert not is_signed_in(elsewhere)


def test_a_manager_replaces_an_expiring_token_and_types_its_name_once(
    page, live_server, monkeypatch
):
    practice = make_practice()
    practice.tokens.create(name="Old system", expires_at=timezone.now() + timedelta(days=9))
    sign_in(page, live_server.url, make_member(practice, Role.MANAGER).user)
    check_accessible(page)
    page.get_by_role("link", name="Replace it").click()
    monkeypatch.setattr(reauthentication, "RECENT", timedelta(0))
    page.get_by_label("Which system").fill('The "new" <system>')
    press(page, "Create a token")
    assert heading(page) == "Enter your password again"
    check_accessible(page)

    page.get_by_label("Current password").fill(PASSWORD)
    press(page, "Continue")

    expect(page.get_by_role("heading", name="Copy this token now")).to_be_visible()
    assert ApiToken.objects.latest("created_at").name == 'The "new" <system>'
    check_accessible(page)
