import re
from datetime import timedelta
from ipaddress import ip_network
from uuid import uuid4

import pytest
import time_machine
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.test import Client
from django.urls import get_resolver
from django.utils import timezone

from riskportal.launcher.tasks import forget_addresses
from riskportal.web.models import RateLimitCounter
from riskportal.web.proxies import client_address, trusted_proxies
from riskportal.web.rate_limits import DEFAULTS, WINDOW, rate_limits
from riskportal.web.service import Service
from tests.patients import at_sending_page, send
from tests.staff import (
    code_for,
    give_code,
    give_password,
    make_member,
    make_practice,
    make_user,
    signed_in,
)
from tests.visitors import Visitor

PUBLIC = Service(public_url="https://risk.example.org")
WRONG = "AAAA-AAAA-AAAA"


def limit_to(settings, **allowed):
    environ = {f"RISKPORTAL_LIMIT_{name.upper()}": str(most) for name, most in allowed.items()}
    settings.RATE_LIMITS = rate_limits(environ, PUBLIC)


def browser(**meta):
    return Visitor(Client(**meta)).open("/return/")


def guess(visitor):
    return visitor.post("/return/", code=WRONG).page.status_code


def test_one_person_who_keeps_guessing_is_stopped_and_their_waiting_room_is_not(db, settings):
    limit_to(settings, codes=40)
    code, guesser = Visitor().start().submission.return_code, browser()

    assert [guess(guesser) for _ in range(45)] == [200] * 2 + [429] * 43
    assert "Wait 10 minutes" in guesser.post("/return/", code=code).words
    assert browser().post("/return/", code=code).question.key == "right-now"
    with time_machine.travel(timezone.now() + timedelta(minutes=11)):
        assert guesser.post("/return/", code=code).question.key == "right-now"


def test_neither_new_cookies_nor_a_forged_header_win_an_address_more_guesses(db, settings):
    limit_to(settings, codes=3)

    statuses = [guess(browser(HTTP_X_FORWARDED_FOR=f"192.0.2.{n}")) for n in range(5)]

    assert statuses == [200, 200, 200, 429, 429]
    assert guess(browser(REMOTE_ADDR="192.0.2.1")) == 200


def test_one_member_of_staff_can_open_only_so_many_records_in_an_hour(db, settings):
    practice = make_practice()
    address, user = send(practice).review.get_absolute_url(), practice.inbox_owner.user
    limit_to(settings, records=2)

    def opened_after(minutes, user):
        with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
            return signed_in(user).get(address).status_code

    assert [opened_after(minutes, user) for minutes in (0, 0, 0, 59)] == [200, 200, 429, 429]
    assert signed_in(user).get(practice.get_absolute_url()).status_code == 200
    assert opened_after(0, make_member(practice).user) == 200
    assert opened_after(61, user) == 200
    assert [Client().get(address).status_code for _ in range(3)] == [302] * 3


def test_behind_a_named_proxy_each_client_has_its_own_allowance(db, settings):
    limit_to(settings, codes=1)
    settings.PROXIES = trusted_proxies({"RISKPORTAL_PROXIES": "127.0.0.1, ::1"})
    headers = ("192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1")

    assert [guess(browser(HTTP_X_FORWARDED_FOR=each)) for each in headers] == [200, 200, 429]


@pytest.mark.parametrize(
    ("forwarded_for", "client"),
    [
        ("192.0.2.9, 192.0.2.1, 127.0.0.2", "192.0.2.1"),
        ("192.0.2.9, nonsense", "127.0.0.1"),
        ("192.0.2.1:51234, 127.0.0.2:80", "192.0.2.1"),
        ("[2001:db8:0:1::7]:51234", "2001:db8:0:1::/64"),
        ("[2001:db8:0:1::7]", "2001:db8:0:1::/64"),
        ("", "127.0.0.1"),
        ("2001:db8:0:1:aaaa::7", "2001:db8:0:1::/64"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
    ],
)
def test_the_client_is_the_last_hop_that_is_not_one_of_our_proxies(forwarded_for, client):
    assert client_address("127.0.0.1", forwarded_for, [ip_network("127.0.0.0/8")]) == client


def test_starting_printing_sending_signing_in_and_resetting_are_each_limited(db, settings):
    visitor = at_sending_page(make_practice())
    client, letter = visitor.client, visitor.submission.url("results:letter")
    limit_to(settings, starts=1, letters=1, sendings=1, sign_ins=1, resets=1)

    for address in ("/check/ada/", visitor.address, "/staff/sign-in/", "/staff/reset/"):
        assert [client.post(address).status_code == 429 for _ in range(2)] == [False, True]
        assert client.get(address).status_code == 200
    assert [client.get(letter).status_code for _ in range(2)] == [200, 429]


def test_posts_to_checks_that_do_not_exist_use_up_nobodys_allowance(db, settings):
    practice = make_practice()
    address = at_sending_page(practice).address
    limit_to(settings, sendings=3, starts=3)

    for _ in range(5):
        missing = re.sub(r"[0-9a-f-]{36}", str(uuid4()), address)
        for each in (missing, address, "/check/no-such-check/"):
            assert Client().post(each).status_code == 404

    assert send(practice).review


def test_one_check_sent_again_and_again_with_new_cookies_leaves_a_waiting_room_free(db, settings):
    practice = make_practice()
    pest = at_sending_page(practice)
    limit_to(settings, sendings=40)

    statuses = []
    for number in range(45):
        pest.client.cookies["csrftoken"] = f"{number:032}"
        statuses.append(pest.client.post(pest.address).status_code)

    assert statuses == [200] * 2 + [429] * 43
    assert send(practice).review


def test_guessing_from_a_surgerys_network_does_not_shut_out_its_own_computers(db, settings):
    user, desk, forger = make_user(), Client(), Client()
    give_password(desk, user.email)
    give_code(desk, code_for(user))
    desk.post("/staff/sign-out/")
    limit_to(settings, sign_ins=1)
    forger.cookies["known_0123456789abcdef"] = "0:forged"

    assert give_password(forger, "nobody@example.org").status_code == 429
    assert give_password(desk, user.email).status_code == 302


def test_answering_the_finders_last_question_again_counts_as_a_start(db, settings):
    visitor = Visitor().post("/", diabetes="none")
    limit_to(settings, starts=40)

    answers = [visitor.client.post(visitor.address, {"has_blood_results": "no"}) for _ in range(3)]

    assert [each.status_code for each in answers] == [302, 302, 429]
    assert visitor.submission.followers.count() == 2


def test_requests_about_ones_data_are_limited_since_each_is_logged_for_good(db, settings):
    visitor = Visitor().start()
    address = visitor.submission.url("rights:own_data")
    limit_to(settings, data_requests=1)

    answers = [visitor.client.post(address, {"wish": "download"}) for _ in range(2)]

    assert [each.status_code for each in answers] == [200, 429]


def test_every_limited_address_exists():
    for view in (view for limit in DEFAULTS for view in limit.views):
        *namespaces, name = view.split(":")
        resolver = get_resolver()
        for namespace in namespaces:
            resolver = resolver.namespace_dict[namespace][1]
        assert name in resolver.reverse_dict


def test_a_year_of_guessing_from_one_address_is_unlikely_to_open_any_of_a_million_checks():
    limit = rate_limits({}, PUBLIC)["questionnaires:come_back"]
    guesses = limit.per_address * (timedelta(days=365) / WINDOW)

    assert guesses * 1_000_000 / 2**60 < 1 / 30_000


def test_a_server_on_loopback_limits_guessing_but_not_load_unless_asked():
    def in_force(**environ):
        return {limit.name for limit in rate_limits(environ, Service()).values()}

    assert in_force() == {"codes", "sign_ins", "resets"}
    assert in_force(RISKPORTAL_LIMIT_STARTS="9", RISKPORTAL_LIMIT_CODES="0") == {
        "starts",
        "sign_ins",
        "resets",
    }
    with pytest.raises(ImproperlyConfigured, match="RISKPORTAL_LIMIT_CODES"):
        in_force(RISKPORTAL_LIMIT_CODES="lots")


def test_an_address_is_stored_scrambled_and_forgotten_when_its_window_ends(db):
    guess(browser(REMOTE_ADDR="192.0.2.77"))
    forget_addresses(timestamp=0)
    with connection.cursor() as cursor:
        cursor.execute("SELECT string_agg(t::text, '') FROM riskportal_ratelimitcounter t")
        assert "192.0.2.77" not in cursor.fetchone()[0]

    with time_machine.travel(timezone.now() + timedelta(minutes=11)):
        forget_addresses(timestamp=0)
    assert not RateLimitCounter.objects.exists()
