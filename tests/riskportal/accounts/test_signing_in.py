import base64
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from django_otp.oath import totp

from riskportal.accounts import second_factor
from riskportal.accounts.models import User
from tests.staff import (
    PASSWORD,
    code_for,
    gets_in,
    give_code,
    give_password,
    is_signed_in,
    logged,
    make_admin,
    make_practice,
    run_jobs,
    signed_in,
    turn_on_email,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def user():
    return make_admin()


def test_a_password_alone_opens_nothing(client, user):
    give_password(client, user.email.upper())
    halfway = client.session.session_key
    assert client.get("/manage/").url == "/staff/sign-in/?next=/manage/"

    give_code(client, code_for(user))

    assert "no-store" in client.get("/manage/")["Cache-Control"]
    assert is_signed_in(client)
    assert client.session.session_key != halfway


def test_a_session_made_without_the_second_factor_is_refused(client, user):
    client.force_login(user)

    assert not is_signed_in(client)


def test_a_code_works_once(user):
    code = code_for(user)

    assert [gets_in(user, code), gets_in(user, code)] == [True, False]


def test_a_newcomer_enrols_with_the_typed_key_and_gets_recovery_codes_once(client):
    user = User.objects.create_user("new@example.org", PASSWORD)
    give_password(client, user.email)
    key = base64.b32decode(client.get("/staff/sign-in/code/").context["key"].replace(" ", ""))
    give_code(client, "not it")
    assert not second_factor.is_enrolled(user)

    codes = give_code(client, f"{totp(key):06}").context["codes"]

    assert is_signed_in(client)
    assert len(set(codes)) == 10
    assert client.get("/staff/sign-in/code/").status_code == 302
    assert codes[0].replace("-", "") not in str(list(user.recovery_codes.values()))
    assert [gets_in(user, codes[0].lower()), gets_in(user, codes[0])] == [True, False]


def test_new_recovery_codes_need_the_password_and_replace_the_old(user):
    old, client = second_factor.renew_recovery_codes(user), signed_in(user)

    refused = client.post("/staff/account/recovery-codes/", {"current_password": "wrong"})
    made = client.post("/staff/account/recovery-codes/", {"current_password": PASSWORD})

    assert "not your current password" in refused.text
    assert not gets_in(user, old[0])
    assert gets_in(user, made.context["codes"][0])


def browser_of(user):
    client = Client()
    give_password(client, user.email)
    give_code(client, second_factor.renew_recovery_codes(user)[0])
    client.post("/staff/sign-out/")
    return client


def lock(user):
    for _ in range(5):
        gets_in(user, "wrong")


def test_a_thief_with_the_password_cannot_lock_someone_out_of_their_own_browser(user):
    own, colleagues = browser_of(user), browser_of(make_admin())
    lock(user)

    for client in (colleagues, own):
        give_password(client, user.email)
        give_code(client, code_for(user))

    assert (is_signed_in(colleagues), is_signed_in(own)) == (False, True)


def test_a_known_browser_gets_only_ten_more_guesses(user):
    own = browser_of(user)
    lock(user)

    give_password(own, user.email)
    for _ in range(12):
        give_code(own, "wrong")

    assert logged(actor=user).count("wrong_code") == 15


def test_ending_someones_sessions_forgets_their_browsers(user):
    own = browser_of(user)
    user.end_sessions()
    lock(user)

    give_password(own, user.email)

    assert "locked for 15 minutes" in give_code(own, code_for(user)).text


def test_someone_who_is_signed_in_can_replace_their_codes_while_locked_and_is_told(
    user, settings, mailoutbox
):
    client = signed_in(user)
    lock(user)
    turn_on_email(settings)

    client.post("/staff/account/recovery-codes/", {"current_password": PASSWORD})
    run_jobs()

    assert ["codes were replaced" in message.subject for message in mailoutbox] == [True]


def test_the_qr_code_is_drawn_in_the_page_since_the_policy_allows_no_data_address(client):
    give_password(client, User.objects.create_user("new@example.org", PASSWORD).email)

    page = client.get("/staff/sign-in/code/")

    assert re.search(r'<svg [^>]*class="qr-code"', page.text)
    assert "data:" not in page.text + page["Content-Security-Policy"]


def test_giving_the_password_again_buys_no_more_guesses_at_the_code(user):
    for _ in range(5):
        gets_in(user, "wrong")

    assert not gets_in(user, code_for(user))


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [
        ("/manage/audit/", "/manage/audit/"),
        ("https://example.org/", "/staff/"),
        ("//example.org/", "/staff/"),
        ("/%5Cexample.org/", "/staff/"),
        ("data_admin:home", "/staff/"),
    ],
)
def test_signing_in_leads_only_to_pages_of_this_site(client, user, wanted, reached):
    give_password(client, user.email, query=f"?next={wanted}")

    assert give_code(client, code_for(user)).url == reached


def test_the_second_step_cannot_be_left_for_later(client, user, time_machine):
    give_password(client, user.email)
    time_machine.move_to(timezone.now() + timedelta(minutes=16))

    give_code(client, code_for(user))

    assert not is_signed_in(client)


def test_half_an_hour_idle_ends_a_session(user, time_machine):
    client = signed_in(user)
    time_machine.move_to(timezone.now() + timedelta(minutes=31))

    assert "Your session timed out" in client.get("/manage/", follow=True).text
    assert logged(actor=user) == ["sign_in", "time_out"]


def test_a_busy_session_ends_after_twelve_hours(user, time_machine):
    client, alive = signed_in(user), []
    for _ in range(29):
        time_machine.move_to(timezone.now() + timedelta(minutes=25))
        alive.append(is_signed_in(client))

    assert alive == [True] * 28 + [False]


def test_signing_out_takes_a_post_and_ends_the_session_on_the_server(user):
    client, copy = signed_in(user), Client()
    copy.cookies["sessionid"] = client.session.session_key

    assert client.get("/staff/sign-out/").status_code == 405
    client.post("/staff/sign-out/")

    assert not is_signed_in(copy)


def test_a_sign_in_is_logged_at_the_practice_where_the_person_works():
    practice, other = make_practice(), make_practice("Other")

    signed_in(practice.inbox_owner.user)

    assert (logged(practice_id=practice.id), logged(practice_id=other.id)) == (["sign_in"], [])


def test_a_public_page_reads_no_session_even_for_staff(user, django_assert_num_queries):
    client = signed_in(user)
    Client().get("/accessibility/")  # which reads the banner, for everyone

    with django_assert_num_queries(0):
        response = client.get("/accessibility/")

    assert not response.cookies
    assert not response.wsgi_request.session.accessed


def test_the_owner_is_told_of_a_lock_out(user, settings, mailoutbox):
    turn_on_email(settings)
    lock(user)

    run_jobs()

    assert ["locked for 15 minutes" in message.subject for message in mailoutbox] == [True]


def test_the_owner_is_told_of_a_sign_in_from_a_new_browser_and_not_from_a_known_one(
    user, settings, mailoutbox
):
    known, new = browser_of(user), Client(headers={"User-Agent": "X11; Linux Firefox/140.0"})
    codes = second_factor.renew_recovery_codes(user)
    turn_on_email(settings)
    for client in (known, new):
        give_password(client, user.email)
        give_code(client, codes.pop())

    run_jobs()

    assert ["with Firefox on Linux" in message.body for message in mailoutbox] == [True]


def test_the_owner_is_told_of_a_reused_code_and_not_of_a_wrong_one(user, settings, mailoutbox):
    code = code_for(user)
    gets_in(user, code)
    turn_on_email(settings)
    for each in (f"{(int(code) + 1) % 10**6:06}", "²", code):
        gets_in(user, each)

    run_jobs()

    assert ["entered twice" in message.subject for message in mailoutbox] == [True]
    assert logged().count("reused_code") == 1


def test_a_password_that_has_become_common_must_be_changed_before_anything_opens(client, user):
    user.set_password(common := "1qaz2wsx3edc")
    user.save()
    give_password(client, user.email, common)
    give_code(client, code_for(user))
    assert "Choose another to carry on" in client.get("/manage/", follow=True).text

    fields = {"current_password": common, "new_password": PASSWORD, "repeated": PASSWORD}
    client.post("/staff/account/password/", fields)

    assert client.get("/manage/").status_code == 200
