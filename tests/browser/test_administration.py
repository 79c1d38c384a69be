import base64

from django.core.management import call_command
from django_otp.oath import totp
from playwright.sync_api import expect

from riskportal.practices.models import Membership
from tests.browser.accessibility import check_accessible
from tests.browser.actions import press
from tests.staff import PASSWORD, link_in, make_member, make_practice, sign_in


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    page.wait_for_load_state()
    check_accessible(page)


def test_the_first_admin_enrols_adds_a_practice_and_invites_its_manager(page, live_server, capsys):
    call_command("createadmin", "ada@example.org")
    page.goto(live_server.url + link_in(capsys.readouterr().out))
    press(page, "Continue")
    check_accessible(page)
    page.get_by_label("Full name").fill("Ada Okafor")
    page.get_by_label("New password").fill(PASSWORD)
    page.get_by_label("Type it again").fill(PASSWORD)
    press(page, "Continue")

    check_accessible(page)
    key = base64.b32decode(page.locator(".secret").inner_text().replace(" ", ""))
    page.get_by_role("textbox", name="Code").fill(f"{totp(key):06}")
    press(page, "Finish setting up")
    check_accessible(page)
    for link in ("I have saved them", "Models", "Withdraw", "Practices", "Add a practice"):
        follow(page, link)

    for name, text in {
        "name": "Hill",
        "slug": "hill",
        "address": "1 Hill",
        "phone": "0113",
    }.items():
        page.fill(f"[name={name}]", text)
    press(page, "Add practice")
    follow(page, "Invite someone")
    page.get_by_label("Email address").fill("sam@example.org")
    page.get_by_label("Practice manager").check()
    press(page, "Make a link")
    check_accessible(page)
    follow(page, "Done")
    expect(page.get_by_role("rowheader", name="sam@example.org")).to_be_visible()

    press(page, "Sign out")
    check_accessible(page)
    expect(page.get_by_role("status")).to_have_text("You have signed out.")


def test_a_manager_removes_the_inbox_owner_and_finds_it_in_the_log(page, live_server):
    practice = make_practice()
    manager = make_member(practice, "manager").user
    Membership.objects.create(user=manager, practice=make_practice("Valley"), role="clinician")
    sign_in(page, live_server.url, manager)

    page.goto(live_server.url + practice.url("administration:staff"))
    for link in (practice.inbox_owner.user.name, "Remove from"):
        follow(page, link)
    press(page, "Remove")
    for link in ("its settings", "Audit log"):
        follow(page, link)
    page.get_by_label("Action").select_option(label="Removed a member of staff")
    press(page, "Filter")

    expect(page.locator("tbody tr")).to_contain_text([practice.inbox_owner.user.name])
    expect(page.locator("tbody tr")).to_have_count(1)
    follow(page, "Your account")
