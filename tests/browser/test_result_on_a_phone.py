"""Every kind of result is short enough to read on a phone."""

import pytest
from django.conf import settings as django_settings

from questionnaires.catalogue import POINT_SCORES
from questionnaires.models import Submission
from riskportal.results.local_services import Kind
from riskportal.web.models import Site
from tests import pdfs
from tests.browser.accessibility import check_accessible
from tests.browser.actions import press, scrolls_sideways
from tests.staff import make_practice
from tests.visitors import (
    AT_RISK,
    HEALTHY,
    NEWLY_DIAGNOSED,
    UNSURE_ELDER,
    WITH_RESULTS,
    WITH_TYPE2,
    Visitor,
)

PHONE = {"width": 375, "height": 667}
MOST_WORDS = 250
MANY_RAISED = {"total_cholesterol_mmol_l": 9.5, "sbp_mmhg": 170, "egfr": 40, "insulin": "yes"}
KINDS = {
    "healthy": ("diabetes-risk", HEALTHY),
    "moderate": ("diabetes-risk", HEALTHY | {"age": 62, "mother_diabetes": "yes", "waist_cm": 91}),
    "at-risk": ("diabetes-risk", AT_RISK),
    "south-asian": ("diabetes-risk", AT_RISK | {"ethnicity": "south_asian", "waist_cm": None}),
    "unsure": ("diabetes-risk", UNSURE_ELDER),
    "symptoms": ("diabetes-risk", AT_RISK | {"thirst": "yes", "rapid_onset": "no"}),
    "pregnant": ("diabetes-risk", HEALTHY | {"pregnant": "yes"}),
    "emergency": ("diabetes-risk", HEALTHY | {"confused": "yes"}),
    "urgent": ("blood-results", WITH_RESULTS | {"hba1c_mmol_mol": 110}),
    "raised-hba1c": ("blood-results", WITH_RESULTS),
    "diabetes-range": ("blood-results", WITH_RESULTS | {"hba1c_mmol_mol": 52}),
    "heart": ("heart-risk", WITH_TYPE2),
    "much-to-do": ("heart-risk", WITH_TYPE2 | MANY_RAISED),
    "type": ("diabetes-type", NEWLY_DIAGNOSED),
    **{each.slug: (each.slug, AT_RISK) for each in POINT_SCORES},
}  # fmt: skip

pytestmark = pytest.mark.browser_context_args(viewport=PHONE)


def open_result(page, site, slug, person):
    visitor = Visitor().finish(slug, person)
    name = django_settings.CHECKS_COOKIE_NAME
    cookie = {"name": name, "value": visitor.client.cookies[name].value, "url": site}
    page.context.add_cookies([cookie])
    page.goto(site + visitor.result.get_absolute_url())


def test_the_action_a_figure_and_how_to_act_fit_two_screens_and_the_page_has_250_words(
    page, live_server
):
    make_practice()
    link = {"name": "Live Well Leeds", "url": "https://example.org/live-well"}
    Site.objects.create(links=dict.fromkeys(Kind.values, link))
    too_long = {}
    for kind, (slug, person) in KINDS.items():
        open_result(page, live_server.url, slug, person)
        words = len(page.inner_text("main").split())
        below = page.locator(".result__also, .result__more").first
        screens = below.bounding_box()["y"] / PHONE["height"]
        assert not scrolls_sideways(page)
        if words > MOST_WORDS or screens > 2:
            too_long[kind] = words, screens
    assert not too_long


def test_the_rest_opens_on_request_and_is_accessible(page, live_server):
    open_result(page, live_server.url, "diabetes-risk", AT_RISK)
    assert "5 kg lighter" not in page.inner_text("main")
    for summary in page.locator("summary").all():
        summary.click()
    assert page.inner_text("main").count("5 kg lighter") == 1
    assert not scrolls_sideways(page)
    check_accessible(page)


def test_the_letter_can_be_read_on_the_phone_and_prints_on_two_pages(page, live_server):
    open_result(page, live_server.url, "diabetes-risk", AT_RISK)
    page.get_by_role("link", name="View or print it").click()
    page.get_by_role("button", name="Print or save").wait_for()
    assert not scrolls_sideways(page)
    check_accessible(page)
    patients, gps = pdfs.read(page.pdf(prefer_css_page_size=True)).pages
    assert "Back to your result" not in patients.extract_text()
    assert "Give this page to your GP" in gps.extract_text()


def test_extracts_need_their_own_tick_and_a_no_takes_back_both(page, live_server):
    def consent():
        return Submission.objects.values_list("for_research", "for_extracts").get()

    open_result(page, live_server.url, "diabetes-risk", HEALTHY)
    for tick in (False, True):
        page.locator("#research summary").click()
        box = page.get_by_label("You can also share them in more detail")
        assert not box.is_checked()
        box.set_checked(tick)
        assert not scrolls_sideways(page)
        press(page, "Yes, use them")
        assert consent() == (True, tick)
        assert ("in more detail too" in page.inner_text("#research")) == tick
        press(page, "Change this to no")
        assert consent() == (False, False)
