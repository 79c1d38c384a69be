from datetime import timedelta
from smtplib import SMTPException
from unittest.mock import patch

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from riskportal.accounts.models import Invitation, User
from tests.staff import (
    PASSWORD,
    is_signed_in,
    link_in,
    logged,
    make_admin,
    make_member,
    make_practice,
    queued_arguments,
    run_jobs,
    signed_in,
    turn_on_email,
)

pytestmark = pytest.mark.django_db

EMAIL = "ada@example.org"


@pytest.fixture
def manager():
    return make_member(make_practice("St Mary's"), "manager")


def invite(manager, email=EMAIL):
    address = manager.practice.url("administration:staff_invite")
    return signed_in(manager.user).post(address, {"email": email, "role": "clinician"}, follow=True)


def join(link, password=PASSWORD, client=None):
    fields = {"name": "Ada Okafor", "new_password": password, "repeated": password}
    return (client or Client()).post(link, fields)


def practices_of(email):
    return {each.practice for each in User.objects.get(email=email).memberships.all()}


def test_an_emailed_link_makes_an_account_once(client, manager, settings, mailoutbox):
    turn_on_email(settings)
    page, queued = invite(manager), queued_arguments()
    run_jobs()
    link = link_in(mailoutbox[0].body)

    assert "a clinician at St Mary's" in mailoutbox[0].body
    assert link.split(".")[1].strip("/") not in page.text + queued
    assert join(link, client=client).url == "/staff/sign-in/code/"
    assert not is_signed_in(client)
    assert practices_of(EMAIL) == {manager.practice}
    assert join(link).status_code == 404
    assert logged()[-4:] == ["invite_staff", "view_staff", "make_clinician", "accept_invitation"]


def test_a_link_dies_when_it_is_replaced_cancelled_altered_or_a_week_old(manager, time_machine):
    replaced, cancelled = link_in(invite(manager).text), link_in(invite(manager).text)
    cancel = manager.practice.url("administration:staff_cancel", Invitation.objects.get().id)
    signed_in(manager.user).post(cancel)
    live = link_in(invite(manager).text)

    for link in (replaced, cancelled, f"{live[:-1]}x/"):
        assert join(link).status_code == 404
    assert Client().get(live).status_code == 200
    time_machine.move_to(timezone.now() + timedelta(days=7, minutes=1))
    assert join(live).status_code == 404


def test_an_existing_account_gains_the_membership_and_no_link_is_made(manager):
    owner = make_practice("Other").inbox_owner

    page = invite(manager, owner.user.email.upper())

    assert "/staff/join/" not in page.text
    assert practices_of(owner.user.email) == {manager.practice, owner.practice}


def test_a_kept_link_cannot_take_over_an_account_made_since(manager):
    other = make_member(make_practice("Other"), "manager")
    kept = link_in(invite(manager).text)
    join(link_in(invite(other).text))

    assert join(kept, "the inviter's own choice").url.startswith("/staff/sign-in/")
    assert join(kept, client=signed_in(manager.user)).status_code == 403
    assert User.objects.get(email=EMAIL).check_password(PASSWORD)
    assert practices_of(EMAIL) == {other.practice}


def test_an_account_that_a_manager_could_have_made_gains_nothing_without_the_link(manager):
    other = make_member(make_practice("Other"), "manager")
    join(link_in(invite(manager).text))

    link = link_in(invite(other).text)
    assert practices_of(EMAIL) == {manager.practice}

    signed_in(User.objects.get(email=EMAIL)).post(link)
    assert practices_of(EMAIL) == {manager.practice, other.practice}


def test_a_removed_manager_cannot_come_back_by_a_link_that_they_kept(manager):
    kept = link_in(invite(manager).text)

    signed_in(make_admin()).post(manager.practice.url("data_admin:staff_remove", manager.user_id))

    assert join(kept).status_code == 404


def test_nobody_is_both_data_admin_and_member_of_a_practice(manager):
    admin = make_admin()

    as_member = invite(manager, admin.email)
    as_admin = signed_in(admin).post("/manage/admins/invite/", {"email": manager.user.email})

    assert "cannot be both" in as_member.text
    assert "cannot be both" in as_admin.text
    assert not admin.memberships.exists()
    assert User.objects.get(is_data_admin=True) == admin


def test_two_open_invitations_cannot_be_combined_into_both_roles(manager):
    to_admin = signed_in(make_admin()).post("/manage/admins/invite/", {"email": EMAIL}, follow=True)
    join(link_in(invite(manager).text))

    refused = signed_in(User.objects.get(email=EMAIL)).post(link_in(to_admin.text))

    assert "cannot be both" in refused.text
    assert not User.objects.get(email=EMAIL).is_data_admin


def test_the_command_makes_only_the_first_admin(capsys):
    with pytest.raises(CommandError, match="valid email"):
        call_command("createadmin", "ada")
    call_command("createadmin", EMAIL)

    join(link_in(capsys.readouterr().out))

    assert User.objects.get().is_data_admin
    with pytest.raises(CommandError, match="already a data admin"):
        call_command("createadmin", "second@example.org")


def test_an_existing_account_is_told_of_its_new_role(manager, settings, mailoutbox):
    turn_on_email(settings)
    invite(manager, make_practice("Other").inbox_owner.user.email)

    run_jobs()

    assert "You are now a clinician at St Mary's" in mailoutbox[0].body


def test_reloading_the_page_with_the_link_shows_the_same_link(manager):
    page = invite(manager)
    again = page.client.get(page.request["PATH_INFO"])

    assert link_in(again.text) == link_in(page.text)
    assert join(link_in(page.text)).status_code == 302


def test_an_invitation_whose_email_failed_offers_a_link_that_earns_no_trust(manager, settings):
    turn_on_email(settings)
    client = invite(manager).client
    refusing = patch("django.core.mail.EmailMessage.send", side_effect=SMTPException)
    with refusing, pytest.raises(SMTPException):
        run_jobs()
    address = manager.practice.url("administration:staff_link", Invitation.objects.get().id)

    listed = client.get(manager.practice.url("administration:staff")).text
    assert "The email failed" in listed
    assert address in listed
    assert "/staff/join/" not in client.get(address).text
    join(link_in(client.post(address, {"replace": ""}, follow=True).text))
    assert not User.objects.get(email=EMAIL).address_is_trusted


def test_a_colleague_does_not_see_a_link_but_can_replace_it(manager):
    page, colleague = invite(manager), signed_in(make_member(manager.practice, "manager").user)
    address = page.request["PATH_INFO"]

    assert "/staff/join/" not in colleague.get(address).text
    replacement = link_in(colleague.post(address, {"replace": ""}, follow=True).text)
    assert [join(each).status_code for each in (link_in(page.text), replacement)] == [404, 302]


def test_cancelling_an_invitation_that_has_been_accepted_says_so(manager):
    page = invite(manager)
    cancel = manager.practice.url("administration:staff_cancel", Invitation.objects.get().id)
    join(link_in(page.text))

    told = page.client.post(cancel).text
    assert "already been accepted" in told
    assert "Ada Okafor" in told


def test_managers_are_told_when_a_data_admin_lets_someone_in(manager, settings, mailoutbox):
    turn_on_email(settings)
    fields = {"email": make_practice("Other").inbox_owner.user.email, "role": "clinician"}
    signed_in(make_admin()).post(manager.practice.url("data_admin:staff_invite"), fields)

    run_jobs()

    (told,) = (each for each in mailoutbox if each.to == [manager.user.email])
    assert told.subject == "A data admin has added someone to St Mary's"
