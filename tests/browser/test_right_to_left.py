import re
import runpy
import subprocess
from pathlib import Path

import pytest
from django.utils import translation

from riskportal import settings as production
from tests import languages, pdfs
from tests.browser.accessibility import check_accessible
from tests.browser.actions import fill_in
from tests.visitors import AT_RISK, HEALTHY, INFORMATION, question_at, suited_to

UNITS = {"cm", "kg", "ft", "in", "st", "lb", "mmHg", "mmol", "mol", "mg", "dL", "mL", "min", "bpm"}

pytestmark = pytest.mark.browser_context_args(locale=languages.CODE)


@pytest.fixture(scope="module")
def pseudo_locale(tmp_path_factory):
    return languages.build(tmp_path_factory.mktemp("source"))


@pytest.fixture
def site(pseudo_locale, settings, live_server, monkeypatch):
    settings.USE_I18N = True
    # Django reads that setting once, into this object.
    monkeypatch.setattr(translation, "_trans", type(translation._trans)())
    settings.LOCALE_PATHS = [pseudo_locale]
    settings.LANGUAGES = [*settings.LANGUAGES, (languages.CODE, "Pseudo")]
    settings.SERVICE = type(settings.SERVICE)(name="فحص")
    return live_server.url


def test_translation_is_switched_on_by_a_folder_of_messages(monkeypatch):
    assert not runpy.run_path(production.__file__)["USE_I18N"]
    is_dir = Path.is_dir
    monkeypatch.setattr(Path, "is_dir", lambda path: path.name == "locale" or is_dir(path))
    translating = runpy.run_path(production.__file__)
    assert translating["USE_I18N"]
    assert "django.middleware.locale.LocaleMiddleware" in translating["MIDDLEWARE"]


def check_translated(page):
    text = page.evaluate(
        """() => {
            const copy = document.documentElement.cloneNode(true);
            copy.querySelectorAll("[translate=no], [lang=en]").forEach(each => each.remove());
            const labels = [...copy.querySelectorAll("[alt], [aria-label]")];
            return copy.textContent + labels.map(each => each.alt ?? each.ariaLabel).join(" ");
        }"""
    )
    assert set(re.findall(r"[A-Za-z]{2,}", text)) <= UNITS, page.url


def go_on(page):
    with page.expect_navigation():
        page.locator("main button.nhsuk-button").first.click()


def answer(page, site, slug, person):
    page.goto(f"{site}/check/{slug}/")
    go_on(page)
    while question_at(page.url):
        check_translated(page)
        fill_in(page, person)
        go_on(page)
    check_translated(page)


def test_every_string_on_the_pages_around_a_check_is_translated(page, site):
    for address in INFORMATION:
        page.goto(site + address)
        check_translated(page)
    answer(page, site, "diabetes-risk", HEALTHY | {"confused": "yes"})


@pytest.mark.parametrize("slug", ["canrisk", "blood-results", "diabetes-type", "heart-risk"])
def test_every_string_in_a_check_and_its_result_is_translated(page, site, slug):
    answer(page, site, slug, suited_to(slug))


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
    assert len(pdfs.read(pdf).pages) <= 2
    command = ["pdftotext", "-bbox", "-", "-"]
    layout = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()
    words = re.findall(r'xMin="([\d.-]+)".*xMax="([\d.-]+)".*>(.*)</word>', layout)
    assert all(float(left) > 20 and float(right) < 575 for left, right, _ in words)
    assert next(float(left) for left, _, word in words if set(word) == set("فحص")) > 450
