from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from threading import Barrier

import pytest
import time_machine
from django.db import IntegrityError, connection, transaction
from django.test import Client
from django.utils import timezone

from riskportal.results.models import Result
from scoring.catalogue import MODELS
from scoring.model import Estimate
from tests.pdfs import text_of
from tests.visitors import AT_RISK, NEWLY_DIAGNOSED, WITH_RESULTS, WITH_TYPE2, Visitor

pytestmark = pytest.mark.django_db


@pytest.mark.django_db(transaction=True)
def test_submitting_twice_at_once_makes_one_result_and_both_requests_reach_it():
    visitor = Visitor().start().draft_as(AT_RISK)
    address, together = visitor.submission.url("results:submit"), Barrier(2)

    def press(_):
        client = Client()
        client.cookies = visitor.client.cookies
        together.wait()
        try:
            return client.post(address).url
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        reached = set(pool.map(press, range(2)))
    assert reached == {Result.objects.get().get_absolute_url()}


def test_answers_cannot_change_once_submitted():
    visitor = Visitor().finish("ada", AT_RISK)
    frozen = visitor.submission.answers
    visitor.post(visitor.submission.url("questionnaires:question", "age"), age=30)
    visitor.submission.save_answers({"age": {"value": 30}})
    assert visitor.address.endswith("/result/")
    assert visitor.submission.answers == frozen


def test_the_database_refuses_to_update_a_result_but_lets_it_be_erased():
    result = Visitor().finish("ada", AT_RISK).result
    with pytest.raises(IntegrityError, match="never updated"), transaction.atomic():
        Result.objects.update(level=0)
    result.submission.delete()
    assert not Result.objects.exists()


def test_a_result_and_its_letter_outlast_a_birthday_and_a_new_model(monkeypatch):
    visitor = Visitor().finish("diabetes-risk", AT_RISK)
    address = visitor.submission.url("results:letter")
    page = visitor.open(visitor.address).words  # now that the research question is answered
    letter = text_of(visitor.client.get(address).content)

    for name, model in MODELS.items():
        halves = replace(model, compute=lambda people: Estimate.exact(people.bmi * 0 + 0.5))
        monkeypatch.setitem(MODELS, name, replace(halves, version="next"))
    with time_machine.travel(timezone.now() + timedelta(days=400)):
        assert visitor.post("/return/", code=visitor.submission.return_code).words == page
        assert text_of(visitor.client.get(address).content) == letter


def test_unasked_inputs_are_stored_as_not_asked():
    answers = Visitor().finish("diabetes-risk", AT_RISK).submission.answers
    assert answers["pulse_bpm"] == {"unknown": "not_asked"}
    assert answers["pregnant"] == {"unknown": "not_applicable"}


@pytest.mark.parametrize(
    ("slug", "person", "stored", "shown"),
    [
        ("diabetes-type", NEWLY_DIAGNOSED, {"type1_exeter"}, []),
        ("blood-results", WITH_RESULTS, {"cmds", "cmds_stage"}, []),  # a raised HbA1c outranks them
        ("blood-results", WITH_RESULTS | {"hba1c_mmol_mol": 38}, {"cmds"}, ["aric", "framingham"]),
        (
            "heart-risk",
            WITH_TYPE2,
            {"ukpds_chd", "ukpds_fatal_stroke", "ukpds_fatal_chd_recalibrated"},
            ["score2_diabetes"],
        ),
        (
            "heart-risk",
            WITH_TYPE2 | {"age": 72},
            {"ukpds_chd"},
            ["ukpds_chd_recalibrated", "ukpds_stroke_recalibrated"],
        ),
        (
            "heart-risk",
            WITH_TYPE2 | {"egfr": None, "creatinine_umol_l": 80},
            set(),
            ["score2_diabetes"],
        ),
        ("blood-results", WITH_RESULTS | {"hba1c_percent": 6.5, "hba1c_mmol_mol": None}, set(), []),
    ],
)
def test_clinicians_figures_are_stored_and_never_shown(slug, person, stored, shown):
    result = Visitor().finish(slug, person).result
    assert stored <= set(result.figures)
    assert [risk["name"] for risk in result.report["risks"]] == shown
    assert result.report["scores"] == []
