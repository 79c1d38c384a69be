import pytest

from riskportal.accounts import second_factor
from riskportal.data_admin import versions
from riskportal.practices.models import Practice
from riskportal.results.models import Result, Withdrawal
from tests.staff import is_signed_in, logged, make_admin, make_member, make_practice, signed_in
from tests.visitors import AT_RISK, Visitor

pytestmark = pytest.mark.django_db


@pytest.fixture
def admin():
    return make_admin()


@pytest.fixture
def client(admin):
    return signed_in(admin)


@pytest.mark.parametrize("page", ["", "practices/", "admins/", "models/", "audit/"])
def test_a_practice_manager_is_kept_out(page):
    manager = make_member(make_practice(), "manager")

    assert signed_in(manager.user).get(f"/manage/{page}").status_code == 403


def test_a_new_practice_needs_its_own_link_name_and_accepts_nothing_yet(client):
    fields = {"name": "Hill Road", "slug": "Hill-Road", "address": "1 Hill Road", "phone": "0113"}

    client.post("/manage/practices/new/", fields)
    again = client.post("/manage/practices/new/", fields)

    practice = Practice.objects.get(slug="hill-road")
    assert "Another practice has this link name" in again.text
    assert not practice.is_accepting
    assert logged(practice_id=practice.id) == ["create_practice"]


def test_an_admin_can_be_removed_unless_they_are_the_last(client, admin):
    other = make_admin()
    session = signed_in(other)

    client.post(f"/manage/admins/{other.id}/remove/")
    refused = client.post(f"/manage/admins/{admin.id}/remove/")

    assert not is_signed_in(session)
    assert "last data admin cannot be removed" in refused.text
    assert is_signed_in(client)


def test_an_admin_resets_a_second_factor_but_not_their_own(client, admin):
    practice = make_practice()
    user = practice.inbox_owner.user
    second_factor.renew_recovery_codes(user)
    session = signed_in(user)

    client.post(f"/manage/second-factor/{user.id}/")

    assert not second_factor.is_enrolled(user)
    assert not user.recovery_codes.exists()
    assert not is_signed_in(session)
    assert logged(practice_id=practice.id, actor=admin) == ["reset_second_factor"]
    assert client.post(f"/manage/second-factor/{admin.id}/").status_code == 404


def test_a_version_found_only_in_stored_results_can_be_withdrawn_once(client):
    result = Visitor().finish("diabetes-risk", AT_RISK).result
    versions.note_versions()
    Result.objects.all().delete()
    result.id, result.figures = None, {"ada": {"version": "before"}}
    result.save()

    listed = client.get("/manage/models/").context["versions"]
    (earlier,) = (each for each in listed if not each.is_current)
    for _ in range(2):
        client.post(f"/manage/models/{earlier.id}/withdraw/", {"reason": "A band was wrong."})

    assert Withdrawal.versions() == {("ada", "before")}
    assert logged(subject=earlier.id) == ["withdraw_model"]
