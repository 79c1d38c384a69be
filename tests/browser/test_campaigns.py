import csv
from pathlib import Path

from riskportal.practices.models import Role
from tests import visitors
from tests.browser.accessibility import check_accessible
from tests.browser.actions import answer_as, heading, press
from tests.riskportal.practices.campaigns import running
from tests.staff import make_member, make_practice, run_jobs, sign_in


def choose_file(page, content):
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": content}
    check_accessible(page)
    page.locator("[type=file]").set_input_files(file)
    press(page, "Check how it is read")
    check_accessible(page)


def test_a_manager_invites_a_patient_who_answers_on_a_phone_and_is_then_tested(
    page, browser, live_server, transactional_db
):
    practice = make_practice()
    sign_in(page, live_server.url, make_member(practice, Role.MANAGER).user)
    page.get_by_role("link", name="Campaigns").click()
    page.get_by_role("link", name="Start a campaign").click()
    page.get_by_label("Name of the campaign").fill("Spring")
    choose_file(page, running.a_list(running.AT_RISK, running.URGENT, running.NORMAL))
    press(page, "Save the list")
    check_accessible(page)
    page.get_by_role("link", name="Choose how many to invite").click()
    check_accessible(page)
    page.get_by_label("How many").fill("1")
    press(page, "Make their links")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download their links").click()
    (row,) = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())

    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        phone = context.new_page()
        phone.goto(row["Link"])
        check_accessible(phone)
        for part, value in running.BORN.items():
            phone.get_by_label(part.title()).fill(str(value))
        press(phone, "Continue")
        answer_as(phone, visitors.AT_RISK)
        assert "104 kg" in phone.inner_text("main")
        press(phone, "my result")
        check_accessible(phone)
        press(phone, "Send to Riverside Surgery")
        assert "Sent to Riverside Surgery" in phone.inner_text("main")

    page.get_by_role("link", name="Upload blood results").click()
    assert heading(page) == "Upload blood results"
    choose_file(page, running.results((running.AT_RISK, 45)))
    press(page, "Save the results")
    page.get_by_role("link", name="Eligible for referral 1").click()
    assert "Ada Okafor" in page.inner_text("table")
    check_accessible(page)


def test_letters_show_when_they_are_ready_and_the_other_pages_are_accessible(
    page, live_server, transactional_db
):
    practice = make_practice()
    campaign = running.half_way(practice, "Okafor")
    sign_in(page, live_server.url, practice.inbox_owner.user)
    for address in (
        practice.url("practices:campaigns:index"),
        campaign.url("funnel"),
        f"{campaign.get_absolute_url()}?view=eligible",
        f"{campaign.get_absolute_url()}?view=not_answered",
    ):
        page.goto(live_server.url + address)
        check_accessible(page)

    page.get_by_role("button", name="letters").click()
    page.get_by_role("link", name="Stop reloading").click()
    check_accessible(page)
    page.goto(page.url.removesuffix("?still"))
    run_jobs()
    page.get_by_role("link", name="Download the letters").wait_for()
    check_accessible(page)
