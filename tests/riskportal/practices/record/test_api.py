import threading
from datetime import timedelta

import pytest
import time_machine
from django.db import connection, transaction
from django.utils import timezone

from riskportal.audit.models import Entry
from riskportal.data_admin import versions
from riskportal.data_admin.rights import erasure
from riskportal.practices import changes, joining, tasks
from riskportal.practices.models import ApiToken, Review, Role
from riskportal.practices.record import tokens
from tests.patients import send
from tests.riskportal.practices.record.systems import (
    API,
    bearer,
    erase,
    ids,
    of_type,
    poll,
    refusal,
)
from tests.staff import make_admin, make_member, make_practice, run_jobs, signed_in, turn_on_email
from tests.visitors import WITH_TYPE2

pytestmark = pytest.mark.usefixtures("blank_letters")


def test_a_manager_makes_a_token_that_is_shown_once_and_revokes_it(practice, gp, as_staff):
    manager = as_staff(make_member(practice, Role.MANAGER))
    address = practice.url("practices:record:tokens")
    secret = manager.post(address, name="Clinical system").page.context["secret"]
    assert secret in manager.words
    assert secret not in manager.open(address).words
    assert secret not in str(ApiToken.objects.values().get())
    assert bearer(secret).get(API).status_code == 200

    revoke = practice.url("practices:record:revoke_token", ApiToken.objects.get().id)
    assert [gp.client.post(each).status_code for each in (address, revoke)] == [403, 403]
    manager.post(revoke)
    assert refusal(bearer(secret).get(API)) == (401, "login")
    assert Entry.objects.filter(action__in=["create_token", "revoke_token"]).count() == 2


def test_a_staff_session_is_not_a_token(gp):
    assert refusal(gp.client.get(API)) == (401, "login")


def test_paging_gives_each_review_once_even_with_equal_times_then_only_changes(system, practice):
    reviews = [send(practice).review for _ in range(3)]
    Review.objects.update(changed_at=timezone.now())
    bundles, again = poll(system, f"{API}?_count=2")
    assert ids(bundles) == sorted(str(review.id) for review in reviews)
    assert poll(system, again) == ([], again)

    joining.match(reviews[0].id, 1, practice.inbox_owner)
    (changed,), _ = poll(system, again)
    assert (changed["id"], changed["meta"]["versionId"]) == (str(reviews[0].id), "2")


@pytest.mark.django_db(transaction=True)
def test_a_change_that_commits_late_is_not_missed(system, practice):
    slow, quick = send(practice).review, send(practice).review
    _, again = poll(system)
    member, written, finish = practice.inbox_owner, threading.Event(), threading.Event()

    def change_slowly():
        with transaction.atomic():
            changes.assign(slow.id, 1, member, member)
            written.set()
            finish.wait(30)
        connection.close()

    thread = threading.Thread(target=change_slowly)
    thread.start()
    written.wait(30)
    changes.assign(quick.id, 1, member, member)
    early, again = poll(system, again)
    finish.set()
    thread.join()
    assert ids(early + poll(system, again)[0]) == [str(slow.id), str(quick.id)]


def test_a_token_reads_only_its_own_practice_and_each_read_is_audited(system, practice):
    own, other = send(practice).review, send(make_practice("Other")).review
    assert ids(poll(system)[0]) == [str(own.id)]
    assert refusal(system.get(f"{API}/{other.id}")) == (404, "not-found")
    response = system.get(f"{API}/{own.id}")
    assert response["Content-Type"] == "application/fhir+json"
    assert "no-store" in response["Cache-Control"]
    reads = Entry.objects.filter(action="api_read", practice_id=practice.id).order_by("id")
    assert [entry.subject for entry in reads] == [ApiToken.objects.get().id, own.id] * 2


def test_someone_elses_patient_comes_again_as_an_empty_bundle(system, practice, gp):
    review = send(practice).review
    _, again = poll(system)
    gp.act(review, "not_ours", confirmed="yes")
    (bundle,), _ = poll(system, again)
    assert [tag["code"] for tag in bundle["meta"]["tag"]] == ["not-our-patient"]
    assert "entry" not in bundle


def test_an_erased_result_comes_again_empty_and_newer_and_is_then_gone(system, practice):
    review, later = send(practice).review, send(practice).review
    other = send(make_practice("Other")).review
    _, again = poll(system)

    erase(review)
    erase(other)
    joining.match(later.id, 1, practice.inbox_owner)

    (erased, matched), _ = poll(system, again.replace("_count=10", "_count=1"))
    assert ids([erased, matched]) == [str(review.id), str(later.id)]
    assert [tag["code"] for tag in erased["meta"]["tag"]] == ["erased"]
    assert (erased["meta"]["versionId"], "entry" in erased) == ("2", False)
    assert refusal(system.get(f"{API}/{review.id}")) == (410, "deleted")
    assert refusal(system.get(f"{API}/{other.id}")) == (404, "not-found")


def test_one_patient_has_one_id_and_a_result_that_moves_comes_again(system, practice):
    first, second = send(practice).review, send(practice, given_name="Adaeze").review
    member = practice.inbox_owner

    def patients_in(bundles):
        return {each["id"]: of_type(each, "Patient")[0] for each in bundles}

    bundles, again = poll(system)
    apart = patients_in(bundles)
    joining.join(first.patient_id, second.patient_id, member)
    bundles, again = poll(system, again)
    joined = patients_in(bundles)
    joining.separate(second.id, 2, member)
    separated = patients_in(poll(system, again)[0])

    one, other = str(first.id), str(second.id)
    assert joined[one] == joined[other]
    assert apart[one]["id"] == joined[one]["id"] == separated[one]["id"]
    assert joined[one]["id"] not in (apart[other]["id"], separated[other]["id"])


def test_a_purge_by_age_does_not_tell_a_system_to_empty_the_patients_record(system, practice):
    send(practice)
    _, again = poll(system)
    Review.objects.update(closed_at=timezone.now() - timedelta(days=50 * 365))

    erasure.purge()

    assert not Review.objects.exists()
    assert poll(system, again)[0] == []


def test_withdrawing_a_model_brings_round_only_the_reviews_that_it_scored(system, practice):
    scored = send(practice).review
    send(practice, WITH_TYPE2, "heart-risk")
    _, again = poll(system)
    version = next(each for each in versions.all_versions() if each.model_name == "ada")

    versions.withdraw(version, "A band was wrong.", by=make_admin())

    (bundle,), _ = poll(system, again)
    assert (bundle["id"], bundle["meta"]["versionId"]) == (str(scored.id), "2")


def test_a_page_holds_at_most_ten_and_nothing_can_be_written(system):
    assert system.get(f"{API}?_count=500").json()["link"][0]["url"].endswith("_count=10")
    assert refusal(system.post(API)) == (405, "not-supported")


def test_a_token_gets_twenty_requests_a_minute(system):
    assert {system.get(API).status_code for _ in range(20)} == {200}
    response = system.get(API)
    assert refusal(response) == (429, "throttled")
    with time_machine.travel(timezone.now() + timedelta(seconds=int(response["Retry-After"]))):
        assert system.get(API).status_code == 200


def days_on(days):
    return time_machine.travel(timezone.now() + timedelta(days=days))


def test_a_token_lasts_a_year(system):
    with days_on(364):
        assert system.get(API).status_code == 200
    with days_on(365):
        assert refusal(system.get(API)) == (401, "login")


def test_its_managers_see_for_a_month_that_a_token_will_expire(system, practice):
    manager = make_member(practice, Role.MANAGER)

    def is_warned(member, days):
        with days_on(days):
            inbox = signed_in(member.user).get(member.practice.get_absolute_url())
        return "token for Clinical system expires" in inbox.text

    assert [is_warned(manager, days) for days in (334, 336)] == [False, True]
    assert not is_warned(practice.inbox_owner, 336)
    assert not is_warned(make_member(make_practice("Other"), Role.MANAGER), 336)
    tokens.revoke(manager, ApiToken.objects.get().id)
    assert not is_warned(manager, 336)


def test_a_manager_is_emailed_three_times_before_a_token_expires(system, settings, mailoutbox):
    turn_on_email(settings)
    for days in range(330, 370):
        with days_on(days):
            tasks.remind_of_expiring_tokens(timestamp=0)
    run_jobs()

    notice = [message.subject.partition("expires in ")[2] for message in mailoutbox]
    assert notice == ["28 days", "7 days", "1 day"]


@pytest.mark.parametrize(
    ("accept", "status"),
    [
        ("", 200),
        ("application/json", 200),
        ("application/fhir+json; fhirVersion=4.0", 200),
        ("application/fhir+xml, */*;q=0.1", 200),
        ("application/fhir+xml", 406),
        ("nonsense; a*=x''y,/", 406),
    ],
)
def test_the_api_answers_only_those_who_take_json_and_always_as_a_file(system, accept, status):
    response = system.get(API, headers={"Accept": accept})

    assert response.status_code == status
    assert response["Content-Disposition"] == 'attachment; filename="api.json"'
