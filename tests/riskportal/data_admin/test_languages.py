import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from riskportal.languages import po_files
from riskportal.languages.models import TranslationCheck, UploadedCatalogue
from riskportal.languages.sentences import Sentence
from riskportal.languages.urgent import urgent_sentences
from tests.languages import language_of, pseudo_translations
from tests.staff import logged, make_admin, signed_in

pytestmark = pytest.mark.django_db

GUJARATI = "/manage/languages/gu/"
CHECKER = {"name": "Dr Shah", "role": "GP", "checked_on": "2026-01-05"}
WHEN = Sentence("When: %(deadline)s")
START = Sentence("Start now")


@pytest.fixture
def admin():
    return signed_in(make_admin())


def filled_in(admin, translations):
    template = po_files.read(admin.get(GUJARATI + "catalogue.po").content)
    return po_files.write(template, "gu", translations)


def upload(admin, content):
    fields = {"file": SimpleUploadedFile("gu.po", content), "translator": "person"}
    return admin.post(GUJARATI, fields, follow=True)


def shown_for_checking(admin):
    return re.search(r'name="shown" value="(\w+)"', admin.get(GUJARATI + "check/").text)[1]


def record_check(admin, shown):
    return admin.post(GUJARATI + "check/", CHECKER | {"shown": shown}, follow=True)


def home_page():
    return Client().get("/", headers={"Accept-Language": "gu"})


def test_a_language_is_added_by_an_upload_turned_on_by_a_check_and_off_by_revoking_it(admin):
    assert admin.post("/manage/languages/", {"language": "Gujarati"}).url == GUJARATI
    upload(admin, filled_in(admin, pseudo_translations("gu") | {START: ("હમણાં શરૂ કરો",)}))
    assert language_of(home_page()) == "en-gb"
    side_by_side = admin.get(GUJARATI + "check/").text
    assert re.search(r"<td>Start now</td>\s*<td[^>]*><div>હમણાં શરૂ કરો", side_by_side)

    record_check(admin, shown_for_checking(admin))
    assert "હમણાં શરૂ કરો" in home_page().text
    assert "ગુજરાતી" in Client().get("/").text

    admin.post(f"{GUJARATI}checks/{TranslationCheck.objects.get().id}/revoke/")
    assert language_of(home_page()) == "en-gb"
    changes = [each for each in logged() if not each.startswith(("view", "sign"))]
    assert changes == ["upload_catalogue", "check_language", "revoke_language_check"]


def test_a_correction_keeps_the_other_sentences_and_only_it_needs_checking(admin):
    upload(admin, filled_in(admin, pseudo_translations("gu")))
    record_check(admin, shown_for_checking(admin))
    page = upload(admin, filled_in(admin, {START: ("શરૂ કરો",)}))
    assert "To check: 1. To translate: 0." in page.text
    assert language_of(home_page()) == "en-gb"
    assert (
        "Nothing in that file is new"
        in upload(admin, admin.get(GUJARATI + "catalogue.po").content).text
    )


def test_a_partial_language_can_be_checked_only_once_it_has_the_urgent_advice(admin):
    urgent = {s: texts for s, texts in pseudo_translations("gu").items() if s in urgent_sentences()}
    last = Sentence("Take any medicines with you.")
    upload(admin, filled_in(admin, urgent | {last: ("",)}))
    page = record_check(admin, shown_for_checking(admin)).text
    assert "because urgent advice has no translation" in page
    assert f"<ul><li>{last.english}</li></ul>" in page
    assert not TranslationCheck.objects.exists()

    upload(admin, filled_in(admin, urgent))
    assert "Gujarati is on" in record_check(admin, shown_for_checking(admin)).text


def test_a_file_saved_by_notepad_is_read(admin):
    content = filled_in(admin, {START: ("શરૂ કરો",)}).decode().replace("\n", "\r\n")
    assert "Saved 1 sentence." in upload(admin, content.encode("utf-8-sig")).text


def test_a_check_is_refused_if_a_sentence_changed_while_it_was_being_read(admin):
    upload(admin, filled_in(admin, pseudo_translations("gu")))
    shown = shown_for_checking(admin)
    upload(admin, filled_in(admin, {START: ("બંધ કરો",)}))
    assert "The check by Dr Shah is not saved" in record_check(admin, shown).text
    assert not TranslationCheck.objects.exists()


@pytest.mark.parametrize(
    ("sentence", "text", "fault"),
    [
        (WHEN, "ક્યારે", "placeholders must be exactly %(deadline)s"),
        (WHEN, "%(deadline)s %(other)s", "placeholders must be exactly"),
        (WHEN, "%(deadline)d", "placeholders must be exactly"),
        (WHEN, "%%(deadline)s", "placeholders must be exactly"),
        (WHEN, "%(deadline)s 5%", "per cent sign"),
        (WHEN, "%(deadline)s %999999999s", "per cent sign"),
        (START, "<script>alert(1)</script>", "may not hold"),
        (START, "<strong>શરૂ</strong>", "tags must be exactly none"),
        (START, '" onfocus="alert(1)', "may not hold"),
        (START, "શરૂ\0", "control character"),
        (START, "શરૂ\u202e", "control character"),
        (START, "શ" * 2001, "longer than 2000"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_one_faulty_translation_refuses_the_whole_file(admin, sentence, text, fault):
    page = upload(admin, filled_in(admin, {Sentence("Back"): ("પાછા",), sentence: (text,)}))
    assert fault in page.text
    assert "<script>alert" not in page.text
    assert not UploadedCatalogue.objects.exists()


@pytest.mark.parametrize(
    ("content", "error"),
    [
        (b"", "That file is empty"),
        (b"\x89PNG\r\n", "not a .po file"),
        (b"name,age\nAda,58\n", "not a .po file"),
        (b'msgid "a"\nmsgstr[x] "b"\n', "not a .po file"),
        (b'msgid "Back"\nmsgstr ""\n', "translates none"),
        (b'msgid "Back"\nmsgstr "Cut short\n', "Look at line 2"),
        (b'#, fuzzy\nmsgid "Back"\nmsgstr "Perhaps"\n', "“needs work”: 1"),
        (b'msgid ""\nmsgstr "Language: es\\n"\n', "is for Spanish"),
        (b'msgid ""\nmsgstr "Plural-Forms: nplurals=999999999; plural=0;"\n', "not a .po file"),
        (b"#" * (1024 * 1024 + 1), "That file is over"),
    ],
    ids=lambda value: ascii(value)[:30],
)  # fmt: skip
def test_a_file_that_is_not_a_catalogue_for_the_language_is_refused(admin, content, error):
    assert error in upload(admin, content).text


def test_an_admin_sees_only_the_sentences_of_their_own_guideline(admin, settings):
    assert b"A&E" in admin.get(GUJARATI + "catalogue.po").content
    settings.SERVICE = type(settings.SERVICE)(guideline="ada")
    catalogue = admin.get(GUJARATI + "catalogue.po").content
    assert b"A&E" not in catalogue
    assert b"emergency room" in catalogue


@pytest.mark.parametrize("code", ["en", "zz", "Urdu"])
def test_there_is_no_page_for_what_is_not_another_languages_code(admin, code):
    assert admin.get(f"/manage/languages/{code}/").status_code == 404
