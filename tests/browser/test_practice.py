import pytest
from django.utils import timezone
from playwright.sync_api import expect

from riskportal.practices.changes import note_opened
from riskportal.practices.models import Review
from tests import pdfs
from tests.browser.accessibility import check_accessible
from tests.browser.actions import answer_as, heading, press
from tests.patients import details_for, send
from tests.staff import make_member, make_practice, sign_in
from tests.visitors import AT_RISK, HEALTHY, WITH_RESULTS


@pytest.fixture
def practice(live_server):
    return make_practice()


def key(page, name):
    with page.expect_navigation():
        page.keyboard.press(name)


def test_from_a_patients_first_answer_to_the_gps_referral_letter(
    page, new_context, live_server, practice
):
    patient = new_context(java_script_enabled=True).new_page()
    patient.goto(f"{live_server.url}/gp/{practice.slug}/")
    check_accessible(patient)
    press(patient, "Start now")
    answer_as(patient, AT_RISK)
    patient.get_by_role("link", name="Send to Riverside Surgery").click()
    press(patient, "Send my result")
    check_accessible(patient)
    patient.get_by_label("Me", exact=True).check()
    for name, value in details_for(AT_RISK).items():
        if name != "sender":
            patient.fill(f"[name={name}]", str(value))
    press(patient, "Send my result")

    sign_in(page, live_server.url, practice.inbox_owner.user)
    page.get_by_role("link", name="Ada Okafor").click()
    page.get_by_role("link", name="Add blood results").click()
    page.fill("[name=hba1c_mmol_mol]", "45")
    page.get_by_label("Date of the sample").fill(timezone.localdate().isoformat())
    check_accessible(page)
    press(page, "Save and score again")
    page.get_by_text("Write a referral letter").click()
    page.get_by_label("Reason for referral").fill("For the prevention programme, please.")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download referral letter").click()
    letter = pdfs.text_of(download.value.path().read_bytes())
    for part in (
        "Riverside Surgery",
        "Ada Okafor",
        "HbA1c 45 mmol/mol on",
        "prevention programme, please",
    ):
        assert part in letter

    page.get_by_text("Add a message or note").click()
    page.get_by_label("Message to the patient").fill("We have referred you.")
    press(page, "File and open next")
    patient.reload()
    expect(patient.locator("#sent")).to_contain_text("We have referred you.")
    check_accessible(patient)


def test_a_routine_result_is_read_matched_and_filed_in_two_key_presses(page, live_server, practice):
    for name in "ABC":
        send(practice, family_name=name)
    sign_in(page, live_server.url, practice.inbox_owner.user)
    page.keyboard.press("j")
    key(page, "Enter")
    for name in "ABC":
        assert heading(page) == f"Ada {name}"
        expect(page.get_by_role("button", name="File and open next")).to_be_in_viewport()
        page.keyboard.press("m")
        key(page, "f")
    assert heading(page) == "Inbox"
    filed = Review.objects.filter(
        decisions__action="blood_test", identity__matched_at__isnull=False
    )
    assert filed.count() == 3


def test_shortcuts_leave_typing_alone_and_can_be_turned_off(page, live_server, practice):
    review = send(practice).review
    sign_in(page, live_server.url, practice.inbox_owner.user)
    page.goto(live_server.url + review.get_absolute_url())
    page.get_by_text("Add a message or note").click()
    page.get_by_label("Note for the practice").press_sequentially("fine")
    expect(page.get_by_label("Note for the practice")).to_have_value("fine")
    page.get_by_label("Use keyboard shortcuts").uncheck()
    page.keyboard.press("m")
    expect(page.get_by_label("Identity matches")).not_to_be_checked()


def test_the_practices_pages_are_accessible(page, live_server, practice):
    send(practice, HEALTHY, family_name="Low")
    reviews = [
        send(practice, WITH_RESULTS | {"hba1c_mmol_mol": hba1c}, "blood-results").review
        for hba1c in (44, 90)
    ]
    sign_in(page, live_server.url, practice.inbox_owner.user)
    check_accessible(page)
    review = reviews[1]
    page.goto(live_server.url + review.get_absolute_url())
    check_accessible(page)
    press(page, "Same person: join")
    expect(page.locator(".charts")).to_contain_text("HbA1c")
    press(page, "File and open next")
    check_accessible(page)
    for address in (
        review.url("practices:correct", "family"),
        review.url("rights:patients_data"),
        practice.url("practices:invite"),
    ):
        page.goto(live_server.url + address)
        check_accessible(page)


def test_on_a_phone_a_rows_action_and_its_box_show_without_scrolling(page, live_server, practice):
    send(practice, HEALTHY)
    sign_in(page, live_server.url, practice.inbox_owner.user)
    page.set_viewport_size({"width": 320, "height": 1200})
    expect(page.locator(".inbox .level")).to_be_in_viewport(ratio=1)
    expect(page.locator("[name=review]")).to_be_in_viewport(ratio=1)
    check_accessible(page)


def test_typing_straight_after_opening_the_message_files_nothing(page, live_server, practice):
    review = send(practice).review
    sign_in(page, live_server.url, practice.inbox_owner.user)
    page.goto(live_server.url + review.get_absolute_url())
    page.get_by_text("Add a message or note").click()
    page.keyboard.type("fine for now")
    press(page, "Confirm identity")
    expect(page.get_by_label("Message to the patient")).to_have_value("fine for now")
    assert not review.decisions.exists()


def test_a_note_typed_after_being_signed_out_is_filed_after_signing_in(page, live_server, practice):
    review, user = send(practice).review, practice.inbox_owner.user
    sign_in(page, live_server.url, user)
    page.goto(live_server.url + review.get_absolute_url())
    user.end_sessions()
    page.get_by_text("Add a message or note").click()
    page.get_by_label("Note for the practice").fill("Rang twice")
    page.get_by_role("button", name="File and open next").click()
    expect(page.get_by_text("Your latest typing is not saved")).to_be_visible()

    sign_in(page.context.new_page(), live_server.url, user)
    press(page, "File and open next")
    assert review.decisions.get().note == "Rang twice"
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_a_long_name_fits_a_phone_and_nothing_asked_for_is_missing(page, live_server, practice):
    review = send(practice, given_name="W" * 80, family_name="M" * 80).review
    send(practice, given_name="M" * 80)
    missing = []
    page.on("response", lambda each: each.status == 404 and missing.append(each.url))
    sign_in(page, live_server.url, practice.inbox_owner.user)
    page.set_viewport_size({"width": 320, "height": 700})
    page.get_by_label("Name, date of birth").fill("w")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    for name in ("practices:review", "practices:blood_results", "rights:patients_data"):
        page.goto(live_server.url + review.url(name))
        assert page.evaluate("document.documentElement.scrollWidth") == 320, name
    assert missing == []


def test_file_is_in_view_on_a_laptop_under_three_notices(page, live_server, practice):
    send(practice, WITH_RESULTS | {"fasting_glucose_mmol_l": 21}, "blood-results")
    filed, waiting = (send(practice, given_name=name).review for name in ("Ida", "Eve"))
    note_opened(waiting, make_member(practice))
    page.set_viewport_size({"width": 1280, "height": 720})
    sign_in(page, live_server.url, practice.inbox_owner.user)
    page.goto(live_server.url + filed.get_absolute_url())
    key(page, "f")
    page.goto(f"{live_server.url}{waiting.get_absolute_url()}?{page.url.partition('?')[2]}")
    expect(page.locator(".page > .notice")).to_have_count(3)
    expect(page.get_by_role("button", name="File and open next")).to_be_in_viewport(ratio=1)


def test_a_second_tab_shows_what_is_typed_in_the_first(page, live_server, practice):
    address = live_server.url + send(practice).review.get_absolute_url()
    sign_in(page, live_server.url, practice.inbox_owner.user)
    second = page.context.new_page()
    for tab in (page, second):
        tab.goto(address)
    page.get_by_text("Add a message or note").click()
    with page.expect_response("**/draft/"):
        page.get_by_label("Note for the practice").fill("Rang twice")
    expect(second.get_by_label("Note for the practice")).to_have_value("Rang twice")
