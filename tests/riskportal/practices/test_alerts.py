from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from riskportal.practices.models import Review, Role
from riskportal.practices.tasks import alert_practices
from tests.patients import send
from tests.staff import make_admin, make_member, make_practice, signed_in, turn_on_email
from tests.visitors import AT_RISK, words_in

pytestmark = pytest.mark.django_db

WAITING = "1 urgent result is waiting for a decision"


def later(**wait):
    return time_machine.travel(timezone.now() + timedelta(**wait))


def seen_by(user, address="/staff/account/"):
    return words_in(signed_in(user).get(address))


@pytest.fixture
def review(practice):
    return send(practice, AT_RISK | {"hba1c_mmol_mol": 90}, "blood-results").review


@pytest.fixture
def emailed(mailoutbox):
    def after(**wait):
        mailoutbox.clear()
        with later(**wait):
            alert_practices(timestamp=0)
        return {email.to[0] for email in mailoutbox}

    return after


def test_an_urgent_result_heads_every_staff_page_until_it_is_decided(practice, review, gp):
    everyone = [gp.membership.user, make_member(practice, Role.MANAGER).user, make_admin()]
    gp.open(review.get_absolute_url())

    assert all(WAITING in seen_by(user) and "overdue" not in seen_by(user) for user in everyone)
    with later(minutes=31):
        assert all("and 1 is overdue" in seen_by(user) for user in everyone)
        assert "Okafor" not in seen_by(everyone[-1])
    assert "urgent" not in seen_by(make_practice("Elsewhere").inbox_owner.user)

    gp.act(review, "decide", action="contacted")
    assert not any("urgent" in seen_by(user) for user in everyone)


def test_an_urgent_result_is_emailed_about_until_it_is_decided_and_names_nobody(
    practice, review, gp, emailed, settings, mailoutbox
):
    turn_on_email(settings)
    told = {gp.membership.user.email, make_member(practice, Role.MANAGER).user.email}
    make_member(practice, Role.CLINICIAN)
    send(practice, family_name="Routine")

    assert emailed(minutes=20) == set()
    assert emailed(minutes=35) == told
    for private in ("Okafor", "HbA1c", "90", str(review.id)):
        assert private not in mailoutbox[0].subject + mailoutbox[0].body
    assert emailed(hours=1) == set()
    gp.open(review.get_absolute_url())
    assert emailed(hours=5) == told
    gp.act(review, "decide", action="contacted")
    assert emailed(hours=10) == set()


def test_with_no_mail_server_nothing_is_stamped_as_alerted_and_the_inbox_says_so(
    practice, review, emailed
):
    emailed(minutes=35)

    assert Review.objects.get().alerted_at is None
    for inbox in ("/practice/", practice.get_absolute_url()):
        assert "sends no email" in seen_by(practice.inbox_owner.user, inbox)
    assert "No mail server is set" in seen_by(make_admin(), "/manage/")


def test_an_alert_that_fails_is_shown_to_staff_and_sent_when_mail_is_back(
    practice, review, emailed, settings, monkeypatch
):
    def refuse(*email, **parts):
        raise ConnectionRefusedError

    turn_on_email(settings)
    user = practice.inbox_owner.user
    with monkeypatch.context() as patch, pytest.raises(ConnectionRefusedError):  # noqa: PT012
        patch.setattr("riskportal.accounts.mail.send_mail", refuse)
        emailed(minutes=35)

    assert Review.objects.get().alerted_at is None
    assert "The mail server did not answer" in seen_by(user)
    assert emailed(minutes=40) == {user.email}
    assert "Email failed" not in seen_by(user)


def test_everyone_is_emailed_when_the_inbox_has_lost_its_owner(practice, review, emailed, settings):
    turn_on_email(settings)
    colleague = make_member(practice, Role.CLINICIAN).user
    practice.inbox_owner.delete()

    assert emailed(minutes=35) == {colleague.email}
