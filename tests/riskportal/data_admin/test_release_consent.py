"""Whose answers and results a release may hold, and when."""

from datetime import timedelta

import pandas as pd
import pytest
from django.core.management import call_command
from django.utils import timezone

from questionnaires.models import Submission
from riskportal.data_admin.models import Release, Released
from riskportal.practices.models import Decision, Measurement, Patient, Review
from tests.patients import send
from tests.riskportal.data_admin.stored import store
from tests.riskportal.data_admin.test_releases import frozen_rows
from tests.staff import make_practice

pytestmark = pytest.mark.django_db

OUTCOME = "outcome_hba1c_mmol_mol"


@pytest.fixture
def practice():
    return make_practice()


def sent(practice, count, revision=2):
    """The reviews of people who were advised a test, and agreed to that wording."""
    reviews = []
    for check in store(count, level=1):
        patient = Patient.objects.create(practice=practice, date_of_birth="1960-01-01")
        review = Review.objects.create(
            practice=practice, patient=patient,
            sent_result=check.result, result=check.result, due_at=timezone.now(), level=1,
        )  # fmt: skip
        check.kept_for = review.id
        check.answers["research_consent"] = {"value": "yes", "revision": revision}
        check.save()
        reviews.append(review)
    return reviews


def measure(reviews, value, *, days=0, column="hba1c_mmol_mol", by_staff=True):
    for review in reviews:
        Measurement.objects.create(
            patient=review.patient, column=column, value=value, source="laboratory",
            taken_on=timezone.localdate() + timedelta(days=days),
            recorded_by=review.practice.inbox_owner.user if by_staff else None,
        )  # fmt: skip


def is_released(review):
    return Released.objects.filter(submission=review.sent_result.submission).exists()


def test_a_practices_first_result_leaves_only_under_the_wording_that_names_it(practice):
    normal, high, earlier_wording = sent(practice, 12), sent(practice, 6), sent(practice, 7, 1)
    measure(normal, 37)
    measure(high, 6.5, column="hba1c_percent")
    measure(high, 30, days=40)
    measure(earlier_wording, 43)

    rows = frozen_rows()

    assert len(rows) == 25
    assert rows[OUTCOME].value_counts().to_dict() == {37: 12, 49: 6}


@pytest.mark.parametrize("result", [{"days": -1}, {"days": 91}, {"by_staff": False}])
def test_a_result_outside_the_90_days_or_typed_by_the_patient_is_no_outcome(practice, result):
    store(20)
    measure(sent(practice, 10), 37, **result)
    rows = frozen_rows()
    assert (len(rows), OUTCOME in rows) == (20, False)
    assert Release.objects.get().facts["awaiting_test"] == 10


@pytest.mark.parametrize(("days", "leaves"), [(89, False), (92, True)])
def test_someone_awaiting_a_test_waits_90_days(practice, time_machine, days, leaves):
    store(20)
    review = send(practice).review
    time_machine.move_to(timezone.now() + timedelta(days=days))
    frozen_rows(columns=["age"])
    assert is_released(review) == leaves


def test_nobody_waits_for_a_test_that_was_not_arranged_or_could_not_be_released(practice):
    store(20)
    reviews = [*sent(practice, 2), *sent(practice, 1, revision=1)]
    for review, action in zip(reviews, ("blood_test", "no_action", "blood_test"), strict=True):
        Decision.objects.create(review=review, action=action, decided_by=practice.inbox_owner.user)
    frozen_rows()
    assert list(map(is_released, reviews)) == [False, True, True]


def test_an_extract_holds_only_those_who_ticked_and_leaves_the_rest_for_a_release():
    store(21)
    store(24, for_extracts=False)
    assert len(frozen_rows(is_extract=True)) == 21
    assert len(frozen_rows()) == 24


def test_someone_who_unticks_during_the_build_is_not_in_the_extract():
    leaver = store(25)[0]
    rows = frozen_rows(lambda percent: leaver.answer_on_research(agrees=True), is_extract=True)
    assert len(rows) == 24
    assert Submission.objects.get(id=leaver.id).for_research


def test_an_extract_from_before_0_3_0_is_written_again_but_joins_no_new_file(tmp_path):
    store(20)
    frozen_rows(is_extract=True)
    old = Release.objects.get()
    del old.facts["kind"]
    old.save()
    call_command("export", tmp_path / "again")
    store(25)
    call_command("export", tmp_path / "new", "--extract", "--also=everyone")

    assert len(pd.read_csv(tmp_path / "again" / "responses.csv")) == 20
    assert set(pd.read_csv(tmp_path / "new" / "everyone.csv")["release"]) == {2}


def test_subtracting_one_file_from_another_leaves_only_whole_groups(practice, tmp_path):
    first, waiting = store(30), sent(practice, 6)
    call_command("export", tmp_path / "1", "--also=everyone")
    measure(waiting, 37)
    store(1, person=first[0].person, inputs={"age": 89})
    store(17)
    call_command("export", tmp_path / "2", "--also=everyone")

    before, after = (pd.read_csv(tmp_path / name / "everyone.csv") for name in "12")
    shared = ["release", "age", "sex"]
    added = after.value_counts(shared).sub(before.value_counts(shared), fill_value=0)
    assert added.sum() == 23
    assert added[added != 0].min() >= 5
