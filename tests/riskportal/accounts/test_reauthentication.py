from datetime import timedelta

import pytest
from django.utils import timezone

from riskportal.accounts.models import Invitation
from riskportal.practices.models import Role
from tests.staff import PASSWORD, logged, make_admin, make_member, make_practice, signed_in

pytestmark = pytest.mark.django_db

INVITE, NEWCOMER = "/manage/admins/invite/", {"email": "new@example.org"}


@pytest.fixture
def wait(time_machine):
    return lambda minutes: time_machine.move_to(timezone.now() + timedelta(minutes=minutes))


@pytest.mark.parametrize(
    "action", ["invite_staff", "make_manager", "create_token", "reset_second_factor"]
)
def test_giving_out_access_waits_for_the_password_a_quarter_of_an_hour_after_signing_in(
    action, wait
):
    practice = make_practice()
    manager, gp = make_member(practice, Role.MANAGER).user, practice.inbox_owner.user
    user, address, fields = {
        "invite_staff": (make_admin(), INVITE, NEWCOMER),
        "make_manager": (
            manager,
            practice.url("administration:staff_person", gp.id),
            {"role": "manager"},
        ),
        "create_token": (manager, practice.url("practices:record:tokens"), {"name": "System"}),
        "reset_second_factor": (make_admin(), f"/manage/second-factor/{gp.id}/", {}),
    }[action]
    client = signed_in(user)
    wait(16)

    assert "Enter your password" in client.post(address, fields).text
    refused = client.post(address, fields | {"current_password": "a wrong guess"})
    assert "a wrong guess" not in refused.text
    assert dict(refused.context["kept"]) == {name: [value] for name, value in fields.items()}
    assert action not in logged()

    client.post(address, fields | {"current_password": PASSWORD})
    assert action in logged()


def test_a_password_given_at_sign_in_or_since_lasts_a_quarter_of_an_hour(wait):
    client = signed_in(make_admin())

    def invites(name, **more):
        client.post(INVITE, {"email": f"{name}@example.org", **more})
        return Invitation.objects.filter(email__startswith=name).exists()

    wait(14)
    assert invites("a")
    wait(2)
    assert invites("b", current_password=PASSWORD)
    wait(14)
    assert invites("c")
    wait(2)
    assert not invites("d")


def test_guesses_at_the_prompt_count_towards_the_lock_out(wait):
    client = signed_in(make_admin())
    wait(16)

    for _ in range(5):
        client.post(INVITE, NEWCOMER | {"current_password": "wrong"})

    assert "lock_out" in logged()
