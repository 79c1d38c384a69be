import csv

import pytest

from riskportal.practices.lists.models import ListMapping
from riskportal.practices.models import Patient
from riskportal.practices.patients import look_alikes
from riskportal.web.identifiers import BUILT_IN
from riskportal.web.models import Site
from tests.browsing import hidden_fields
from tests.patients import NHS_NUMBER, at_sending_page, details_for, send
from tests.pdfs import text_of
from tests.riskportal.practices.campaigns import running
from tests.staff import make_admin, signed_in
from tests.visitors import AT_RISK, HEALTHY, words_in

pytestmark = pytest.mark.django_db

DIGITS = "9434765919"
MRN = {"check": "record", "name": "Medical record number"}
SOMEONE_ELSE = {"given_name": "Bo", "family_name": "Lind", "postcode": "M1 1AA", "phone": ""}


def choose(**fields):
    return signed_in(make_admin()).post("/manage/site/identifier/", fields)


@pytest.mark.parametrize(
    ("check", "number", "valid"),
    [("luhn", "79927398713", True), ("luhn", "4111111111111111", True),
     ("luhn", "79927398710", False), ("luhn", "79927398731", False), ("luhn", "000000", False),
     ("record", "AB0012", True), ("record", "UNKNOWN", False), ("record", "0", False),
     ("record", "=1+1", False), ("none", DIGITS, False)],
)  # fmt: skip
def test_a_number_is_checked_as_its_type_says(check, number, valid):
    assert BUILT_IN[check].is_valid(number) is valid


def test_the_sites_identifier_reaches_sending_review_search_the_letter_and_fhir(practice, gp):
    choose(**MRN, system="https://example.org/mrn")
    form = at_sending_page(practice).words
    review = send(practice, identifier="ab-0012").review
    page, inbox = (
        words_in(gp.client.get(url))
        for url in (review.get_absolute_url(), practice.url("practices:inbox"))
    )
    letter = text_of(
        gp.client.post(
            review.url("practices:referral_letter"), {"to": "Clinic", "reason": "Please see"}
        ).content
    )
    bundle = gp.client.get(review.url("practices:record:bundle")).json()

    assert "Medical record number (if you know it)" in form
    assert "Medical record number AB0012" in page
    assert "Medical record number AB0012" in letter
    assert gp.search("AB-0012") == gp.search("ab0012") == ["Ada Okafor"]
    (patient,) = (
        e["resource"] for e in bundle["entry"] if e["resource"]["resourceType"] == "Patient"
    )
    assert patient["identifier"] == [
        {"use": "temp", "system": "https://example.org/mrn", "value": "AB0012"}
    ]
    assert not any(
        "NHS number" in text or "10 digits" in text for text in (form, page, inbox, letter)
    )


def test_a_site_with_no_identifier_asks_for_none(practice):
    choose(check="none")
    assert 'name="identifier"' not in at_sending_page(practice).page.text
    assert send(practice, identifier=NHS_NUMBER).review.identity.identifiers == {}


def test_the_same_digits_under_two_types_are_two_people_and_both_are_kept(practice, gp):
    first = send(practice, identifier=NHS_NUMBER).review
    choose(**MRN)
    second = send(practice, HEALTHY, identifier=DIGITS, **SOMEONE_ELSE).review

    assert look_alikes(first.patient) == look_alikes(second.patient) == []
    assert f"NHS number {NHS_NUMBER}" in words_in(gp.client.get(first.get_absolute_url()))
    assert sorted(gp.search(DIGITS)) == ["Ada Okafor", "Bo Lind"]

    choose(check="nhs", name="NHS number")
    assert Site.stored().identifier == BUILT_IN["nhs"]
    assert (first.patient.identifier, second.patient.identifier) == (DIGITS, "")


def test_a_new_name_starts_new_numbers_unless_it_is_a_correction(practice):
    choose(check="record", name="Hosptal number")
    patient = send(practice, identifier="77").review.patient
    choose(check="record", name="Hospital number", is_correction="on")
    assert patient.named_identifiers == {"Hospital number": "77"}
    choose(check="record", name="Insurance number")
    assert patient.named_identifiers == {"Insurance number": "", "Hospital number": "77"}


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"check": "luhn", "name": "NHS number"}, "name"),
        ({"check": "luhn", "name": ""}, "name"),
        (MRN | {"system": BUILT_IN["nhs"].system}, "system"),
        (MRN | {"system": "our numbers"}, "system"),
        (MRN | {"is_correction": "on"}, "is_correction"),
    ],
)
def test_one_type_cannot_pass_for_another(fields, field):
    assert list(choose(**fields).context["form"].errors) == [field]


def test_a_built_in_name_is_free_for_another_check_until_numbers_are_stored_under_it(practice):
    choose(check="luhn", name="Medical record number")
    assert Site.stored().identifier.check == "luhn"

    Patient.objects.filter(id=send(practice).review.patient_id).update(identifiers={"luhn": "18"})
    assert list(choose(check="record", name="Health number").context["form"].errors) == ["name"]


def test_a_number_is_of_the_type_that_its_page_asked_for(practice):
    visitor = at_sending_page(practice)
    shown = hidden_fields(visitor.page)["identifier_type"]
    choose(**MRN)
    visitor.send(**details_for(AT_RISK, identifier=NHS_NUMBER, identifier_type=shown))
    assert visitor.result.review.identity.identifiers == {"nhs": DIGITS}


def test_a_list_adds_the_new_number_to_a_patient_and_never_matches_it_with_an_old_one(practice, gp):
    running.start(practice, running.AT_RISK)
    ListMapping.objects.update_or_create(
        practice=practice, defaults={"mapping": {"columns": {"NHS number": "nhs_number"}}}
    )
    choose(**MRN)
    twin = running.AT_RISK | {"EMIS number": 2, "First name": "Eve", "MRN": "9990000018"}
    campaign = running.start(practice, running.AT_RISK | {"MRN": "A1"}, twin, name="Autumn")

    assert {each.given_name: each.identifiers for each in Patient.objects.all()} == {
        "Ada": {"nhs": "9990000018", "record": "A1"},
        "Eve": {"record": "9990000018"},
    }
    running.invite(campaign)
    file = gp.client.post(campaign.url("download"), {"view": "not_answered"})
    rows = list(csv.DictReader(file.content.decode("utf-8-sig").splitlines()))
    assert {row["Medical record number"] for row in rows} == {"A1", "9990000018"}
    assert "NHS" not in file.text
