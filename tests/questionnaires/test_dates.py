"""Measurements have a date and a source, and how someone feels does not keep."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.http import QueryDict
from django.utils import timezone
from django.utils.http import urlencode

from questionnaires.bank import about, blood, body
from questionnaires.forms import form_for
from tests.visitors import AT_RISK, HEALTHY, WITH_RESULTS, Visitor


@pytest.fixture(autouse=True)
def on_31_march_2027():
    with time_machine.travel(datetime(2027, 3, 31, 12, tzinfo=UTC)):
        yield


def sent(question, saved=None, *, by_clinician=False, **fields):
    data = QueryDict(urlencode(fields))
    return form_for(question, saved or {}, {}, data, by_clinician=by_clinician)


def columns(form):
    assert form.is_valid(), form.errors
    return form.question.read(form.answers(), {})[1]


@pytest.mark.parametrize(
    ("fields", "day"),
    [
        ({"hba1c_when": "recently"}, "2027-03-31"),
        ({"hba1c_when": "months", "hba1c_months_ago": "1"}, "2027-02-28"),
        ({"hba1c_when": "months", "hba1c_months_ago": "11 months"}, "2026-04-30"),
        ({"hba1c_when": "years", "hba1c_years_ago": "1,5", "hba1c_months_ago": "2"}, "2025-09-30"),
        ({"hba1c_years_ago": "18"}, "2009-03-31"),
        ({"hba1c_when": "dont_know", "hba1c_months_ago": "2"}, None),
        ({}, None),
    ],
)
def test_roughly_when_becomes_a_date_and_silence_becomes_none(fields, day):
    read = columns(sent(blood.HBA1C, hba1c_mmol_mol=40, **fields))
    assert (read.get("hba1c_date"), read["hba1c_source"]) == (day, "self_reported")


@pytest.mark.parametrize("typed", ["-1", "2009", "a while", "NaN"])
def test_a_span_that_cannot_be_read_is_refused(typed):
    form = sent(blood.HBA1C, hba1c_mmol_mol=40, hba1c_when="years", hba1c_years_ago=typed)
    assert form.errors == {"hba1c_years_ago": ["Enter how long ago as a number from 0 to 50"]}


def test_no_value_has_no_date():
    assert columns(sent(blood.HBA1C, dont_know="yes", hba1c_when="months")) == {}
    no_test = sent(about.RECENT_TEST, recent_test="none", recent_test_when="recently")
    assert columns(no_test) == {"recent_test": "none"}


def test_a_pulse_is_dated_today_and_a_finger_prick_is_marked():
    assert columns(sent(body.PULSE, pulse_bpm=70))["pulse_date"] == "2027-03-31"
    pricked = sent(blood.HBA1C, hba1c_mmol_mol=50, hba1c_finger_prick="yes")
    assert columns(pricked)["hba1c_source"] == "point_of_care"


def test_a_rough_date_ages_and_saving_it_again_does_not_make_it_newer():
    first = sent(blood.HBA1C, hba1c_mmol_mol=40, hba1c_months_ago=3)
    assert first.is_valid()
    with time_machine.travel(datetime(2027, 6, 10, tzinfo=UTC)):
        shown = form_for(blood.HBA1C, first.answers(), {})
        assert shown["hba1c_months_ago"].value() == 5
        again = sent(blood.HBA1C, first.answers(), hba1c_mmol_mol=40, hba1c_months_ago=5)
        assert columns(again)["hba1c_date"] == "2026-12-31"


def test_a_clinician_gives_the_day():
    form = sent(blood.HBA1C, by_clinician=True, hba1c_mmol_mol=45, hba1c_date="2027-03-03")
    assert form.is_valid()
    assert blood.HBA1C.describe(form.answers()) == ["45 mmol/mol", "3 March 2027", "Laboratory"]


@pytest.mark.parametrize("day", ["", "2027-04-01", "0027-03-03", "soon"])
def test_a_clinician_cannot_leave_the_day_out_or_give_an_impossible_one(day):
    form = sent(blood.HBA1C, by_clinician=True, hba1c_mmol_mol=45, hba1c_date=day)
    assert list(form.errors) == ["hba1c_date"]


@pytest.mark.django_db
def test_the_summary_says_roughly_when():
    visitor = Visitor().start("blood-results").answer_as(WITH_RESULTS | {"hba1c_months_ago": 11})
    assert "44 mmol/mol Around April 2026" in visitor.words


@pytest.mark.django_db
def test_a_draft_resumed_after_25_days_asks_the_warning_signs_again_and_nothing_else():
    thirsty = AT_RISK | {"thirst": "yes", "rapid_onset": "no"}
    code = Visitor().start().draft_as(thirsty).submission.return_code
    with time_machine.travel(timezone.now() + timedelta(days=25)):
        visitor = Visitor().post("/return/", code=code)
        assert " checked" not in visitor.page.text
        assert visitor.answer_as(AT_RISK).seen == ["right-now", "lately"]
        assert visitor.submit().result.inputs["thirst"] == "no"


@pytest.mark.django_db
def test_a_draft_resumed_within_hours_goes_on_where_it_was():
    code = Visitor().start().answer_as(HEALTHY, until="height-cm").submission.return_code
    with time_machine.travel(timezone.now() + timedelta(hours=3)):
        assert Visitor().post("/return/", code=code).question.key == "height-cm"
