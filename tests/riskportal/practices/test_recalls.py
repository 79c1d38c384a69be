"""A recall stands until someone changes it."""

from datetime import date, timedelta

import pytest
import time_machine
from django.utils import timezone

from riskportal.practices.patients import register
from tests.patients import lab, send
from tests.staff import make_member
from tests.visitors import HEALTHY

DAY = date(2030, 6, 1)


def as_shown(gp, review):
    """The recall's fields, as this person's screen has them now."""
    form = gp.open(review.get_absolute_url()).page.context["recall"]
    return {field.name: field.value() or "" for field in form}


@pytest.fixture
def review(practice, gp):
    review = send(practice).review
    gp.act(review, "decide", action="blood_test", recall_on=DAY)
    return review


def test_it_outlasts_a_colleagues_result_reopening_and_filing(practice, review, as_staff):
    colleague = as_staff(make_member(practice))
    colleague.act(review, "blood_results", **lab(hba1c_mmol_mol=44))
    colleague.act(review, "decide", action="prevention", **as_shown(colleague, review))
    colleague.act(review, "reopen")
    colleague.act(review, "decide", action="no_action", **as_shown(colleague, review))
    assert review.closed_at
    assert [recall.due_on for recall in review.patient.recalls.standing()] == [DAY]
    assert colleague.inbox("recalls-to-come") == [review]
    assert "Recall on 1 Jun 2030" in colleague.words


def test_it_can_be_changed_or_ended_without_reopening(gp, review):
    gp.act(review, "note", sets_recall="yes", recall_on="2/7/30")
    assert review.patient.recall_on == date(2030, 7, 2)
    assert "1 Jun 2030" not in gp.words
    assert gp.act(review, "note", sets_recall="yes", recall_on="").inbox("recalls-to-come") == []


def test_an_old_page_does_not_undo_a_colleagues_change(practice, gp, review, as_staff):
    old = as_shown(gp, review)
    as_staff(make_member(practice)).act(review, "note", sets_recall="yes", recall_on="1/1/2029")
    gp.act(review, "note", sets_recall="yes", note="Rang", **old)
    assert review.patient.recall_on == date(2029, 1, 1)
    gp.act(review, "note", sets_recall="yes", **old | {"recall_on": "1/1/2031"})
    assert "Someone else changed" in gp.words
    assert review.patient.recall_on == date(2029, 1, 1)


@pytest.mark.parametrize("typed", ["31/02/2030", "2030-02-31", "next year", "1/1/2020", "1/1/2930"])
def test_an_impossible_day_is_an_error_and_nothing_is_filed(practice, gp, typed):
    review = send(practice).review
    gp.act(review, "decide", action="blood_test", recall_on=typed)
    assert "There is a problem The recall date must be" in gp.words
    assert f'value="{typed}"' in gp.page.text
    assert review.closed_at is None


def test_filing_a_newer_result_in_bulk_does_not_swallow_a_due_recall(practice, gp, as_staff):
    first, second = (send(practice, HEALTHY).review for _ in range(2))
    gp.act(first, "decide", action="no_action", recall_on=timezone.localdate() + timedelta(days=2))
    gp.act(second, "join", other=first.patient_id)
    with time_machine.travel(timezone.now() + timedelta(days=3)):
        then = as_staff(gp.membership)
        assert then.inbox() == [second]
        then.post(practice.url("practices:file"), review=f"{second.id}:{second.version}")
        assert "Recall due" in then.words


def test_a_due_recall_with_no_result_is_announced_and_outlasts_a_note(practice, gp, as_staff):
    patient = register(
        practice, from_record=True, family_name="Lee", date_of_birth=date(1960, 1, 1)
    )
    day = timezone.localdate() + timedelta(days=2)
    gp.post(patient.get_absolute_url(), sets_recall="yes", recall_on=day)
    with time_machine.travel(timezone.now() + timedelta(days=3)):
        then = as_staff(gp.membership)
        shown = as_shown(then, patient)
        then.post(patient.get_absolute_url(), sets_recall="yes", note="No answer", **shown)
        assert "Saved the note" in then.words
        assert "A recall is due" in then.open(practice.get_absolute_url()).words
        then.post(patient.get_absolute_url(), sets_recall="yes", recall_on="")
        assert "A recall is due" not in then.open(practice.get_absolute_url()).words


@pytest.mark.parametrize("after_filing", [False, True])
def test_separating_a_twin_gives_back_the_recall_that_hers_replaced(
    practice, gp, review, after_filing
):
    first = review.patient.recall_on
    other_day = first + timedelta(days=30)
    twin = send(practice, given_name="Ida").review
    gp.act(twin, "join", other=review.patient_id)
    gp.act(twin, "decide", action="blood_test", recall_on=first if after_filing else other_day)
    if after_filing:
        gp.act(twin, "note", sets_recall="yes", recall_on=other_day)
    assert review.patient.recall_on == other_day

    gp.act(twin, "separate")
    assert (review.patient.recall_on, twin.patient.recall_on) == (first, other_day)
