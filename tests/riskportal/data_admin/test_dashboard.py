from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from questionnaires.catalogue import DIABETES_RISK, FINDER
from questionnaires.models import Submission
from riskportal.data_admin.dashboard import snapshots
from riskportal.data_admin.dashboard.disclosure_control import in_order, pooled
from riskportal.data_admin.models import Snapshot
from riskportal.practices.models import Decision, Review
from riskportal.practices.patients import register
from tests.riskportal.data_admin.stored import store
from tests.staff import make_admin, make_member, make_practice, run_jobs, signed_in
from tests.visitors import AT_RISK, Visitor, words_in

pytestmark = pytest.mark.django_db


def figures(section):
    snapshots.refresh()
    return Snapshot.objects.get(section=section).figures


def counts(rows):
    return {row["label"]: row["count"] for row in rows}


def review(practice, sent, corrected=None, days=1, patient=None):
    now = timezone.now()
    made = Review.objects.create(
        practice=practice, sent_result=sent.result, result=(corrected or sent).result, level=0,
        sent_at=now - timedelta(days=days), due_at=now,
        patient=patient or register(practice, family_name="Okafor", date_of_birth="1968-03-15"),
    )  # fmt: skip
    Decision.objects.create(review=made, action="no_action", decided_by=practice.inbox_owner.user)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"a": 50, "b": 20, "c": 1}, {"a": 50, "b + c": 20}),
        ({"a": 50, "b": 20, "c": 0}, {"a": 50, "b + c": 20}),
        ({"a": 50, "b": 6, "c": 6}, {"a": 50, "b + c": 10}),
        ({"a": 4, "b": 3}, {}),
    ],
)
def test_small_groups_are_joined_so_that_a_total_leaves_nothing_over(given, expected):
    assert counts(pooled(given, "Others")) == expected


def test_on_a_scale_a_small_group_joins_its_neighbour():
    given = {"a": 2, "b": 30, "c": 9, "d": 40, "e": 0}

    assert counts(in_order(given)) == {"a + b": 30, "c": 10, "d + e": 40}


def test_starts_leave_out_the_finder_corrections_and_purged_months():
    left = Visitor().start().answer_as(AT_RISK, until="height-cm").submission
    for _ in range(9):
        Submission.objects.start(DIABETES_RISK, "", left.answers)
    for _ in range(10):
        Submission.objects.start(DIABETES_RISK, "")
        Submission.objects.start(FINDER, "")
    store(15)
    store(10, by_clinician=True)
    store(10, started_at=timezone.now() - timedelta(days=31))

    shown = figures("journeys")

    assert (shown["started"], shown["finished"], shown["left"]) == (35, 15, 20)
    assert counts(shown["stopped_at"])["Height and weight"] == 10


def test_someone_who_repeats_a_check_counts_once():
    first = store(20)[0]
    store(10, person=first.person, level=4)

    assert figures("people")["total"] == 20


def test_refreshing_shows_nothing_new_until_ten_more_people_have_answered():
    store(22)
    before = figures("people")
    store(9, level=2)
    assert figures("people") == before

    store(1, level=2)
    assert [row["count"] for row in figures("people")["advice"]] == [20, 10]


def test_time_to_review_is_given_only_for_a_practice_with_enough_reviews():
    busy, quiet = make_practice("Busy"), make_practice("Quiet")
    for days, sent in enumerate(store(11)):
        review(busy, sent, days=days)
    review(quiet, store(1)[0])

    first, second = figures("reviews")["practices"]

    assert (first["median"], first["nine_in_ten"], first["reviewed"]) == (5, 9, 10)
    assert "median" not in second


def test_predictions_are_set_against_the_hba1c_that_a_gp_entered():
    practice = make_practice()
    predicted = {"raised_blood_sugar": {"value": 0.3}, "undiagnosed_diabetes": {"value": 0.04}}
    tests = [{"hba1c_percent": 6.0}] * 10 + [{"hba1c_mmol_mol": 41}] * 30
    for sent, test in zip(store(40, figures=predicted), tests, strict=True):
        review(practice, sent, store(1, inputs=test, by_clinician=True)[0])

    raised, diabetes = (each["bands"] for each in figures("tests")["outcomes"])

    assert raised == [{"label": "Everyone tested", "tested": 40, "predicted": 30, "observed": 25}]
    assert (diabetes[0]["predicted"], diabetes[0]["observed"]) == (4, None)


def test_the_page_asks_for_its_first_figures_once_and_reads_no_response():
    client = signed_in(make_admin())
    store(20)
    client.get("/manage/"), client.post("/manage/")
    assert run_jobs() == 1

    with CaptureQueriesContext(connection) as queries:
        page = client.get("/manage/")

    assert "about 20 people" in words_in(page)
    assert not [q for q in queries if "_submission" in q["sql"] or "_result" in q["sql"]]


@pytest.mark.parametrize(
    ("tests", "answer"),
    [
        (480, "risk of 2.1% or more. That takes about 475 tests a month, and finds 93%"),
        (100, "No threshold fits"),
        ("many", "must be a whole number"),
    ],
)
def test_the_planner_finds_the_best_threshold_that_the_tests_allow(tests, answer):
    page = signed_in(make_admin()).get("/manage/planner/", {"people": 1000, "tests": tests})

    assert answer in words_in(page)


@pytest.mark.parametrize("page", ["planner/", "checks/", "approval/", "releases/", "releases/new/"])
def test_only_a_data_admin_gets_in(page):
    manager = make_member(make_practice(), "manager")

    assert signed_in(manager.user).get(f"/manage/{page}").status_code == 403
