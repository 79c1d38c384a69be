import pytest

from riskportal.practices.models import Membership
from tests.staff import is_signed_in, logged, make_member, make_practice, signed_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def practice():
    return make_practice()


@pytest.fixture
def manager(practice):
    return make_member(practice, "manager")


@pytest.fixture
def client(manager):
    return signed_in(manager.user)


def save_settings(client, practice, **changes):
    fields = {"name": practice.name, "address": practice.address, "phone": practice.phone}
    fields |= {"inbox_owner": practice.inbox_owner_id, "review_days": 7}
    return client.post(practice.url("administration:settings"), fields | changes, follow=True)


def test_a_manager_pauses_intake(client, practice):
    page = save_settings(client, practice, paused="on", review_days=3)

    assert not practice.is_accepting
    assert "intake is paused" in page.text
    assert {"pause_intake", "change_practice"} <= set(logged(practice_id=practice.id))


def test_only_a_clinician_of_the_practice_can_own_its_inbox(client, practice, manager):
    for unfit in (manager, make_member(make_practice("Other"))):
        assert (
            "inbox_owner"
            in save_settings(client, practice, inbox_owner=unfit.id).context["form"].errors
        )

    colleague = make_member(practice)
    save_settings(client, practice, inbox_owner=colleague.id)
    practice.refresh_from_db()
    assert practice.inbox_owner == colleague


@pytest.mark.parametrize("page", ["staff_remove", "staff_person"])
def test_a_practice_that_loses_its_inbox_owner_stops_accepting_and_says_so(client, practice, page):
    address = practice.url(f"administration:{page}", practice.inbox_owner.user_id)
    assert "owns the inbox" in client.get(address).text

    after = client.post(address, {"role": "manager"}, follow=True)

    assert not practice.is_accepting
    assert "it has no inbox owner" in after.text


def test_removal_ends_sessions_and_closes_an_account_with_no_role_left(client, practice):
    only_here, also_elsewhere = make_member(practice).user, make_member(practice).user
    Membership.objects.create(user=also_elsewhere, practice=make_practice("Other"), role="manager")

    for user, stays_open in ((only_here, False), (also_elsewhere, True)):
        session = signed_in(user)
        client.post(practice.url("administration:staff_remove", user.id))
        user.refresh_from_db()
        assert not is_signed_in(session)
        assert user.is_active == stays_open


def test_a_manager_changes_neither_themselves_nor_another_practice(client, practice, manager):
    other = make_practice("Other")
    outsider = other.inbox_owner.user_id

    def status(where, page, key):
        address = where.url(f"administration:{page}", key)
        return client.post(address, {"role": "clinician"}).status_code

    assert status(practice, "staff_person", manager.user_id) == 403
    assert status(practice, "staff_remove", outsider) == 404
    assert status(other, "staff_remove", outsider) == 404


@pytest.mark.parametrize("page", ["settings", "staff", "staff_invite", "audit_log"])
def test_a_clinician_is_kept_out_of_the_managers_pages(practice, page):
    client = signed_in(practice.inbox_owner.user)

    assert client.get(practice.url(f"administration:{page}")).status_code == 403
