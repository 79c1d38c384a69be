"""In 0.2.0 each check had a return code of its own. These rows are as that release made them."""

import json
import uuid
from datetime import datetime

import pytest
import time_machine
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection

from questionnaires.models import Submission
from questionnaires.return_codes import code_for, code_hash
from tests.questionnaires.test_access import code_shown_to
from tests.riskportal.test_upgrading import RELEASES
from tests.visitors import Visitor

FOLLOW = """
    INSERT INTO questionnaires_submission (id, instrument_slug, answers, thorough, person,
        follows_id, for_research, by_clinician, holder, code_hash, started_at, active_at)
    SELECT %s, 'findrisc', '{}', false, person, id, false, false, '', %s,
        active_at + interval '1 second', active_at
    FROM questionnaires_submission WHERE code_hash = %s
"""
ERASE_WHAT_WAS_SENT = """
    UPDATE questionnaires_submission SET holder = '', code_hash = md5(id::text)
    WHERE kept_for IS NOT NULL
"""


@pytest.fixture
def old(db):
    sql = (RELEASES / "0.2.0.sql").read_text()
    notes = json.loads(sql.partition("\n")[0].removeprefix("--"))
    with connection.cursor() as cursor:
        cursor.execute(f"DROP SCHEMA public CASCADE; CREATE SCHEMA public; {sql} RESET search_path")
    with time_machine.travel(datetime.fromisoformat(notes["written_at"])):
        yield notes
    ContentType.objects.clear_cache()


def test_every_code_that_a_person_was_given_opens_their_newest_work_unless_they_erased_it(old):
    first, other, *_, erased = old["results"]
    newest = uuid.uuid4()
    with connection.cursor() as cursor:
        cursor.execute(FOLLOW, [newest, code_hash(code_for(newest)), code_hash(first)])
        cursor.execute(ERASE_WHAT_WAS_SENT)
        connection.check_constraints()
    call_command("migrate", verbosity=0)

    for code in (first, code_for(newest)):
        visitor = Visitor().post("/return/", code=code)
        assert (visitor.key, code_shown_to(visitor)) == (newest, code_for(newest))
    result = visitor.submission.other_results().get()
    assert old["results"][first] in visitor.open(result.get_absolute_url()).words
    assert code_shown_to(Visitor().post("/return/", code=other)) == other
    assert Visitor().post("/return/", code=erased).errors
    assert not Submission.objects.exclude(kept_for=None).with_a_code().exists()
