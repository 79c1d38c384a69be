from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from questionnaires.catalogue import BLOOD_RESULTS, DIABETES_RISK, FINDER
from questionnaires.models import Submission
from riskportal.data_admin.dashboard import snapshots
from riskportal.data_admin.models import Snapshot
from riskportal.practices.models import Decision, Review
from riskportal.practices.patients import register
from tests.riskportal.data_admin.stored import store
from tests.staff import make_admin, make_member, make_practice, run_jobs, signed_in
from tests.visitors import AT_RISK, Visitor, words_in

pytestmark = pytest.mark.django_db

AGES = {39: "Under 40", 40: "40 to 49", 69.5: "60 to 69", 70: "70 or over"}
GROUPS = {"white": "White", "black_african": "Black African", None: "Not given"}
CHECKS = {each.slug: str(each.title) for each in (DIABETES_RISK, BLOOD_RESULTS)}
BREAKDOWNS = ("advice", "sex", "months", "age", "ethnicity", "check")


def figures(section):
    snapshots.refresh()
    return Snapshot.objects.get(section=section).figures


def counts(rows):
    return {row["label"]: row["count"] for row in rows}


def review(practice, sent, days=1, patient=None):
    now = timezone.now()
    made = Review.objects.create(
        practice=practice, sent_result=sent.result, result=sent.result, level=0,
        sent_at=now - timedelta(days=days), due_at=now,
        patient=patient or register(practice, family_name="Okafor", date_of_birth="1968-03-15"),
    )  # fmt: skip
    Decision.objects.create(review=made, action="no_action", decided_by=practice.inbox_owner.user)
    return made


def everyone():
    return figures("reach")["views"][""][""]


def quarters_ago(quarters):
    day = timezone.localtime()
    for _ in range(quarters):
        day = day.replace(month=day.month - (day.month - 1) % 3, day=1) - timedelta(days=10)
    return day


def test_workload_is_exact_and_needs_no_update():
    practice, client = make_practice("Busy"), signed_in(make_admin())
    make_practice("Quiet")
    made = [review(practice, sent).id for sent in store(7)]
    snapshots.refresh()
    Review.objects.filter(id__in=made[:2]).update(closed_at=timezone.now())
    Review.objects.filter(id__in=made[4:]).update(due_at=timezone.now() + timedelta(days=3))

    rows = client.get("/manage/").context["workload"]

    assert [(r["label"], r["waiting"], r["overdue"]) for r in rows] == [
        ("Busy", 5, 2),
        ("Quiet", 0, 0),
    ]


def test_checks_that_a_practice_holds_as_one_patient_count_as_one_person():
    practice = make_practice()
    first, *others = store(30)
    patient = review(practice, first).patient
    for sent in others[:10]:
        review(practice, sent, patient=patient)
        store(1, person=sent.person)

    assert everyone()["total"] == 20


def test_a_small_level_of_advice_is_hidden_with_another_and_shares_are_of_exact_counts():
    for level, count in enumerate([42, 22, 9, 2]):
        store(count, level=level)

    assert [
        tuple(row[key] for key in ("label", "count", "share")) for row in everyone()["advice"]
    ] == [
        ("Self-care", 40, 56),
        ("Blood test", 20, 29),
        ("See a doctor", None, None),
        ("Same day", None, None),
        ("Emergency", None, None),
    ]


def stored_across_quarters_and_practices():
    chance, people = Random(1), []
    practices = [make_practice("A"), make_practice("B"), None]
    for day in map(quarters_ago, range(3)):
        for practice in practices:
            for level, label in enumerate(["Self-care", "Blood test", "See a doctor"]):
                size = chance.choice([2, 9, 12, 17])
                age, ethnicity, check = (
                    chance.choice(list(each)) for each in (AGES, GROUPS, CHECKS)
                )
                given = {"age": age, "ethnicity": ethnicity}
                for sent in store(
                    size, level=level, submitted_at=day, inputs=given, instrument_slug=check
                ):
                    if practice:
                        review(practice, sent)
                    people.append({
                        "period": f"{day.year}-Q{(day.month + 2) // 3}",
                        "practice": str(practice.id) if practice else "none",
                        "advice": label,
                        "sex": sent.result.inputs["sex"].capitalize(),
                        "age": AGES[age],
                        "ethnicity": GROUPS[ethnicity],
                        "check": CHECKS[check],
                        "months": f"{day:%b %Y}",
                    })  # fmt: skip
    return people


def test_every_view_agrees_with_what_was_stored_and_none_subtract_to_a_small_count():
    people, seen = stored_across_quarters_and_practices(), []
    for period, views in figures("reach")["views"].items():
        for practice, view in views.items():
            own = {
                number
                for number, person in enumerate(people)
                if period in ("", person["period"]) and practice in ("", person["practice"])
            }
            seen.append((view["total"], "total", own))
            seen += [
                (row["count"], name, {n for n in own if people[n][name] == row["label"]})
                for name in BREAKDOWNS
                for row in view[name]
            ]
    seen = [(count, name, own) for count, name, own in seen if count is not None]

    assert len(seen) > 30
    for name in BREAKDOWNS:
        assert {row["label"] for row in everyone()[name] if row["count"]} >= {people[0][name]}
    for count, name, own in seen:
        assert len(own) >= 8
        assert abs(count - len(own)) <= 2
        # Nothing shows that one age band lies inside one level of advice, even if it does.
        parts = [other for _, kind, other in seen if name in (kind, "total", "months")]
        assert not [other for other in parts if other < own and len(own - other) < 8]


def test_the_filters_choose_a_practice_and_a_quarter():
    practice, client = make_practice(), signed_in(make_admin())
    for day, size in ((quarters_ago(0), 10), (quarters_ago(1), 20)):
        store(15, submitted_at=day)
        for sent in store(size, submitted_at=day):
            review(practice, sent)
    now = figures("reach")["periods"][0][0]

    def page(**chosen):
        return words_in(client.get("/manage/", chosen))

    assert "about 60 people" in page()
    assert "about 30 people" in page(practice=practice.id)
    assert "about 10 people" in page(practice=practice.id, period=now)
    assert "Choose a period from the list" in page(period="last week")


def test_a_few_people_of_no_practice_hide_only_the_smallest_practice():
    store(3)
    practices = {size: make_practice(f"Of {size}") for size in (10, 20, 30)}
    for size, practice in practices.items():
        for sent in store(size):
            review(practice, sent)

    views = figures("reach")["views"][""]
    page = signed_in(make_admin()).get("/manage/", {"practice": practices[10].id})

    assert [views[str(each.id)]["total"] for each in practices.values()] == [None, 20, 30]
    assert "give away the few who did not" in words_in(page)
    assert "Advice given" not in words_in(page)


def test_figures_that_an_earlier_version_stored_are_counted_again():
    store(20)
    old = {"total": 20, "advice": [{"label": "See a GP + Same day", "count": 20}]}
    Snapshot.objects.create(section="people", figures=old, records=20, taken_at=timezone.now())
    client = signed_in(make_admin())

    assert "being counted" in words_in(client.get("/manage/"))
    run_jobs()
    assert "about 20 people" in words_in(client.get("/manage/"))
    assert not Snapshot.objects.filter(section="people").exists()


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

    shown = figures("starts")

    assert (shown["started"], shown["finished"], shown["left"]) == (35, 15, 20)
    assert counts(shown["stopped_at"])["Height and weight"] == 10


def test_someone_who_repeats_a_check_counts_once():
    first = store(20)[0]
    store(10, person=first.person, level=4)

    assert everyone()["total"] == 20


def test_refreshing_shows_nothing_new_until_ten_more_people_have_answered():
    store(22)
    before = everyone()
    store(9, level=2)
    assert everyone() == before

    store(1, level=2)
    assert everyone()["total"] == 30


def test_time_to_review_is_given_only_for_a_practice_with_enough_reviews():
    busy, quiet = make_practice("Busy"), make_practice("Quiet")
    for days, sent in enumerate(store(11)):
        review(busy, sent, days=days)
    review(quiet, store(1)[0])

    first, second = figures("review_times")["practices"]

    assert (first["median"], first["nine_in_ten"], first["reviewed"]) == (5, 9, 10)
    assert "median" not in second


def test_predictions_are_set_against_the_hba1c_that_a_gp_entered():
    practice = make_practice()
    predicted = {"raised_blood_sugar": {"value": 0.3}, "undiagnosed_diabetes": {"value": 0.04}}
    tests = [{"hba1c_percent": 6.0}] * 12 + [{"hba1c_mmol_mol": 41}] * 27
    for sent, test in zip(store(39, figures=predicted), tests, strict=True):
        ((column, value),) = test.items()
        review(practice, sent).patient.measurements.create(
            column=column, value=value, taken_on=timezone.localdate(), source="laboratory",
            recorded_by=practice.inbox_owner.user,
        )  # fmt: skip

    raised, diabetes = (each["bands"] for each in figures("calibration")["outcomes"])

    assert raised[0] == {"label": "Everyone tested", "tested": 40, "predicted": 30, "observed": 31}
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
        ("1,000", "That takes about"),
        ("1,5", "must be a whole number"),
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
