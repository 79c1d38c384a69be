"""A page that falls back to English does nothing twice, and leaves no one without urgent advice."""

import pytest
from django.db import OperationalError
from django.test import Client
from django.utils import translation
from django.utils.translation import trans_real

from questionnaires.models import Submission
from questionnaires.views import access
from riskportal.languages.catalogues import English
from riskportal.languages.offered import catalogue_for
from riskportal.languages.sentences import Sentence
from riskportal.results import letters
from tests import languages, pdfs
from tests.languages import CODE, garbled, language_of
from tests.staff import logged
from tests.visitors import AT_RISK, HEALTHY, Visitor

pytestmark = pytest.mark.django_db

CONFUSED = HEALTHY | {"confused": "yes"}
THIRSTY = AT_RISK | {"thirst": "yes", "rapid_onset": "yes"}
THEIRS = f'<div class="in-their-language" lang="{CODE}" dir="rtl">'
CODE_TYPED = {"code": "7K2M-QX9D-4HTB"}


@pytest.fixture
def client():
    languages.offer_pseudo_language()
    return Client(headers={"Accept-Language": CODE}, raise_request_exception=False)


def change(*sentences):
    languages.upload({Sentence(each): ("جديد",) for each in sentences})


def test_django_still_has_the_two_private_names_that_the_app_replaces():
    fix = "Django has changed how it finds a catalogue: see riskportal/languages/apps.py"
    assert {"translation", "_default"} <= set(trans_real.gettext.__code__.co_names), fix
    languages.offer_pseudo_language()
    with translation.override(CODE):
        assert trans_real.catalog() is catalogue_for(CODE), fix
    translation.deactivate()
    assert isinstance(trans_real.catalog(), English), fix


def test_an_emergency_on_an_english_page_is_also_given_in_the_persons_language(client):
    visitor = Visitor(client).start().answer_as(CONFUSED)
    assert THEIRS not in visitor.page.text

    change("Privacy", "Take any medicines with you.")
    page = visitor.open(visitor.address).page
    assert language_of(page) == "en-gb"
    theirs = page.text.partition(THEIRS)[2].partition("</div>")[0]
    assert garbled("Call") in theirs
    assert "999" in theirs
    assert garbled("Tell them your signs") in theirs
    assert "جديد" not in theirs
    assert "medicines" not in theirs
    assert THEIRS not in visitor.open(f"{visitor.address}?language=en-gb").page.text


@pytest.mark.parametrize(("person", "is_urgent"), [(THIRSTY, True), (AT_RISK, False)])
def test_only_an_urgent_result_and_its_letter_repeat_their_advice(client, person, is_urgent):
    change("Your result")
    visitor = Visitor(client).finish("diabetes-risk", person)
    letter = client.get(visitor.submission.url("results:printable_letter"))
    for page in (visitor.page, letter):
        assert language_of(page) == "en-gb"
        assert (THEIRS in page.text) is is_urgent


def test_a_letter_that_falls_back_is_printed_once(client, monkeypatch):
    visitor = Visitor(client).finish("diabetes-risk", THIRSTY)
    change("Your result")
    printed, real = [], letters._worker.print

    def counted(source, *args, **options):
        printed.append(source)
        return real(source, *args, **options)

    monkeypatch.setattr(letters._worker, "print", counted)
    pdf = client.get(visitor.submission.url("results:letter")).content
    assert "Call your GP surgery or 111 today" in pdfs.text_of(pdf)
    assert [THEIRS in source for source in printed] == [True]


def test_a_copy_of_ones_data_is_audited_once(client):
    visitor = Visitor(client).finish("diabetes-risk", AT_RISK)
    client.post(visitor.submission.url("rights:own_data"), {"wish": "download"})
    assert logged().count("download_personal_data") == 1


def test_a_wrong_code_is_logged_once(client, monkeypatch):
    change("Privacy")
    warnings = []
    monkeypatch.setattr(access.security_log, "warning", lambda said, **_: warnings.append(said))
    assert language_of(client.post("/return/", CODE_TYPED)) == "en-gb"
    assert warnings == ["Wrong return code"]


@pytest.mark.parametrize(("error", "status"), [(OperationalError, 503), (ValueError, 500)])
@pytest.mark.parametrize("has_gap", [True, False])
def test_a_view_that_fails_is_never_run_again(client, monkeypatch, error, status, has_gap):
    tries = []

    def fail(code):
        tries.append(code)
        translation.gettext("A sentence that no catalogue has")
        raise error

    monkeypatch.setattr(Submission.objects, "newest_for_code", fail)
    if has_gap:
        change("If you feel ill, do not wait for this site")
    page = client.post("/return/", CODE_TYPED)
    assert (page.status_code, len(tries)) == (status, 1)
    assert language_of(page) == ("en-gb" if has_gap else CODE)
    assert (garbled("Sorry") in page.text) is not has_gap
    # Choosing a language must not lose what was typed.
    assert ('form="kept" formaction="?language=en-gb"' in page.text) is (status == 503)


def test_an_error_page_has_the_switcher(client, monkeypatch):
    monkeypatch.setattr(access, "ReturnCodeForm", None)
    page = client.get("/return/")
    assert page.status_code == 500
    assert 'href="?language=en-gb"' in page.text


def test_a_check_that_is_not_translated_says_so_before_it_starts(client):
    notice = "may be only in English"
    assert garbled(notice) not in client.get("/check/diabetes-risk/").text
    assert garbled(notice) in client.get("/check/blood-results/").text
    assert garbled(notice) in Visitor(client).finish("diabetes-risk", AT_RISK).page.text
    assert notice not in Client().get("/check/blood-results/").text


def test_a_template_ends_a_heading_with_the_languages_own_full_stop(client):
    languages.upload({Sentence(".", context="full stop"): ("\u06d4",)})
    languages.record_check()
    visitor = Visitor(client).finish("diabetes-risk", AT_RISK)
    assert "\u06d4</strong>" in client.get(visitor.submission.url("results:printable_letter")).text
