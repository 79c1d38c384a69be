from django.utils import timezone
from playwright.sync_api import expect

from riskportal.practices.models import Review, Role
from riskportal.results.models import Result
from tests.browser.accessibility import check_accessible
from tests.browser.actions import press, scrolls_sideways
from tests.face_to_face import VENUE, fields_of
from tests.staff import make_member, make_practice, sign_in
from tests.visitors import AT_RISK


def test_a_worker_checks_one_person_sends_it_and_starts_on_the_next(
    page, live_server, transactional_db
):
    page.set_viewport_size({"width": 360, "height": 740})
    sign_in(page, live_server.url, make_member(make_practice(), Role.OUTREACH).user)
    assert not scrolls_sideways(page)
    for name, value in fields_of(AT_RISK | {"random_glucose_mmol_l": 8.4}).items():
        choice = page.locator(
            f'[name="{name}"]:is([type=checkbox], [type=radio][value="{value}"]):visible'
        )
        box = page.locator(f'[name="{name}"][type=text]:visible')
        if choice.count():
            choice.check()
        elif box.count():
            box.fill(str(value))
    page.get_by_role("button", name="Show the advice").last.click()
    check_accessible(page)
    entered = Result.objects.get().inputs
    page.get_by_role("link", name="Change an answer").click()
    check_accessible(page)
    page.locator("[name=age]").fill("")
    page.get_by_role("button", name="Show the advice").last.click()
    check_accessible(page)
    page.locator("[name=age]").fill(str(AT_RISK["age"]))
    page.get_by_role("button", name="Show the advice").last.click()
    page.get_by_text("Throw away any letter").wait_for()
    assert Result.objects.get().inputs == entered

    born = {"Day": 1, "Month": 1, "Year": timezone.localdate().year - AT_RISK["age"]}
    for label, value in {"Last name": "Okafor", "Postcode": "LS1 4AB", **born}.items():
        page.get_by_label(label).fill(str(value))
    press(page, "Send to the practice")
    assert Review.objects.get().venue == VENUE
    check_accessible(page)
    press(page, "Next person")
    assert page.get_by_label("Venue").input_value() == VENUE
    assert page.locator("[name=age]").input_value() == ""
    assert page.locator("[type=checkbox]:checked").count() == 0
    page.go_back()
    assert "Sent to" not in page.inner_text("body")


def type_each(page, *texts):
    for text in texts:
        page.keyboard.type(text)
        page.keyboard.press("Enter")


def test_one_person_takes_the_clicks_and_keys_that_the_manual_counts(page, live_server):
    sign_in(page, live_server.url, make_member(make_practice(), Role.OUTREACH).user)
    page.get_by_label("Venue").fill(VENUE)
    assert page.locator("main :checked:not([name$=_units])").count() == 0
    for name in ("right-now-none", "lately-none", "age"):
        page.click(f"[name={name}]")
    page.keyboard.type("58")
    chosen = {"sex": "male", "ethnicity": "black_caribbean", "diabetes": "none"}
    for name, value in (chosen | {"recent_test": "none", "high_blood_pressure": "yes"}).items():
        page.click(f"[name={name}][value={value}]")
    for name in ("past-blood-sugar-none", "mother_diabetes", "height_cm"):
        page.click(f"[name={name}]")
    with page.expect_navigation():
        type_each(page, "175", "104", "116", "8.4", "")
    expect(page.get_by_label("First name")).to_be_focused()
    assert page.evaluate("scrollY") == 0
    year = str(timezone.localdate().year - 58)
    with page.expect_navigation():
        type_each(page, "Ada", "Okafor", "1", "1", year, "LS1 4AB", "07700900123", "", "")
    expect(page.get_by_role("link", name="Print the letter")).to_be_focused()
    with page.context.expect_event("request", lambda sent: sent.url.endswith("letter.pdf")):
        page.keyboard.press("Enter")

    review = Review.objects.get()
    typed = {"height_cm": 175, "weight_kg": 104, "waist_cm": 116, "random_glucose_mmol_l": 8.4}
    assert typed.items() <= review.result.inputs.items()
    assert (review.identity.name, review.identity.phone) == ("Ada Okafor", "07700900123")
    assert not review.identity.needs_interpreter


def test_a_folded_question_opens_when_it_is_called_for_and_enter_stops_at_it(page, live_server):
    sign_in(page, live_server.url, make_member(make_practice(), Role.OUTREACH).user)
    for opener, folded in (("thirst]", "rapid_onset"), ("diabetes][value=type1]", "foot_wound")):
        expect(page.locator(f"[name={folded}]").first).to_be_hidden()
        page.click(f"[name={opener}")
        expect(page.locator(f"[name={folded}]").first).to_be_visible()
    page.click("[name=hba1c_mmol_mol]")
    type_each(page, "44")
    expect(page.locator("[name=acute_illness]")).to_be_focused()
    expect(page.locator("[name=eating_disorder]")).to_be_visible()
