import io

from django.core.management import call_command
from playwright.sync_api import expect

from riskportal.data_admin.dashboard import snapshots
from tests.browser.accessibility import check_accessible
from tests.browser.actions import press
from tests.riskportal.data_admin.test_recalibration import fill
from tests.staff import make_admin, make_practice, run_jobs, sign_in


def test_an_admin_reads_the_dashboard_makes_a_release_and_records_approval(page, live_server):
    call_command("demo", responses=200, listed=0, seed=1, stdout=io.StringIO())
    snapshots.refresh()
    sign_in(page, live_server.url, make_admin())
    expect(page.get_by_role("table", name="Advice given")).to_be_visible()
    check_accessible(page)
    for link in ("Planner", "Checks", "Exports", "Preview a new release"):
        page.get_by_role("link", name=link).first.click()
        page.wait_for_load_state()
        check_accessible(page)

    page.get_by_label("Let me choose").check()
    for column in ("age", "sex", "bmi", "diabetes"):
        page.check(f"[type=checkbox][value={column}]")
    check_accessible(page)
    for button in ("Preview", "Freeze this release", "Make an Excel workbook"):
        press(page, button)
        page.goto(f"{page.url}?still")
        check_accessible(page)
        run_jobs()
        page.reload()
        check_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Workbook").click()
    assert download.value.suggested_filename == "release-1-responses.xlsx"

    page.goto(f"{live_server.url}/manage/approval/")
    page.get_by_label("Clinician's name").fill("Dr Meera Rao")
    page.get_by_label("Their role").fill("Clinical safety officer")
    page.get_by_label("Date of approval").fill("2025-01-31")
    check_accessible(page)
    press(page, "Record the approval")
    check_accessible(page)
    expect(page.locator("header")).not_to_contain_text("not approved")


def test_an_admin_recalibrates_applies_a_threshold_and_rolls_it_back(page, live_server):
    def approve():
        page.get_by_label("Clinician's name").fill("Dr Meera Rao")
        page.get_by_label("Their role").fill("Clinical safety officer")
        page.get_by_label("Date of approval").fill("2025-01-31")
        check_accessible(page)
        press(page, "Approve and put in force")

    fill(make_practice(), 150, 0.6)
    sign_in(page, live_server.url, make_admin())
    page.goto(f"{live_server.url}/manage/recalibration/")
    approve()
    page.goto(f"{live_server.url}/manage/planner/")
    page.get_by_role("link", name="Apply 1.0%").click()
    approve()
    page.get_by_role("link", name="Roll back this change").click()
    check_accessible(page)
    press(page, "Roll back")

    expect(page.get_by_role("row", name="Recalibrated")).to_contain_text("In force")
    expect(page.get_by_role("row", name="Moved the threshold")).to_contain_text("Rolled back")
    check_accessible(page)
