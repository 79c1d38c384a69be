import re
import subprocess

import pytest

from riskportal.languages.sentences import Sentence
from tests import languages, pdfs
from tests.browser.accessibility import check_accessible
from tests.browser.actions import fill_in, scrolls_sideways
from tests.staff import make_admin, sign_in
from tests.visitors import AT_RISK, question_at

pytestmark = pytest.mark.browser_context_args(locale=languages.CODE)


@pytest.fixture
def site(settings, live_server):
    settings.SERVICE = type(settings.SERVICE)(name="فحص")
    languages.offer_pseudo_language()
    return live_server.url


def go_on(page):
    with page.expect_navigation():
        page.locator("main button.nhsuk-button").first.click()


def answer(page, site, slug, person, until=None):
    page.goto(f"{site}/check/{slug}/")
    go_on(page)
    while (question := question_at(page.url)) and question.key != until:
        fill_in(page, person)
        go_on(page)


def test_switching_language_keeps_what_was_typed_and_the_form_still_sends(page, site):
    answer(page, site, "diabetes-risk", AT_RISK, until="age")
    fill_in(page, AT_RISK)
    page.get_by_role("link", name="English").click()
    page.get_by_role("heading", name="About you").wait_for()
    assert page.locator("html").get_attribute("dir") == "ltr"
    assert page.locator("[name=age]").input_value() == "58"
    assert page.locator("[name=sex]:checked").input_value() == "male"
    go_on(page)
    assert page.locator("h1").inner_text() == "Your health so far"


def test_the_admins_pages_are_accessible(page, site):
    languages.upload({Sentence("Back"): ("رجوع",)})
    sign_in(page, site, make_admin())
    for address in ("", f"{languages.CODE}/"):
        page.goto(f"{site}/manage/languages/{address}")
        check_accessible(page)
    page.goto(f"{site}/manage/languages/{languages.CODE}/check/")
    assert page.locator(".sentences").first.locator("td").all_inner_texts() == ["Back", "رجوع"]
    assert not scrolls_sideways(page)


def test_pages_and_the_letter_are_mirrored(page, site):
    page.goto(f"{site}/check/diabetes-risk/")
    go_on(page)
    check_accessible(page)
    box, label = (page.locator(each).first.bounding_box() for each in ("[type=checkbox]", "label"))
    assert box["x"] > label["x"]

    answer(page, site, "diabetes-risk", AT_RISK)
    check_accessible(page)
    name, bar = (page.locator(each).first.bounding_box() for each in (".drivers th", ".bar"))
    assert name["x"] > bar["x"]

    pdf = page.request.get(
        page.url.replace("result/", "letter.pdf"), headers={"Accept-Language": languages.CODE}
    ).body()
    assert len(pdfs.read(pdf).pages) <= 3
    command = ["pdftotext", "-bbox", "-", "-"]
    layout = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()
    words = re.findall(r'xMin="([\d.-]+)".*xMax="([\d.-]+)".*>(.*)</word>', layout)
    assert all(float(left) > 20 and float(right) < 575 for left, right, _ in words)
    assert next(float(left) for left, _, word in words if set(word) == set("فحص")) > 450
