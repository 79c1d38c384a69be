"""A worker enters one person after another, and sees nothing else of the practice's."""

import pytest
from django.utils import timezone

from riskportal.accounts.models import Invitation
from riskportal.audit.models import Entry
from riskportal.practices import alerts
from riskportal.practices.models import Practice, Review, Role
from riskportal.results.models import Result
from scoring.advice import Level
from tests.face_to_face import VENUE, enter, fields_of
from tests.patients import details_for, send
from tests.pdfs import text_of
from tests.staff import make_member, make_practice, signed_in, turn_on_email
from tests.visitors import AT_RISK, HEALTHY

pytestmark = pytest.mark.django_db


@pytest.fixture
def worker():
    return make_member(make_practice(), Role.OUTREACH)


@pytest.fixture
def client(worker):
    return signed_in(worker.user)


@pytest.fixture
def address(worker):
    return worker.practice.url("practices:face_to_face:check")


@pytest.mark.parametrize("test", [{"hba1c_mmol_mol": 52}, {"random_glucose_mmol_l": 8.4}])
def test_the_gp_gets_the_venue_and_a_test_taken_today_at_the_point_of_care(worker, client, test):
    page = enter(client, worker.practice, AT_RISK | test)
    assert "Sent to Riverside" in client.post(page, details_for(AT_RISK), follow=True).text

    review = Review.objects.get()
    ((column, value),) = test.items()
    kept = review.measurements.get(column=column)
    assert (kept.value, kept.source) == (value, "point_of_care")
    assert kept.taken_on == timezone.localdate()
    assert review.result.inputs[column] == value
    gp = signed_in(worker.practice.inbox_owner.user)
    assert f"face to face at <bdi>{VENUE}" in gp.get(review.get_absolute_url()).text
    done = Entry.objects.filter(actor=worker.user).values_list("action", flat=True)
    assert {"check_face_to_face", "send_face_to_face"} <= set(done)


def test_a_high_finger_prick_result_is_to_be_confirmed_on_the_page_and_the_letter(worker, client):
    page = enter(client, worker.practice, AT_RISK | {"hba1c_mmol_mol": 52})
    assert "needs to be confirmed" in client.get(page).text
    assert "needs to be confirmed" in text_of(client.get(page + "letter.pdf").content)


@pytest.mark.parametrize("test", [{"random_glucose_mmol_l": 5}, {}])
def test_a_normal_glucose_or_none_does_not_cancel_the_test_that_a_high_risk_calls_for(
    worker, client, test
):
    enter(client, worker.practice, AT_RISK | test)
    assert Result.objects.get().level >= Level.BLOOD_TEST


@pytest.mark.parametrize("who", [{}, {"diabetes": "type2"}, {"pregnant": "yes"}, {"age": 15}])
def test_a_very_high_glucose_is_urgent_whoever_has_it(worker, client, who):
    enter(client, worker.practice, HEALTHY | who | {"random_glucose_mmol_l": 28})
    assert Result.objects.get().level >= Level.SAME_DAY


def test_an_emergency_shows_the_call_with_nothing_else_filled_in_and_is_not_sent(client, address):
    page = client.post(address, {"confused": "yes"}).url
    assert "Call 999" in client.get(page).text
    assert "Send to the practice" not in client.post(page, details_for(AT_RISK)).text
    assert not Review.objects.exists()


def test_the_gp_is_told_that_an_interpreter_is_needed(worker, client):
    page = enter(client, worker.practice, AT_RISK)
    assert 'name="interpreter"' in client.get(page).text
    client.post(page, details_for(AT_RISK, interpreter="yes", spoken_language="Sylheti"))
    gp = signed_in(worker.practice.inbox_owner.user)
    assert "Sylheti" in gp.get(Review.objects.get().get_absolute_url()).text


def test_a_test_that_was_not_done_is_not_put_down_as_something_they_do_not_know(worker, client):
    letter = text_of(client.get(enter(client, worker.practice, AT_RISK) + "letter.pdf").content)
    assert "Height and weight" in letter
    assert "I don't know" not in letter


def test_an_error_keeps_all_that_was_typed(client, address):
    typed = fields_of(AT_RISK | {"age": "5o", "hba1c_mmol_mol": 47})
    page = client.post(address, typed).text
    assert "There is a problem" in page
    for value in (VENUE, "5o", 47, 104, 116):
        assert f'value="{value}"' in page
    assert not Result.objects.exists()


def test_the_further_questions_may_be_left_and_count_when_answered(worker, client):
    enter(client, worker.practice, AT_RISK, smoking="current")
    inputs = Result.objects.get().inputs
    assert inputs["smoking"] == "current"
    assert "general_health" not in inputs


def test_the_next_person_gets_the_venue_and_nothing_else(worker, client, address):
    page = enter(client, worker.practice, AT_RISK)
    assert client.get(address).url == page
    blank = client.post(address + "next/", {"result": page.split("/")[-2]}, follow=True).text
    assert f'value="{VENUE}"' in blank
    assert 'value="104"' not in blank
    assert client.get(page).status_code == client.get(page + "letter.pdf").status_code == 404


def test_a_colleague_cannot_open_the_result(worker, client):
    page = enter(client, worker.practice, AT_RISK)
    colleague = signed_in(make_member(worker.practice, Role.OUTREACH).user)
    assert colleague.get(page).status_code == 404


def test_a_paused_practice_is_sent_nothing_and_the_details_stay(worker, client):
    page = enter(client, worker.practice, AT_RISK)
    Practice.objects.update(paused=True)
    text = client.post(page, details_for(AT_RISK)).text
    assert "nothing has been sent" in text
    assert 'value="Okafor"' in text
    assert not Review.objects.exists()


def test_a_worker_is_neither_shown_nor_emailed_what_is_urgent(worker, client, settings, mailoutbox):
    turn_on_email(settings)
    send(worker.practice)
    Review.objects.update(level=Level.SAME_DAY, due_at=timezone.now())
    Practice.objects.update(inbox_owner=None)
    alerts.email_practices()
    assert [each.to for each in mailoutbox] == [[worker.practice.inbox_owner.user.email]]
    home = client.get("/practice/", follow=True).text
    assert "Face-to-face check" in home
    assert not any(word in home for word in ("urgent result", "Inbox", "Campaigns"))


def test_a_manager_can_invite_an_outreach_worker(worker):
    manager = signed_in(make_member(worker.practice, Role.MANAGER).user)
    invite = worker.practice.url("administration:staff_invite")
    manager.post(invite, {"email": "new@example.org", "role": "outreach"})
    assert Invitation.objects.get().role == "outreach"


def test_the_gp_sees_the_day_of_a_test_taken_face_to_face(worker, client):
    page = enter(client, worker.practice, AT_RISK | {"hba1c_mmol_mol": 52})
    client.post(page, details_for(AT_RISK))
    gp, today = signed_in(worker.practice.inbox_owner.user), timezone.localdate()
    shown = gp.get(Review.objects.get().get_absolute_url()).text
    assert f"HbA1c 52 mmol/mol on {today.day} {today:%B %Y} (point of care)" in shown


def test_the_letter_names_the_person_and_the_venue_whether_or_not_it_is_sent(worker, client):
    page = enter(client, worker.practice, AT_RISK)
    unsent = text_of(
        client.post(page, {"given_name": "Bo", "family_name": "Li", "print": ""}).content
    )
    assert f"For Bo Li. Checked at {VENUE}." in unsent
    assert not Review.objects.exists()

    client.post(page, details_for(AT_RISK))
    sent = text_of(client.get(f"{page}letter.pdf").content)
    assert f"For Ada Okafor. Checked at {VENUE}." in sent
    assert "Name: Ada Okafor Date of birth: 1 January" in sent
    assert "gave these answers themselves" not in sent


def test_an_answer_can_be_changed_until_the_result_is_sent(worker, client, address):
    mistaken = enter(client, worker.practice, AT_RISK | {"random_glucose_mmol_l": 18.4})
    change = f"{address}?change={Result.objects.get().submission_id}"
    assert 'value="18.4"' in client.get(change).text

    page = client.post(change, fields_of(AT_RISK | {"random_glucose_mmol_l": 8.4})).url
    result = Result.objects.get()
    assert result.inputs["random_glucose_mmol_l"] == 8.4
    assert client.get(mistaken).status_code == client.get(change).status_code == 404

    client.post(page, details_for(AT_RISK))
    change = f"{address}?change={result.submission_id}"
    assert "sent already" in client.post(change, fields_of(HEALTHY), follow=True).text
    assert Result.objects.get() == result
    assert signed_in(worker.user).get(change).status_code == 404
