"""What FHIR R4 asks of any server: search parameters, formats, ETags and errors."""

from datetime import UTC, datetime
from urllib.parse import quote

import pytest
from django.db import OperationalError, connection
from django.test import Client
from fhir.resources.R4B.capabilitystatement import CapabilityStatement

from riskportal.audit.models import Entry
from riskportal.practices import joining
from riskportal.practices.models import Review
from riskportal.practices.record import tokens
from tests.patients import send
from tests.riskportal.practices.record.systems import API, BASE, ids, poll, refusal

pytestmark = pytest.mark.usefixtures("blank_letters")


def changed_at(practice, *moment):
    review = send(practice).review
    Review.objects.filter(id=review.id).update(changed_at=datetime(*moment, tzinfo=UTC))
    return str(review.id)


def test_the_capability_statement_needs_no_token_and_names_only_searches_that_work(system):
    statement = CapabilityStatement.model_validate(Client().get(f"{BASE}/metadata").json())

    assert statement.fhirVersion == "4.0.1"
    assert statement.implementation.url == "http://testserver/api/fhir"
    examples = {"_id": "0" * 32, "_lastUpdated": "2020"}
    for served in statement.rest[0].resource:
        for name in (each.name for each in served.searchParam):
            found = system.get(f"{BASE}/{served.type}", {name: examples.get(name, "x")})
            assert (found.status_code, "entry" in found.json()) == (200, False)


def test_last_updated_is_a_range_as_wide_as_its_precision(system, practice, monkeypatch):
    monkeypatch.setattr(tokens, "REQUESTS_A_MINUTE", 1000)
    may = changed_at(practice, 2025, 5, 31, 12)
    # 00:30 on 1 June by the practice's clock, which is on summer time.
    june = changed_at(practice, 2025, 5, 31, 23, 30, 0, 500000)
    december = changed_at(practice, 2025, 12, 31, 23, 59, 59)

    for query, expected in {
        "2025": [may, june, december],
        "gt2025": [],
        "eq2025-12": [december],
        "2025-06-01": [june],
        "ne2025-06": [may, december],
        "le2025-05-31": [may],
        "lt2025-05-31": [],
        "lt0001": [],
        "sa2025-06": [december],
        "eb2025-06": [may],
        "ge2025-05-31T23:30:00Z": [june, december],
        "gt2025-05-31T23:30:00Z": [december],
        "gt2025-05-31T23:30:00.4Z": [june, december],
        "2025-05-31T23:30Z": [june],
        "2025-06-01T00:30:00%2B01:00": [june],
        "2025-06-01T00:30:00+01:00": [june],
        "ge2025-06&_lastUpdated=lt2025-12": [june],
    }.items():
        assert ids(poll(system, f"{API}?_count=1&_lastUpdated={query}")[0]) == expected, query


def test_asking_for_what_follows_a_bundles_own_time_misses_nothing_in_that_second(system, practice):
    first, second = (changed_at(practice, 2025, 6, 1, 9, 0, 0, part) for part in (0, 900))
    seen = system.get(f"{API}/{first}").json()["meta"]["lastUpdated"]

    assert ids(poll(system, f"{API}?_lastUpdated=gt{quote(seen)}")[0]) == [second]


def test_a_bad_parameter_is_refused_and_never_ignored(system):
    for query in (
        *("_count=0", "_count=x", "after=1_2", "after=%00", "patient=1", "_sort=-_lastUpdated"),
        *("_id=1", f"_id={'0' * 32}&_id={'1' * 32}", "_lastUpdated=", "_lastUpdated=yesterday"),
        *("_lastUpdated=2025-02-30", "_lastUpdated=2024,2025", "_lastUpdated=ap2025"),
        *("_lastUpdated=9999", "_lastUpdated=9999-12-31", "_lastUpdated=0000"),
        "_lastUpdated=2025-01-01T00:00:00-23:00",
    ):
        assert refusal(system.get(f"{API}?{query}")) == (400, "invalid"), query


def test_format_outranks_the_accept_header(system):
    def status(wanted, accept):
        return system.get(f"{API}?_format={wanted}", headers={"Accept": accept}).status_code

    for wanted in ("json", "application/json", "application/fhir+json", "application/fhir%2Bjson"):
        assert status(wanted, "application/fhir+xml") == 200
    assert status("xml", "application/fhir+json") == 406


def test_a_bundle_or_page_that_the_client_holds_is_not_sent_or_audited_again(system, practice):
    review = send(practice).review
    held = {address: system.get(address)["ETag"] for address in (f"{API}/{review.id}", API)}
    reads = Entry.objects.count()

    def ask_again():
        return [system.get(a, headers={"If-None-Match": e}).status_code for a, e in held.items()]

    assert held[f"{API}/{review.id}"] == 'W/"1"'
    assert (ask_again(), Entry.objects.count()) == ([304, 304], reads)
    joining.match(review.id, 1, practice.inbox_owner)
    assert ask_again() == [200, 200]


def test_a_wrong_address_method_or_size_gives_an_operation_outcome(system):
    for address in ("", "/", "/Patient", "/Bundle/", "/Bundle/1", "/Bundle/1/_history/1"):
        assert refusal(system.get(BASE + address)) == (404, "not-found"), address
    assert refusal(system.delete(f"{BASE}/metadata")) == (405, "not-supported")
    assert refusal(system.post(API, "x" * 70_000, "application/fhir+json")) == (413, "too-long")
    assert refusal(system.get(API, headers={"If-Match": '"9"'})) == (412, "conflict")
    assert "text/html" in system.get("/api/fhirst")["Content-Type"]


@pytest.mark.parametrize(
    ("error", "expected"), [(OperationalError, (503, "transient")), (KeyError, (500, "exception"))]
)
def test_an_outage_or_fault_gives_an_operation_outcome(system, error, expected):
    def fail(*query):
        raise error("Okafor")

    system.raise_request_exception = False
    with connection.execute_wrapper(fail):
        response = system.get(API)

    assert refusal(response) == expected
    assert ("Retry-After" in response) == (expected[0] == 503)
    assert int(response["Content-Length"]) == len(response.content)
    assert "Okafor" not in response.text
