from datetime import timedelta

import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from riskportal.practices.models import Role
from riskportal.results.models import Withdrawal
from scoring.catalogue import MODELS
from tests.patients import NHS_NUMBER, lab, send
from tests.staff import make_member, make_practice
from tests.visitors import AT_RISK, HEALTHY, WITH_RESULTS, WITH_TYPE2, Visitor

URGENT = WITH_RESULTS | {"hba1c_mmol_mol": 90}


def later(**wait):
    return time_machine.travel(timezone.now() + timedelta(**wait))


def test_the_most_urgent_come_first_then_the_oldest_with_reason_and_action(practice, gp):
    low = send(practice, HEALTHY, family_name="A").review
    older = send(practice, family_name="B").review
    newer = send(practice, family_name="C").review
    urgent = send(practice, URGENT, "blood-results", family_name="D").review
    assert gp.inbox() == [urgent, older, newer, low]
    assert "Contact the patient today HbA1c 86" in gp.words
    assert gp.open("/practice/").rows == [urgent, older, newer, low]


def test_within_a_level_a_nearer_deadline_comes_before_a_longer_wait(practice, gp):
    practice.review_days = 28
    practice.save()
    at_risk = send(practice, WITH_RESULTS | {"hba1c_mmol_mol": 44}, "blood-results").review
    diabetes = send(practice, WITH_RESULTS | {"hba1c_mmol_mol": 52}, "blood-results").review
    assert at_risk.level == diabetes.level
    assert gp.inbox() == [diabetes, at_risk]


def test_a_patient_has_one_row_and_filing_it_brings_up_their_other_result(practice, gp):
    routine = send(practice).review
    urgent = send(practice, URGENT, "blood-results").review
    gp.act(urgent, "join", other=routine.patient_id)
    assert gp.inbox() == [urgent]
    assert "another result waiting" in gp.open(urgent.get_absolute_url()).words
    assert gp.act(urgent, "decide", action="contacted").inbox() == [routine]


def test_filters_show_what_they_say(practice, gp, as_staff):
    low = send(practice, HEALTHY, family_name="A").review
    routine = send(practice, family_name="B").review
    urgent = send(practice, URGENT, "blood-results", family_name="C").review
    gp.act(routine, "assign", to=gp.membership.id)
    assert gp.inbox("mine") == [routine]
    assert gp.inbox("unassigned") == [urgent, low]
    assert (gp.inbox("urgent"), gp.inbox("low-risk"), gp.inbox("overdue")) == ([urgent], [low], [])
    with later(hours=1):
        assert as_staff(gp.membership).inbox("overdue") == [urgent]
    with later(days=8):
        tomorrow = as_staff(gp.membership)
        assert len(tomorrow.inbox()) == tomorrow.words.count("Overdue") - 1 == 3


def test_a_result_cannot_be_assigned_outside_the_practice(practice, gp):
    review = send(practice).review
    gp.act(review, "assign", to=make_practice("Other").inbox_owner.id)
    assert review.assigned_to is None


def test_search_finds_a_patient_however_they_are_typed_and_only_in_this_practice(practice, gp):
    send(make_practice("Other"), given_name="Łucja", family_name="O'Neil", identifier=NHS_NUMBER)
    send(practice, HEALTHY, postcode="M1 1AA")
    found = send(practice, given_name="Łucja", family_name="O'Neil", identifier=NHS_NUMBER)
    year = found.review.identity.date_of_birth.year
    for text in (
        "oneil",
        "O’NE",
        "lucja on",
        "O'Neil, Ł",
        f"1/1/{year}",
        f"1 Jan {year}",
        NHS_NUMBER,
        "ls14ab",
    ):
        assert gp.search(text) == ["Łucja O'Neil"], text
    assert gp.search("%") == gp.search("nobody") == []


def test_bulk_filing_takes_only_low_risk_results_that_have_not_changed(practice, gp):
    low, changed = (send(practice, HEALTHY, family_name=name).review for name in "AB")
    routine = send(practice, family_name="C").review
    foreign = send(make_practice("Other"), HEALTHY).review
    gp.act(changed, "assign", to=gp.membership.id)
    ticked = [f"{review.id}:1" for review in (low, changed, routine, foreign)]
    gp.post(practice.url("practices:file"), review=[*ticked, "nonsense"])
    assert gp.rows == [routine, changed]
    assert gp.inbox("filed") == [low]
    assert not foreign.decisions.exists()


def test_a_recall_comes_back_on_its_day(practice, gp, as_staff):
    review = send(practice).review
    day = timezone.localdate() + timedelta(days=90)
    assert gp.act(review, "decide", action="blood_test", recall_on=day).inbox() == []
    with later(days=88):
        assert as_staff(gp.membership).inbox() == []
    with later(days=91):
        then = as_staff(gp.membership)
        assert then.inbox("recalls") == [review]
        assert "Recall due" in then.words
        assert then.act(review, "decide", action="no_action", recall_on="").inbox() == []


def test_an_urgent_blood_result_at_a_recall_is_not_listed_as_a_mere_recall(practice, gp, as_staff):
    review = send(practice).review
    day = timezone.localdate() + timedelta(days=90)
    gp.act(review, "decide", action="blood_test", recall_on=day)
    with later(days=91):
        then = as_staff(gp.membership)
        assert then.inbox("recalls") == [review]
        then.act(review, "blood_results", **lab(hba1c_units="mmol_mol", hba1c_mmol_mol=90))
        assert then.inbox() == [review]
        assert "Contact the patient today" in then.words


def test_the_inbox_and_search_take_the_same_queries_however_many_rows(practice, gp):
    def queries():
        with CaptureQueriesContext(connection) as made:
            gp.open(practice.get_absolute_url())
            gp.post(practice.url("practices:search"), text="okafor")
        for_the_banner = ("approval", "closedinstrument", "practices_demo")  # now and then
        return sum(not any(name in each["sql"] for name in for_the_banner) for each in made)

    gp.act(send(practice).review, "assign", to=gp.membership.id)
    queries()
    few = queries()
    for name in "ABCD":
        gp.act(send(practice, given_name=name).review, "assign", to=gp.membership.id)
    assert queries() == few


def test_a_manager_opening_an_urgent_result_does_not_count_as_reading_it(practice, as_staff):
    manager = as_staff(make_member(practice, Role.MANAGER))
    manager.open(send(practice, URGENT, "blood-results").review.get_absolute_url()).inbox()
    assert "urgent result is waiting" in manager.words


def test_a_withdrawn_model_lists_everyone_it_scored_and_scores_nobody_else(practice, gp):
    scored = send(practice).review
    send(practice, WITH_TYPE2, "heart-risk", family_name="Other")
    model = MODELS["undiagnosed_diabetes"]
    withdrawal = Withdrawal.objects.create(
        model_name=model.name, version=model.version, reason="Why"
    )
    gp.inbox()
    assert "was withdrawn" in gp.words
    assert gp.words.count(": model withdrawn") == 1
    assert gp.open(practice.url("practices:withdrawn", withdrawal.id)).rows == [scored]

    for person in (HEALTHY, HEALTHY | {"sex": None}, AT_RISK):
        result = Visitor().finish("diabetes-risk", person).result
        assert model.name not in result.figures
        assert result.get_level_display() == "blood_test"
