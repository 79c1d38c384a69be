from django.utils import timezone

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
