from dataclasses import replace
from unittest.mock import patch

import pytest
from fhir.resources.R4B.questionnaire import Questionnaire

from questionnaires import catalogue
from riskportal.practices.record import questionnaires
from tests.patients import send
from tests.riskportal.practices.record.systems import API, BASE, of_type, poll, refusal
from tests.visitors import suited_to

SEARCH = f"{BASE}/Questionnaire"
VALUES = {"boolean": "valueBoolean", "choice": "valueCoding", "quantity": "valueQuantity"}


def response_to(system, review):
    (response,) = of_type(system.get(f"{API}/{review.id}").json(), "QuestionnaireResponse")
    return response


def named_by(system, response):
    (entry,) = system.get(SEARCH, {"url": response["questionnaire"]}).json()["entry"]
    Questionnaire.model_validate(entry["resource"])
    assert system.get(entry["fullUrl"]).json() == entry["resource"]
    return entry["resource"]


def assert_answers(response, questionnaire):
    """R4 asks for the same link ids, text, order and nesting, and for answers of the right type."""
    defined = {item["linkId"]: item for item in questionnaire["item"]}
    given = [item["linkId"] for item in response["item"]]
    assert len(defined) == len(questionnaire["item"])
    assert given == [name for name in defined if name in given]
    for item in response["item"]:
        definition = defined[item["linkId"]]
        assert item["text"] == definition["text"]
        if definition["type"] == "group":
            assert_answers(item, definition)
        elif value := {k: v for k, v in item["answer"][0].items() if k != "extension"}:
            assert list(value) == [VALUES[definition["type"]]]
            assert value in definition.get("answerOption", [value])


@pytest.fixture
def put_in_place_of_ada(monkeypatch):
    def put(*instruments):
        others = [each for each in catalogue.SCORED_INSTRUMENTS if each.slug != "ada"]
        monkeypatch.setattr(questionnaires, "SCORED_INSTRUMENTS", (*others, *instruments))
        del catalogue.INSTRUMENTS["ada"]
        catalogue.INSTRUMENTS.update({each.slug: each for each in instruments})

    # Unlike monkeypatch, this also restores the order, which the reference follows.
    with patch.dict(catalogue.INSTRUMENTS):
        yield put


@pytest.mark.usefixtures("blank_letters")
@pytest.mark.parametrize("slug", [each.slug for each in catalogue.SCORED_INSTRUMENTS])
def test_a_response_answers_the_questionnaire_that_it_names(system, practice, slug):
    response = response_to(system, send(practice, suited_to(slug), slug).review)
    questionnaire = named_by(system, response)

    assert questionnaire["status"] == "active"
    assert_answers(response, questionnaire)


@pytest.mark.usefixtures("blank_letters")
def test_so_does_one_to_which_a_clinician_added_another_checks_question(system, practice, gp):
    review = send(practice, slug="ada").review
    gp.act(review, "correct", "smoking", smoking="former")
    response = response_to(system, review)

    assert response["item"][-1]["linkId"] == "smoking"
    assert_answers(response, named_by(system, response))


@pytest.mark.usefixtures("blank_letters")
def test_rewording_changes_neither_an_old_bundle_nor_its_questionnaire(
    system, practice, put_in_place_of_ada
):
    old = send(practice, slug="ada").review
    bundle = system.get(f"{API}/{old.id}").json()
    asked = named_by(system, response_to(system, old))
    ada = catalogue.INSTRUMENTS["ada"]
    *others, last_page = ada.questions
    (last,) = last_page.questions

    put_in_place_of_ada(replace(ada, questions=(*others, replace(last, ask="Put another way?"))))

    assert system.get(f"{API}/{old.id}").json() == bundle
    retired = named_by(system, response_to(system, old))
    assert (retired["item"], retired["status"]) == (asked["item"], "retired")
    new = named_by(system, response_to(system, send(practice, slug="ada").review))
    assert (new["url"], new["status"]) == (asked["url"], "active")
    assert "Put another way?" in str(new["item"])


def test_a_removed_checks_bundle_and_questionnaire_are_still_served(
    system, practice, put_in_place_of_ada
):
    review = send(practice, slug="ada").review
    before = response_to(system, review)

    put_in_place_of_ada()

    assert response_to(system, review) == before
    assert_answers(before, named_by(system, before))


def test_every_check_is_published_before_anyone_has_answered_it(system):
    first = system.get(SEARCH, {"status": "active", "_count": 5}).json()
    rest = system.get(first["link"][1]["url"]).json()

    urls = [entry["resource"]["url"] for entry in first["entry"] + rest["entry"]]
    slugs = [each.slug for each in catalogue.SCORED_INSTRUMENTS]
    assert sorted(urls) == sorted(f"urn:riskportal:questionnaire:{slug}" for slug in slugs)
    assert [link["relation"] for link in rest["link"]] == ["self"]
    assert "research_consent" not in str(first)


def test_an_unknown_version_or_parameter_finds_nothing(system):
    assert poll(system, f"{SEARCH}?url=urn:riskportal:questionnaire:ada|0")[0] == []
    assert refusal(system.get(f"{SEARCH}/ada.0")) == (404, "not-found")
    assert refusal(system.get(f"{SEARCH}?title=ADA")) == (400, "invalid")
    assert refusal(system.get(f"{SEARCH}?url=%00")) == (400, "invalid")
