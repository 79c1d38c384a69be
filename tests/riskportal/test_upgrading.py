"""Every released version's database must migrate, and then still open. See releases/write.py."""

import json
from datetime import datetime
from pathlib import Path

import pytest
import time_machine
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection

from riskportal.accounts.models import User
from riskportal.practices.models import Review
from tests.staff import logged, signed_in
from tests.visitors import AT_RISK, Visitor

RELEASES = Path(__file__).with_name("releases")


@pytest.fixture(params=sorted(RELEASES.glob("*.sql")), ids=lambda file: file.stem)
def notes(request, db):
    """Swaps the test database for the old one, inside the test's own transaction."""
    sql = request.param.read_text()
    notes = json.loads(sql.partition("\n")[0].removeprefix("--"))
    with connection.cursor() as cursor:
        cursor.execute(f"DROP SCHEMA public CASCADE; CREATE SCHEMA public; {sql} RESET search_path")
    call_command("migrate", verbosity=0)
    with time_machine.travel(datetime.fromisoformat(notes["written_at"])):
        yield notes
    ContentType.objects.clear_cache()


def test_old_codes_open_their_results_and_letters_and_an_old_draft_finishes(notes):
    for code, advice in notes["results"].items():
        visitor = Visitor().post("/return/", code=code)
        assert advice in visitor.words
    assert visitor.client.get(visitor.submission.url("results:letter")).content[:4] == b"%PDF"

    draft = Visitor().post("/return/", code=notes["draft"])
    assert draft.answer_as(AT_RISK | {"age": 30}).submit().result.inputs["age"] == 58


def test_staff_find_an_old_review_with_its_correction_decision_and_audit_trail(notes):
    review = Review.objects.get()
    assert logged(subject=review.id)
    gp = Visitor(signed_in(review.practice.inbox_owner.user))

    assert gp.open(review.practice.get_absolute_url()).page.status_code == 200
    for part in ("Okafor", "98 kg", "Rang"):
        assert part in gp.open(review.get_absolute_url()).words


def test_an_admin_can_still_get_an_old_release(notes, tmp_path):
    admin = Visitor(signed_in(User.objects.get(is_data_admin=True)))
    call_command("export", tmp_path, release=1)

    assert admin.open("/manage/").page.status_code == 200
    assert len((tmp_path / "responses.csv").read_text().splitlines()) > 10
