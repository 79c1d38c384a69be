"""A stored result outlives changes to its questions, its instrument and its models."""

import json
from dataclasses import replace
from unittest.mock import patch

import pytest

from questionnaires.bank import habits
from questionnaires.catalogue import INSTRUMENTS
from scoring.catalogue import MODELS
from tests import pdfs
from tests.patients import send
from tests.visitors import AT_RISK, Visitor


@pytest.fixture(autouse=True)
def restore_the_catalogues_in_their_order():
    with patch.dict(INSTRUMENTS), patch.dict(MODELS):
        yield


def everything_about(visitor, gp):
    review = visitor.review
    resources = gp.client.get(review.url("practices:record:bundle")).json()["entry"]
    kinds = ("QuestionnaireResponse", "RiskAssessment", "Observation")
    return {
        "page": Visitor().post("/return/", code=visitor.submission.return_code).words,
        "letter": pdfs.text_of(gp.client.get(review.url("practices:patient_letter")).content),
        "fhir": sorted(
            json.dumps(each) for each in resources if each["resource"]["resourceType"] in kinds
        ),
    }


def test_rewording_a_question_changes_no_stored_result(practice, gp, monkeypatch):
    visitor = send(practice, slug="ada")
    before = everything_about(visitor, gp)
    ada = INSTRUMENTS["ada"]
    options = {"yes": "I do", "no": "I do not"}
    reworded = replace(habits.ACTIVE, ask="Do you keep fit?", options=options)
    questions = (*ada.questions[:-1], reworded)
    monkeypatch.setitem(INSTRUMENTS, "ada", replace(ada, title="New", questions=questions))

    newer = Visitor().finish("ada", AT_RISK).result
    assert "Do you keep fit?" in [question["text"] for question in newer.questions]
    assert everything_about(visitor, gp) == before
    assert "do you do any sport or exercise?" in "".join(before["fhir"])


def test_a_result_outlives_its_instrument_and_its_model(practice, gp):
    visitor = send(practice, slug="findrisc")
    before, review = everything_about(visitor, gp), visitor.review
    del INSTRUMENTS["findrisc"]
    model = MODELS.pop("findrisc")
    before["page"] = before["page"].replace("Change an answer ", "")

    assert everything_about(visitor, gp) == before
    assert "FINDRISC" in gp.open(review.get_absolute_url()).words
    assert "FINDRISC" in pdfs.text_of(
        gp.client.post(review.url("practices:referral_letter")).content
    )
    MODELS["findrisc"] = model  # new results still score it
    assert gp.act(review, "correct", "age", age=57).page.status_code == 200
    assert review.result.inputs["age"] == 57

    back = Visitor().post("/return/", code=visitor.submission.return_code)
    assert back.client.get(back.submission.url("results:letter")).content.startswith(b"%PDF")
    assert back.open(back.submission.url("rights:own_data")).page.status_code == 200
    assert "We do not offer this check" in back.follow().words
    assert back.follow(check="ada").answer_as(AT_RISK).submit().result


def test_a_draft_of_a_retired_instrument_says_so_and_offers_the_others(db):
    code = Visitor().start("findrisc").draft_as(AT_RISK).submission.return_code
    del INSTRUMENTS["findrisc"]

    visitor = Visitor().post("/return/", code=code)
    assert "We do not offer this check" in visitor.words
    assert "We do not offer this check" in visitor.submit().words
