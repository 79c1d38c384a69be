"""Which language a visitor gets, and that no page is ever a mixture."""

import re

import pytest
from django.test import Client

from riskportal.languages import names
from riskportal.languages.catalogues import Catalogue
from riskportal.languages.offered import OFFERED
from riskportal.languages.sentences import Sentence
from riskportal.practices.models.demo import Demo
from riskportal.results import risks
from riskportal.web.models import RateLimitCounter
from tests import languages, pdfs
from tests.browsing import hidden_fields
from tests.languages import CODE, garbled, language_of
from tests.staff import make_admin, signed_in
from tests.visitors import AT_RISK, Visitor

pytestmark = pytest.mark.django_db

ENGLISH = "en-gb"
ARABIC_LETTER = re.compile("[\u0600-\u06ff]")


def browser(accepts=CODE):
    return Client(headers={"Accept-Language": accepts})


@pytest.fixture
def offered():
    languages.offer_pseudo_language()


def test_a_language_that_nobody_has_checked_is_off():
    page = browser("es").get("/?language=es")
    assert language_of(page) == ENGLISH
    assert "Español" not in page.text


def test_the_demo_offers_unchecked_languages_and_says_so():
    Demo.objects.create()
    languages.upload(languages.pseudo_translations())
    page = browser().get("/")
    assert language_of(page) == CODE
    for words in ("Model-translated: a computer translated", "No one has checked the translation"):
        assert garbled(words) in page.text


@pytest.mark.parametrize(
    ("accepts", "expected"),
    [("ar-EG", CODE), ("gu, ar;q=0.8, en;q=0.5", CODE), ("en-US, ar", ENGLISH), ("gu", ENGLISH),
     ("es", ENGLISH), ("*", ENGLISH), ("ar;q=0", ENGLISH), ("<b>", ENGLISH)],
)  # fmt: skip
def test_a_visitor_starts_in_the_first_of_their_browsers_languages_that_is_on(
    offered, accepts, expected
):
    assert language_of(browser(accepts).get("/")) == expected


def test_a_choice_outranks_the_browser_and_keeps_the_persons_place(offered):
    visitor = Visitor(browser()).start().answer_as(AT_RISK, until="age")
    place = visitor.address
    link = re.search(r'href="([^"]+)" lang="en-gb"', visitor.page.text)[1]
    assert visitor.open(place + link).heading == "About you"
    assert language_of(visitor.open(place).page) == ENGLISH
    assert language_of(visitor.open(place + "?language=nonsense").page) == ENGLISH


def test_staff_pages_stay_in_english(offered):
    admin = signed_in(make_admin())
    for client, address in ((admin, "/manage/checks/"), (Client(), "/staff/sign-in/")):
        page = client.get(f"{address}?language={CODE}", headers={"Accept-Language": CODE})
        assert language_of(page) == ENGLISH
        assert not ARABIC_LETTER.search(page.text)


@pytest.mark.parametrize("address", ["/privacy/", "/check/canrisk/"])
def test_a_page_outside_the_catalogue_is_wholly_in_english_and_says_so(offered, address):
    page = browser().get(address)
    assert language_of(page) == ENGLISH
    assert not ARABIC_LETTER.search(page.text.partition("<main")[2])
    assert garbled("This page is only in English") in page.text


def test_a_changed_translation_puts_only_its_own_pages_in_english_until_it_is_checked(offered):
    languages.upload({Sentence("Your body"): ("جسمك",)})
    visitor = Visitor(browser()).start().answer_as(AT_RISK, until="age")
    assert language_of(visitor.page) == CODE
    visitor.answer_as(AT_RISK, until="height-cm")
    assert not ARABIC_LETTER.search(visitor.words)

    languages.record_check()
    assert visitor.open(visitor.address).heading == "جسمك"


def test_a_check_does_not_cover_the_same_translation_of_other_english():
    old, new = Sentence("Call within 2 days"), Sentence("Call today")
    assert old.fingerprint(("Llame",)) != new.fingerprint(("Llame",))


def test_a_form_that_comes_back_in_english_is_counted_once(offered):
    languages.upload({Sentence("We cannot find that code. Check it and try again"): ("لا",)})
    client = browser()
    fields = hidden_fields(client.get("/return/")) | {"code": "7K2M-QX9D-4HTB"}
    page = client.post(
        "/return/",
        "&".join(f"{name}={value}" for name, value in fields.items()),
        content_type="application/x-www-form-urlencoded",
    )
    assert "We cannot find that code" in page.text
    assert set(RateLimitCounter.objects.values_list("count", flat=True)) == {1}


def test_a_result_is_stored_in_english_and_read_in_either_language(offered):
    english = Visitor().finish("diabetes-risk", AT_RISK)
    visitor = Visitor(browser()).finish("diabetes-risk", AT_RISK)
    assert visitor.result.report == english.result.report
    assert visitor.result.instrument_version == english.result.instrument_version
    assert visitor.heading == garbled(english.heading)
    assert english.open(f"{english.address}?language={CODE}").heading == visitor.heading


def test_a_result_that_would_now_be_worded_differently_stays_as_it_was_stored(offered, monkeypatch):
    visitor = Visitor(browser()).finish("diabetes-risk", AT_RISK)
    stored = visitor.result.report["advice"][0]["action"]

    monkeypatch.setattr(risks, "CAVEATS", {})
    assert visitor.open(visitor.address).heading == stored


def test_the_letter_is_translated_and_its_page_for_the_gp_is_not(offered):
    visitor = Visitor(browser()).finish("diabetes-risk", AT_RISK)
    pdf = visitor.client.get(visitor.submission.url("results:letter")).content
    *theirs, for_gp = (page.extract_text() for page in pdfs.read(pdf).pages)
    assert "blood test" not in " ".join(theirs)
    assert "Ask your GP surgery for a blood test" in for_gp
    assert "They read this service in Arabic" in for_gp


def test_a_letter_with_one_unchecked_sentence_is_wholly_in_english(offered):
    languages.upload({Sentence("What raises your risk:"): ("خطر",)})
    visitor = Visitor(browser()).finish("diabetes-risk", AT_RISK)
    text = pdfs.text_of(visitor.client.get(visitor.submission.url("results:letter")).content)
    assert "What raises your risk:" in text
    assert not ARABIC_LETTER.search(text)


def test_under_ada_a_translation_is_of_the_us_sentence(settings):
    settings.SERVICE = type(settings.SERVICE)(guideline="ada")
    languages.offer_pseudo_language()
    shown = OFFERED.get()[CODE].translations
    british = [each.english for each in shown if re.search(r"NHS|NICE|\bGP|111", each.english)]
    assert set(british) <= {"NHS number"}  # an identifier that any site's admin may choose
    page = browser().get("/").text
    assert garbled("Get clear advice, and a letter for your doctor") in page


def test_numbers_and_placeholders_are_set_apart_in_a_right_to_left_language():
    sentence = Sentence("Call %(phone)s, like +44 7700 900 123")
    urdu = Catalogue("ur", {sentence: ("فون %(phone)s، مثلاً +44 7700 900 123",)})
    assert urdu.gettext(sentence.english) == (
        "فون \u2068%(phone)s\u2069، مثلاً \u2068+44\u00a07700\u00a0900\u00a0123\u2069"
    )


@pytest.mark.parametrize(
    ("written", "code"),
    [("Urdu", "ur"), ("bengali", "bn"), ("Bangla", "bn"), ("pt_BR", "pt-br"), ("GU", "gu"),
     ("Main spoken language Urdu (finding)", "ur"), ("English", "en"), ("Not recorded", ""),
     ("", ""), ("../ur", ""), ("zz", ""), ("Mandarin", "zh")],
)  # fmt: skip
def test_a_language_is_known_by_its_name_or_code(written, code):
    assert names.code_of(written) == code
