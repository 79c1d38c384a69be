"""Declaring an instrument: a mistake fails at once, and nothing else needs changing."""

from dataclasses import replace

import pytest
from django.core.exceptions import ImproperlyConfigured

from questionnaires.bank import about, habits, history
from questionnaires.catalogue import DIABETES_RISK, INSTRUMENTS
from questionnaires.conditions import answered
from questionnaires.pages import Page
from scoring import inputs
from tests.visitors import AT_RISK, HEALTHY, Visitor

POOL = DIABETES_RISK.pool


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"pathway": None}, "needs a pathway"),
        (
            {"pool": (*POOL, history.LARGE_BABY.only_if(answered(inputs.STROKE, "yes")))},
            "can never ask 'large-baby': no earlier answer makes it true that stroke is yes",
        ),
        (
            {"pool": (*POOL, history.STROKE.only_if(answered(inputs.SMOKING, "daily")))},
            "can never ask 'stroke'",
        ),
        ({"pool": (*POOL, about.AGE)}, "an earlier question asks everyone for age"),
        ({"pool": (POOL[0], *POOL[2:])}, "no question on education"),
        ({"closing": (Page(history.STROKE, history.LARGE_BABY),)}, "needs a title"),
    ],
)
def test_a_mistake_in_an_instrument_names_its_cause(mistake, cause):
    with pytest.raises(ImproperlyConfigured, match=f"'diabetes-risk' .*{cause}"):
        replace(DIABETES_RISK, **mistake)


@pytest.mark.django_db
def test_a_new_pool_question_is_asked_although_no_model_reads_it(monkeypatch):
    longer = replace(DIABETES_RISK, pool=(*POOL, habits.VEGETABLES_DAILY))
    monkeypatch.setitem(INSTRUMENTS, "diabetes-risk", longer)

    result = Visitor().finish("diabetes-risk", HEALTHY | {"vegetables_daily": "yes"}).result
    assert result.inputs["vegetables_daily"] == "yes"


@pytest.mark.django_db
def test_a_new_instrument_gives_advice_with_no_entry_anywhere_else(monkeypatch):
    monkeypatch.setitem(INSTRUMENTS, "local", replace(INSTRUMENTS["findrisc"], slug="local"))

    result = Visitor().finish("local", AT_RISK).result
    assert result.get_level_display() == "blood_test"
    assert result.report["scores"][0]["name"] == "findrisc"


def test_rewording_an_option_changes_the_version():
    reworded = replace(habits.SMOKING, options={**habits.SMOKING.options, "current": "I do"})
    pool = (POOL[0], Page(reworded, *POOL[1].questions[1:], title="Your life"), *POOL[2:])
    assert replace(DIABETES_RISK, pool=pool).version != DIABETES_RISK.version
