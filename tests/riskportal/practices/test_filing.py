"""Filing: named, undoable, once, and on to the right result."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from riskportal.practices.models import Role
from riskportal.practices.triage import overlooked
from scoring.advice import Level
from tests.patients import lab, send
from tests.staff import make_member
from tests.visitors import HEALTHY, WITH_RESULTS

URGENT = WITH_RESULTS | {"hba1c_mmol_mol": 90}


def undo(gp, filing=None):
    filing = filing or gp.page.context["filed"][0].filing
    return gp.post(gp.membership.practice.url("practices:undo"), filing=filing)


def test_a_filing_names_the_patient_and_undoing_it_puts_everything_back(practice, gp):
    review = send(practice).review
    gp.act(review, "note", sets_recall="yes", recall_on="1/6/2030")
    gp.act(review, "decide", action="no_action", matched="yes", note="Mine", recall_on="1/6/2031")
    assert "Filed Ada Okafor: No action needed" in gp.words

    undo(gp)
    assert gp.page.context["note"]["note"].value() == "Mine"
    assert "Unverified" in gp.words
    assert review.patient.recall_on == date(2030, 6, 1)
    assert gp.inbox() == [review]
    assert not review.decisions.exists()


def test_a_filing_cannot_be_undone_by_a_colleague_or_after_an_hour(practice, gp, as_staff):
    review = send(practice).review
    filing = gp.act(review, "decide", action="no_action").page.context["filed"][0].filing
    assert "too late" in undo(as_staff(make_member(practice)), filing).words
    with time_machine.travel(timezone.now() + timedelta(minutes=61)):
        assert "too late" in undo(as_staff(gp.membership), filing).words
    assert review.decisions.count() == 1


def test_a_bulk_filing_is_undone_together(practice, gp):
    reviews = [send(practice, HEALTHY, family_name=name).review for name in "AB"]
    gp.post(practice.url("practices:file"), review=[f"{each.id}:1" for each in reviews])
    assert "Filed 2 results" in gp.words
    assert undo(gp).rows == reviews


@pytest.mark.django_db(transaction=True)
def test_filing_from_two_tabs_at_once_files_once_and_tells_both_so(practice, gp, as_staff):
    review = send(practice).review

    def file(tab):
        try:
            fields = {"version": 1, "action": "blood_test", "note": "Once", "recall_on": "1/6/2030"}
            return tab.post(review.url("practices:decide"), **fields).words
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        pages = list(pool.map(file, [gp, as_staff(gp.membership)]))
    assert all("Filed Ada Okafor" in words for words in pages)
    assert (review.decisions.count(), review.recalls.count(), review.drafts.count()) == (1, 1, 0)


def test_a_filed_result_shows_its_decision_and_not_its_suggestion(practice, gp):
    review = send(practice).review
    gp.act(review, "decide", action="specialist").inbox("filed")
    assert "Refer to a specialist" in gp.words
    assert "Arrange a blood test" not in gp.words + gp.open(review.get_absolute_url()).words


def test_an_urgent_result_is_next_until_it_is_decided_whoever_opened_it(practice, gp, as_staff):
    first, second = (send(practice, family_name=name).review for name in "AB")
    urgent = send(practice, URGENT, "blood-results", family_name="C").review
    as_staff(make_member(practice, Role.MANAGER)).open(urgent.get_absolute_url())
    assert gp.act(first, "decide", action="blood_test").page.context["review"] == urgent
    assert gp.open(urgent.url("practices:next")).page.context["review"] == second
    assert gp.act(second, "decide", action="blood_test").page.context["review"] == urgent


@pytest.mark.parametrize("hba1c", [42, 47])
def test_the_prevention_programme_is_suggested_with_a_dated_finding_alone(practice, gp, hba1c):
    review = send(practice).review
    gp.act(review, "blood_results", **lab(days_ago=9, hba1c_mmol_mol=hba1c))
    day = timezone.localdate() - timedelta(days=9)
    assert gp.page.context["form"]["action"].value() == "prevention"
    assert f"HbA1c {hba1c} mmol/mol on {day.day} {day:%B %Y}" in gp.words
    assert not any(part in gp.words for part in ("[C]", "[S]", "Diabetes now", "past year"))


def test_an_old_result_that_needed_nothing_is_raised_if_todays_rules_would_act():
    inputs = {"age": 50, "diabetes": "none", "hba1c_mmol_mol": 35, "sbp_mmhg": 190, "dbp_mmhg": 125}
    rule, _ = overlooked(inputs, "blood-results", Level.SELF_CARE, timezone.localdate())
    assert rule.level >= Level.SAME_DAY


def test_an_address_that_a_form_leaves_in_the_browser_opens_and_changes_nothing(practice, gp):
    review = send(practice).review
    for name in ("decide", "note", "not_ours"):
        assert "Ada Okafor" in gp.open(review.url(f"practices:{name}")).words
    assert gp.inbox() == [review]
