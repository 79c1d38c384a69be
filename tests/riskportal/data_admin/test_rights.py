import json
import subprocess
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from questionnaires.models import Submission
from riskportal.data_admin.models import Erasure
from riskportal.data_admin.tasks import purge_expired
from riskportal.launcher.postgres.installations import installations
from riskportal.practices.models import Review
from riskportal.web.jobs import app
from tests.patients import NHS_NUMBER, details_for, lab, send
from tests.staff import make_practice, signed_in
from tests.visitors import AT_RISK, HEALTHY, WITH_RESULTS, Visitor

pytestmark = pytest.mark.django_db

MARKED = AT_RISK | {"weight_kg": 104.3791}


def wish(visitor, what):
    return visitor.client.post(visitor.submission.url("rights:own_data"), {"wish": what})


def act(review, name, **fields):
    review.refresh_from_db()
    client = signed_in(review.practice.inbox_owner.user)
    return client.post(review.url(name), {"version": review.version} | fields)


def dump():
    database = connection.settings_dict
    where = {"dbname": database["NAME"], "host": database["HOST"], "port": database["PORT"],
             "user": database["USER"], "password": database["PASSWORD"]}  # fmt: skip
    address = " ".join(f"{name}='{value}'" for name, value in where.items() if value)
    _, programs = max(installations().items())
    return subprocess.check_output([programs / "pg_dump", "--data-only", address], text=True)


def test_a_download_holds_every_linked_check_and_what_was_sent_but_no_practice_note():
    Visitor().finish("ada", HEALTHY)
    visitor = send(make_practice())
    act(visitor.review, "practices:decide", action="blood_test", message="Hello", note="Private")
    visitor.follow(check="blood-results").answer_as(WITH_RESULTS).submit()

    file = wish(visitor, "download").content.decode()
    data = json.loads(file)
    assert [each["check"] for each in data["checks"]] == ["diabetes-risk", "blood-results"]
    assert data["checks"][0]["answers"]["weight_kg"]["value"] == 104
    assert data["sent_to_practices"][0]["patient"]["family_name"] == "Okafor"
    assert "Hello" in file
    assert "Private" not in file
    assert "cmds" not in file


def test_a_practices_download_has_its_notes_and_nothing_that_it_was_not_sent():
    visitor = send(make_practice())
    visitor.follow(check="blood-results").answer_as(WITH_RESULTS).submit()
    act(visitor.review, "practices:decide", action="blood_test", note="Private")
    file = act(visitor.review, "rights:patients_data", wish="download").content.decode()
    assert "Private" in file
    assert len(json.loads(file)["checks"]) == 1


def test_withdrawing_covers_earlier_checks_and_is_not_undone_by_the_next():
    visitor = Visitor().finish("ada", AT_RISK).follow(check="canrisk").answer_as(AT_RISK).submit()
    assert Submission.objects.filter(for_research=True).count() == 2
    wish(visitor, "withdraw")
    visitor.follow(check="findrisc").answer_as(AT_RISK).submit()
    assert not Submission.objects.filter(for_research=True).exists()


def test_saying_no_in_a_later_check_withdraws_the_earlier_one():
    Visitor().finish("ada", AT_RISK).follow().change(
        "research-consent", research_consent="no"
    ).submit()
    assert not Submission.objects.filter(for_research=True).exists()


def test_what_a_clinician_adds_is_not_for_research():
    review = send(make_practice()).review
    act(review, "practices:blood_results", **lab(hba1c_mmol_mol=44))
    assert list(Submission.objects.filter(for_research=True)) == [review.sent_result.submission]


@pytest.mark.django_db(transaction=True)
def test_after_erasure_a_database_dump_holds_nothing_of_the_person():
    bystander = send(make_practice("Other"), HEALTHY, family_name="Bystander", phone="07700 900555")
    carer = {"sender": "carer", "carer_name": "Quillon", "carer_phone": "0113 496 0777",
             "carer_relationship": "son"}  # fmt: skip
    visitor = send(make_practice(), MARKED, family_name="Zyxwell", identifier=NHS_NUMBER, **carer)
    review, person = visitor.review, visitor.submission.person
    visitor.follow(check="ada").answer_as(MARKED).submit().follow(check="blood-results")
    act(review, "practices:blood_results", **lab(hba1c_mmol_mol=44.719))
    act(review, "practices:blood_results", **lab(hdl_mmol_l=1.2))
    act(review, "practices:decide", action="appointment", note="Marmalade")
    marks = [
        "zyxwell",
        "quillon",
        "9434765919",
        "07700900123",
        "104.3791",
        "44.719",
        "marmalade",
        str(person),
    ]
    before = dump().lower()
    assert [mark for mark in marks if mark in before] == marks

    act(review, "rights:patients_data", wish="erase")
    after = dump().lower()
    assert [mark for mark in marks if mark in after] == [str(person)]
    # The random id stays in one place, so that a restore can erase them again.
    assert after.count(str(person)) == str(Erasure.objects.get().subjects).count(str(person)) == 1
    assert "Sent to Other" in bystander.open(bystander.address).words


@pytest.mark.django_db(transaction=True)
def test_someone_who_sent_nothing_can_erase_all_of_it_themselves():
    visitor = Visitor().finish("ada", MARKED).follow(check="blood-results")
    assert "104.3791" in dump()
    assert wish(visitor, "erase").url == "/erased/"
    assert "104.3791" not in dump()


def test_a_patient_is_told_what_the_practice_keeps_and_it_keeps_only_that():
    practice = make_practice()
    visitor = Visitor().finish("ada", AT_RISK).follow(check="canrisk").answer_as(AT_RISK).submit()
    visitor.post(visitor.submission.url("practices:send", practice.slug), **details_for(AT_RISK))
    code = visitor.submission.return_code
    words = visitor.open(visitor.submission.url("rights:own_data")).words
    assert "Riverside Surgery will keep" in words
    assert "cannot be taken back" in words

    wish(visitor, "erase")
    kept = Submission.objects.get()
    assert (kept.result.review.identity.name, kept.for_research) == ("Ada Okafor", False)
    assert Visitor().post("/return/", code=code).errors


def test_erasure_also_ends_a_code_from_before_the_secret_key_changed(settings):
    visitor = send(make_practice())
    written_down = visitor.submission.return_code
    settings.SECRET_KEY = "another key"

    wish(visitor, "erase")

    assert Visitor().post("/return/", code=written_down).errors


def test_staff_cannot_erase_a_result_that_has_not_been_filed():
    act(send(make_practice()).review, "rights:patients_data", wish="erase")
    assert Review.objects.exists()


def left_after(days):
    with time_machine.travel(timezone.now() + timedelta(days=days)):
        purge_expired(timestamp=0)
    return set(Submission.objects.all())


def test_the_purge_keeps_to_the_stated_schedule_and_spares_what_a_practice_still_needs(client):
    practice = make_practice()
    draft, result = Visitor().start().submission, Visitor().finish("ada", AT_RISK).submission
    unread, filed, recalled = (send(practice, family_name=name) for name in "ABC")
    act(filed.review, "practices:decide", action="no_action")
    act(recalled.review, "practices:decide", action="no_action", recall_on="2030-01-01")
    filed, needed = filed.submission, {unread.submission, recalled.submission}

    assert left_after(29) == {draft, result, filed, *needed}
    assert left_after(31) == left_after(729) == {result, filed, *needed}
    assert left_after(731) == needed
    assert all(period in client.get("/privacy/").text for period in ("30 days", "730 days"))


def test_the_purge_runs_by_itself():
    assert purge_expired.name in {name for name, _ in app.periodic_registry.periodic_tasks}
