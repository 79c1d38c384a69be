"""The main journey shows nothing that its catalogue lacks, and what ships covers the catalogue."""

import html
import re

import pytest
from django.test import Client
from django.utils.html import strip_tags

from questionnaires.bank.about import ethnicity_in
from questionnaires.catalogue import FINDER, INSTRUMENTS
from questionnaires.journey.extraction import template_messages
from riskportal.languages import catalogues, names, po_files
from riskportal.results import translating
from scoring.apps import guideline_in_force
from tests import languages
from tests.visitors import AT_RISK, HEALTHY, UNSURE_ELDER, Visitor, suited_to

pytestmark = pytest.mark.django_db

TESTED = {
    "random_glucose_mmol_l": 6.1,
    "total_cholesterol_mmol_l": 8,
    "sbp_mmhg": 150,
    "dbp_mmhg": 95,
}
PEOPLE = {
    "healthy": HEALTHY,
    "at risk": AT_RISK,
    "unsure": UNSURE_ELDER,
    "emergency": HEALTHY | {"confused": "yes"},
    "same day": AT_RISK | {"thirst": "yes", "rapid_onset": "yes"},
    "symptoms": AT_RISK | {"thrush": "yes", "tiredness": "yes"},
    "child": HEALTHY | {"age": 15},
    "pregnant": HEALTHY | {"pregnant": "yes"},
    "diagnosed": AT_RISK | {"diabetes": "type2"},
    "tested": AT_RISK | {"recent_test": "normal", "months_ago": 5},
    "raised": AT_RISK | {"recent_test": "raised"},
    "gestational": HEALTHY | {"age": 44, "gestational_diabetes": "yes"},
    "south asian": HEALTHY | {"age": 50, "ethnicity": "south_asian", "weight_kg": 75},
    "underweight": HEALTHY | {"weight_kg": 44},
}


class Reader(Visitor):
    """Fails on any page that is not wholly in the pseudo-language."""

    def _arrive(self, response):
        assert languages.language_of(response) == languages.CODE
        check_unmixed(response)
        return super()._arrive(response)


def check_unmixed(response):
    if languages.language_of(response) == languages.CODE:
        left_alone = r'<section class="for-gp".*</section>|<(\w+)[^>]* translate="no".*?</\1>'
        text = html.unescape(strip_tags(re.sub(left_alone, "", response.text, flags=re.DOTALL)))
        assert set(re.findall(r"\b[A-Z]?[a-z]{2,}\b", text)) <= languages.UNITS


@pytest.fixture
def client(settings):
    settings.SERVICE = type(settings.SERVICE)(name="فحص", guideline=settings.SERVICE.guideline)
    languages.offer_pseudo_language()
    return Client(headers={"Accept-Language": languages.CODE})


@pytest.fixture
def reader(client, monkeypatch):
    gaps = []
    for module in (catalogues, translating):
        monkeypatch.setattr(module, "note_gap", gaps.append)  # so that a failure names them
    yield Reader(client)
    assert not gaps, "Add their file to questionnaires/journey/scope.py"


def test_the_template_holds_the_sentences_that_the_source_has_today():
    written = po_files.write(template_messages()).decode()
    assert po_files.TEMPLATE.read_text() == written, "Run ./run translations"


@pytest.mark.parametrize("code", ["ur", "bn", "es"])
def test_a_shipped_language_has_every_sentence_with_its_placeholders(code):
    sentences = [po_files.sentence_of(each) for each in po_files.template() if each.id]
    shipped, forms = po_files.shipped(code), names.plural_forms(code)
    assert [each.english for each in sentences if each not in shipped] == []
    assert [
        (each.english, fault)
        for each in sentences
        for fault in po_files.faults_in(each, shipped[each], forms)
    ] == []


@pytest.mark.parametrize("who", PEOPLE)
def test_every_page_of_the_main_check_is_translated(reader, who):
    reader.open("/").open("/check/diabetes-risk/").start().answer_as(PEOPLE[who])
    reader.submit()
    assert reader.address.endswith("/result/")
    reader.open(reader.submission.url("results:printable_letter"))


def test_what_is_offered_after_the_result_is_translated(reader):
    reader.finish("diabetes-risk", AT_RISK)
    reader.follow(thorough="").answer_as(AT_RISK).submit()
    reader.follow(extra="other-tests").answer_as(AT_RISK | TESTED).submit()
    assert reader.result.inputs["sbp_mmhg"] == 150
    reader.follow()
    reader.post("/finish/").open("/return/").send(code="7K2M-QX9D-4HTB").send(code="")


@pytest.mark.parametrize("slug", sorted(set(INSTRUMENTS) - {"diabetes-risk", FINDER.slug}))
def test_no_page_of_another_check_mixes_in_text_that_is_not_marked_for_translation(client, slug):
    class Mixed(Visitor):
        def _arrive(self, response):
            check_unmixed(response)
            return super()._arrive(response)

    Mixed(client).finish(slug, suited_to(slug))


def test_the_us_question_on_ethnic_groups_is_translated(settings):
    settings.SERVICE = type(settings.SERVICE)(guideline="ada")
    languages.offer_pseudo_language()
    question = ethnicity_in(guideline_in_force().country)
    with catalogues.noting_gaps(languages.CODE) as gaps:
        shown = [str(each) for each in (question.ask, question.hint, *question.options.values())]
    assert not gaps
    assert not re.search("[a-z]", "".join(shown))


@pytest.mark.parametrize("typed", ["", "abc", "1,75", "1.75", "9999", "1" * 40])
def test_errors_are_translated(reader, typed):
    reader.start().send()
    assert reader.errors
    reader.answer_as(HEALTHY, until="height-cm").send(height_cm=typed, weight_kg=typed)
    assert reader.errors
