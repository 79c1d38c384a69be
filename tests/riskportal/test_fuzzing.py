"""Odd input at every address, in every form and in files. It may be refused, but never crash."""

import copy
import io
import itertools
import random
import re
import traceback
import zipfile
from contextlib import suppress
from html.parser import HTMLParser
from urllib.parse import quote, urlencode, urljoin

import pytest
import time_machine
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve

from questionnaires.catalogue import INSTRUMENTS
from riskportal.practices.models import Role
from scoring.batch import UnreadableFileError
from tests.patients import details_for, send
from tests.scoring.batch.files import HEADER, MAN, scored_text, workbook
from tests.staff import PASSWORD, make_admin, make_member, make_practice, signed_in, turn_on_email
from tests.visitors import AT_RISK, Visitor, suited_to

ODD = (
    "", " ", "-1", "0", "1e999", "NaN", "9" * 30, "9" * 5000, "²", "٣", "1,2.3", "9999-12-31",
    "0001-01-01", "2027-02-30", "ß" * 59, "\r\nTo: x", "'\"<b>{{ x }}%s\\", "\u202e\U0001f600",
    "../..", "a@b", "00000000-0000-0000-0000-000000000000",
)  # fmt: skip
VALUES_A_FIELD = 2
SENSIBLE = AT_RISK | details_for(AT_RISK) | {"email": "new@example.org", "name": "New", "text": "a"}
PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


class Forms(HTMLParser):
    """Each form on a page, as (method, address, fields), filled in so that it might be accepted."""

    def __init__(self, address, page):
        super().__init__()
        self.address, self.found = address, []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            action = urljoin(self.address, given.get("action"))
            self.found.append((given.get("method", "get"), action, {}))
        elif tag == "a" and "?" in given.get("href", ""):
            names = re.findall(r"[?&](\w+)=", given["href"])
            self.found.insert(0, ("get", self.address, dict.fromkeys(names, "1")))
        elif tag in ("input", "select", "textarea", "button") and self.found and "name" in given:
            name = given["name"]
            usual = PASSWORD if given.get("type") == "password" else given.get("value") or ""
            if name != "csrfmiddlewaretoken" and "data-alone" not in given:
                self.found[-1][2].setdefault(name, SENSIBLE.get(name, usual))


class Fuzzer:
    def __init__(self, client):
        self.client, self.random = client, random.Random(1)
        self.tried, self.crashes = set(), {}

    def request(self, method, address, fields=None):
        """Nothing lasts, so that every request meets the same site."""
        cookies = copy.deepcopy(self.client.cookies)
        with transaction.atomic():
            try:
                if method == "post":
                    form = "application/x-www-form-urlencoded"
                    return self.client.post(address, urlencode(fields or {}), form)
                return self.client.get(address, fields)
            except Exception as error:  # noqa: BLE001
                frames = traceback.extract_tb(error.__traceback__)
                ours = [frame for frame in frames if "site-packages" not in frame.filename][-1]
                place = f"{type(error).__name__} at {ours.filename}:{ours.lineno}"
                self.crashes.setdefault(place, f"{method} {address} {fields}"[:400])
            finally:
                transaction.set_rollback(True)
                self.client.cookies = cookies

    def try_out(self, address):
        page = self.request("get", address)
        if page is None or page.status_code not in (200, 405):
            return
        self.request("post", address)
        if not page["Content-Type"].startswith("text/html"):
            return
        for method, action, fields in Forms(address, page.text).found:
            route = resolve(action.partition("?")[0].partition("#")[0]).route
            for name in fields:
                if (route, name) not in self.tried:
                    self.tried.add((route, name))
                    for value in ("a\0", *self.random.sample(ODD, VALUES_A_FIELD)):
                        self.request(method, action, fields | {name: value})


def routes(patterns, prefix="/"):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern)


def addresses(route, known):
    """The route with each mixture of real values, and with nonsense where we know of none."""
    choices = [known.get(name, [quote("é\0"), "1"]) for name in PARAMETER.findall(route)]
    return [PARAMETER.sub("{}", route).format(*values) for values in itertools.product(*choices)]


@pytest.fixture
def practice(db, settings):
    turn_on_email(settings)
    return make_practice()


def test_no_public_address_or_form_crashes(practice):
    visitor = Visitor().finish("diabetes-risk", AT_RISK)
    known = {"slug": ["diabetes-risk", practice.slug], "key": [visitor.key], "to": [practice.slug]}
    fuzzer = Fuzzer(visitor.client)

    for route in routes(get_resolver().url_patterns):
        for address in addresses(route, known):
            fuzzer.try_out(address)

    assert fuzzer.crashes == {}
    assert {"code", "postcode", "password"} <= {name for _, name in fuzzer.tried}


def test_no_question_crashes(db):
    fuzzer = Fuzzer(Client())

    for slug in INSTRUMENTS:
        if not INSTRUMENTS[slug].leads_to:
            visitor = Visitor(fuzzer.client).start(slug).draft_as(suited_to(slug))
            for screen in visitor.submission.path().screens:
                fuzzer.try_out(visitor.submission.url("questionnaires:question", screen.key))

    assert fuzzer.crashes == {}
    assert {"age", "weight_kg", "egfr"} <= {name for _, name in fuzzer.tried}


@pytest.mark.parametrize(
    ("role", "field"), [(Role.CLINICIAN, "note"), (Role.MANAGER, "phone"), (None, "email")]
)
def test_no_staff_address_or_form_crashes(practice, role, field):
    user = make_member(practice, role).user if role else make_admin()
    keys = [send(practice).review.id, make_member(practice).user.id]
    known = {"slug": [practice.slug], "key": keys, "question": ["height-cm", "sex"]}
    fuzzer = Fuzzer(signed_in(user))

    for route in routes(get_resolver().url_patterns):
        for address in addresses(route, known):
            fuzzer.try_out(address)

    assert fuzzer.crashes == {}
    assert field in {name for _, name in fuzzer.tried}


def mangled(content, chance):
    start = chance.randrange(len(content))
    splice = chance.choice([chance.randbytes(3), b'"', b"\n", b",", chance.choice(ODD).encode()])
    return content[:start] + splice + content[start + chance.choice([0, 1, 3, 50]) :]


def with_a_mangled_part(book, chance):
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as parts, zipfile.ZipFile(changed, "w") as archive:
        victim = chance.choice(parts.namelist())
        for name in parts.namelist():
            part = parts.read(name)
            archive.writestr(name, mangled(part, chance) if name == victim else part)
    return changed.getvalue()


@pytest.mark.filterwarnings("ignore::UserWarning:openpyxl")
def test_a_mangled_file_is_scored_or_refused_with_a_reason():
    chance = random.Random(1)
    text = f"{HEADER}\n{MAN}\n{MAN}\n".encode()
    # A workbook records when it was saved, which would shift every byte from run to run.
    with time_machine.travel("2027-01-01", tick=False):
        book = workbook(List=[HEADER.split(","), MAN.split(",")])

    for _ in range(50 * VALUES_A_FIELD):
        for name, content in (
            ("list.csv", mangled(text, chance)),
            ("list.xlsx", mangled(book, chance)),
            ("list.xlsx", with_a_mangled_part(book, chance)),
        ):
            with suppress(UnreadableFileError):
                scored_text(content, name=name)
