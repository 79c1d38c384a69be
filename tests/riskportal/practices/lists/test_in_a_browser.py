from pathlib import Path

from playwright.sync_api import expect

from riskportal.practices.models import Role
from tests.browser.accessibility import check_accessible
from tests.browser.actions import press
from tests.staff import make_member, make_practice, sign_in

REPORT = """Patient Details,,,,Ethnicity,Weight,,BMI,Sugar test
EMIS Number,Full Name,Age,Gender,Code Term,Date,Value,,
101,"TESTER, Amina (Mrs)",35,Female,Sylheti,03/02/2024,104,,97
102,"SAMPLE, Bob (Mr)",34,Male,White British,05/06/2024,120,22,
"""


def test_a_manager_corrects_how_a_list_is_read_and_downloads_it(page, live_server, tmp_path):
    (tmp_path / "report.csv").write_text(REPORT)
    sign_in(page, live_server.url, make_member(make_practice(), Role.MANAGER).user)
    page.get_by_role("link", name="Score a list").click()
    page.get_by_label("Your list").set_input_files(tmp_path / "report.csv")
    press(page, "Check how it is read")
    check_accessible(page)

    page.get_by_label("1 February").check()
    page.get_by_label("Weight Value").select_option(label="Weight (kg)")
    page.get_by_label("Sugar test").select_option(label="HbA1c (mmol/mol)")
    page.get_by_label("Sylheti").select_option(label="South Asian")
    press(page, "Read it again with these choices")
    expect(page.get_by_role("cell", name="97 mmol/mol")).to_be_visible()
    with page.expect_download() as ranked:
        page.get_by_role("button", name="Download the ranked list").click()
    first = Path(ranked.value.path()).read_text("utf-8-sig").splitlines()[1]
    assert first.startswith("1,101,")
    assert ",same_day," in first
