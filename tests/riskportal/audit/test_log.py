import uuid

import pytest
from django.db import IntegrityError, connection

from riskportal.audit.log import Action, record, record_many
from riskportal.audit.models import Entry
from tests.staff import logged, make_admin, make_member, make_practice, signed_in

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "statement",
    ["UPDATE audit_entry SET action = 'search'", "DELETE FROM audit_entry", "TRUNCATE audit_entry"],
)
def test_the_database_refuses_to_change_the_log(statement):
    record(Action.ERASE)

    with pytest.raises(IntegrityError, match="append-only"), connection.cursor() as cursor:
        cursor.execute(statement)


def test_an_entry_outlives_its_actor():
    admin = make_admin()
    record(Action.ERASE, actor=admin)

    admin.delete()

    assert "Erased a person" in signed_in(make_admin()).get("/manage/audit/").text
    assert Entry.objects.get(action=Action.ERASE).actor_id


def test_free_text_is_not_an_action():
    with pytest.raises(ValueError, match="not a valid Action"):
        record("HbA1c of 52")


def entries_on(response):
    return [entry for entry, _ in response.context["rows"]]


def test_a_manager_pages_through_their_own_practice_only(django_assert_max_num_queries):
    practice, other = make_practice(), make_practice("Other")
    subjects = [uuid.uuid4() for _ in range(70)]
    clinician = practice.inbox_owner.user
    record_many(Action.VIEW_RESULT, subjects, actor=clinician, practice_id=practice.id)
    record(Action.VIEW_RESULT, practice_id=other.id)
    client = signed_in(make_member(practice, "manager").user)
    address = practice.url("administration:audit_log") + "?action=view_result"
    client.get("/privacy/")  # which reads the banner, for everyone

    with django_assert_max_num_queries(10):
        first = client.get(address)
    second = client.get(f"{address}&before={first.context['older_than']}")

    assert [each.subject for each in entries_on(first) + entries_on(second)] == subjects[::-1]
    assert second.context["older_than"] is None
    assert logged().count("view_audit_log") == 2


def test_the_log_filters_by_person_and_record():
    practice, subject = make_practice(), uuid.uuid4()
    clinician = practice.inbox_owner.user
    signed_in(clinician)
    record(Action.RESULT_RECEIVED, practice_id=practice.id, subject=subject)
    client = signed_in(make_member(practice, "manager").user)

    def read(**filters):
        return client.get(practice.url("administration:audit_log"), filters)

    assert [each.action for each in entries_on(read(person=clinician.id))] == ["sign_in"]
    assert [each.action for each in entries_on(read(record=subject))] == ["result_received"]
    assert "Enter the whole id" in read(record="1234").text
    assert read(before=10**30).status_code == 200


def test_a_data_admin_reads_only_entries_of_no_practice():
    record(Action.VIEW_RESULT, practice_id=make_practice().id)

    page = signed_in(make_admin()).get("/manage/audit/")

    assert [entry.action for entry in entries_on(page)] == ["sign_in"]
