"""0.2.0's links between results become patients, and the wrong ones are split."""

from datetime import date
from uuid import uuid4

import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from riskportal.practices.models import Review
from riskportal.practices.search import find
from tests.riskportal.test_upgrading import RELEASES

A, B = "9434765919", "9990000018"
# Each list was one patient in 0.2.0. Those who share a letter must still be one, and only they.
LINKED = [
    [("a", "Thúy", "", True), ("b", "Thùy", "", True), ("a", "THÚY", "", True)],
    [("c", "रीना", "", True), ("d", "रानी", "", True)],
    [("e", "Ada", A, True), ("f", "Ada", "", True), ("g", "Ada", B, True)],
    [("h", "Bo", A, True), ("h", "Bo", "", True), ("h", "Robert", A, True), ("i", "Bo", A, False)],
]


@pytest.fixture
def old_models(db):
    sql = (RELEASES / "0.2.0.sql").read_text()
    with connection.cursor() as cursor:
        cursor.execute(f"DROP SCHEMA public CASCADE; CREATE SCHEMA public; {sql} RESET search_path")
    loader = MigrationExecutor(connection).loader
    applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
    yield loader.project_state(applied).apps
    ContentType.objects.clear_cache()


def copy_review(apps, patient, given_name, nhs_number, is_confirmed, more_inputs=None, **fields):
    review = apps.get_model("practices", "Review").objects.earliest("sent_at")
    identity, result = review.identity, review.sent_result
    submission, key = result.submission, uuid4()
    submission.id, submission.kept_for, submission.code_hash = uuid4(), key, key.hex
    submission.save(force_insert=True)
    result.pk, result.submission = None, submission
    result.inputs |= more_inputs or {}
    result.save(force_insert=True)
    review.id, review.patient, review.sent_at = key, patient, timezone.now()
    review.result = review.sent_result = result
    vars(review).update(fields)
    review.save(force_insert=True)
    identity.review, identity.given_name, identity.nhs_number = review, given_name, nhs_number
    identity.matched_at = timezone.now() if is_confirmed else None
    identity.save(force_insert=True)
    return key


def test_wrong_links_are_split_and_recalls_measurements_and_urgency_carry_over(old_models):
    expected = {}
    for linked in LINKED:
        patient = uuid4()
        for letter, *details in linked:
            expected.setdefault(letter, set()).add(copy_review(old_models, patient, *details))
    recalled = copy_review(old_models, uuid4(), "Cy", "", True, recall_on=date(2035, 6, 1))
    pressure = {"sbp_mmhg": 190, "dbp_mmhg": 125}
    missed = copy_review(old_models, uuid4(), "Di", "", False, pressure, closed_at=None, level=0)
    with connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED")

    call_command("migrate", verbosity=0)

    for letter, keys in expected.items():
        patient = Review.objects.get(id=min(keys)).patient
        assert set(patient.reviews.values_list("id", flat=True)) == keys, letter
    assert Review.objects.get(id=recalled).patient.recall_on == date(2035, 6, 1)
    assert Review.objects.get(id=missed).is_urgent
    first = Review.objects.earliest("sent_at")
    assert first.measurements.get(column="weight_kg").value == 98
    assert len(find(first.practice, "robert", 50)) == 1
