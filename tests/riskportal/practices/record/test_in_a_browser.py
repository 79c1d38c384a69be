from pathlib import Path

import pytest
from playwright.sync_api import expect

from riskportal.practices.models import Role
from tests.browser.accessibility import check_accessible
from tests.browser.actions import press
from tests.patients import send
from tests.staff import make_member, make_practice, sign_in


@pytest.fixture
def practice(live_server):
    return make_practice()


def test_one_key_copies_the_coded_summary(page, live_server, practice):
    review = send(practice).review
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    sign_in(page, live_server.url, practice.inbox_owner.user)
    page.goto(live_server.url + review.get_absolute_url())
    page.keyboard.press("c")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "Weight: 104 kg [784399000]" in page.evaluate("navigator.clipboard.readText()")
    check_accessible(page)


def test_a_manager_makes_a_token_and_scores_the_sample_list(page, live_server, practice, tmp_path):
    sign_in(page, live_server.url, make_member(practice, Role.MANAGER).user)
    page.get_by_role("link", name="API tokens").click()
    page.get_by_label("Which system").fill("Clinical system")
    press(page, "Create a token")
    check_accessible(page)

    page.get_by_role("link", name="Score a list").click()
    with page.expect_download() as sample:
        page.get_by_role("link", name="sample list").click()
    sample.value.save_as(tmp_path / "list.csv")
    press(page, "Download the ranked list")
    check_accessible(page)
    page.get_by_label("Your list").set_input_files(tmp_path / "list.csv")
    with page.expect_download() as ranked:
        page.get_by_role("button", name="Download the ranked list").click()
    assert Path(ranked.value.path()).read_text("utf-8-sig").startswith("rank,patient_id,")
