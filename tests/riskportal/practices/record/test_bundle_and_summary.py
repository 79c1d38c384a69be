import base64
import json
import re

import pytest
from fhir.resources.R4B.bundle import Bundle

from questionnaires.catalogue import SCORED_INSTRUMENTS
from riskportal.audit.models import Entry
from riskportal.practices.models import Role
from riskportal.practices.record.summary import coded_summary
from riskportal.results.models import Withdrawal
from tests.browsing import hidden_fields
from tests.patients import NHS_NUMBER, lab, send
from tests.riskportal.practices.record.systems import API, of_type, refusal
from tests.staff import make_member, make_practice, signed_in
from tests.visitors import WITH_RESULTS, suited_to


def download(staff, review):
    return json.loads(staff.client.get(review.url("practices:record:bundle")).content)


@pytest.mark.parametrize("slug", [check.slug for check in SCORED_INSTRUMENTS])
def test_every_checks_bundle_is_valid_and_its_references_resolve(gp, practice, slug):
    review = send(practice, suited_to(slug), slug).review
    bundle = download(gp, review)
    Bundle.model_validate(bundle)
    text, addresses = json.dumps(bundle), [entry["fullUrl"] for entry in bundle["entry"]]
    assert set(re.findall(r'"reference": "(.*?)"', text)) <= set(addresses)
    assert len(set(addresses)) == len(addresses)
    assert not re.search(r': (null|""|\[\]|\{\})', text)
    assert not re.search(r"\[[CSU]\]|is ours", text + coded_summary(review))
    letter = of_type(bundle, "DocumentReference")[0]["content"][0]["attachment"]
    assert base64.b64decode(letter["data"]).startswith(b"%PDF")


def test_an_identity_is_unverified_until_matched_and_ids_outlast_changes(gp, practice):
    review = send(practice, identifier=NHS_NUMBER).review
    before = download(gp, review)
    gp.act(review, "match").act(review, "blood_results", **lab(hba1c_mmol_mol=44))
    after = download(gp, review)

    (unverified,), (matched,) = of_type(before, "Patient"), of_type(after, "Patient")
    assert unverified["meta"]["tag"][0]["code"] == "identity-unverified"
    assert matched["meta"]["tag"][0]["code"] == "identity-matched"
    assert [p["identifier"][0]["use"] for p in (unverified, matched)] == ["temp", "official"]
    assert matched["identifier"][0]["value"] == "9434765919"
    assert (before["id"], unverified["id"]) == (after["id"], matched["id"])
    (hba1c,) = (o for o in of_type(after, "Observation") if o["code"]["text"] == "HbA1c")
    assert hba1c["status"] == "final"
    assert "meta" not in hba1c
    Bundle.model_validate(after)


def test_a_managers_ods_code_is_tidied_checked_and_put_on_the_organization(gp, practice, as_staff):
    review = send(practice).review
    manager = as_staff(make_member(practice, Role.MANAGER))
    address = practice.url("administration:settings")
    assert "identifier" not in of_type(download(gp, review), "Organization")[0]

    def save(code):
        form = manager.open(address).page.context["form"]
        shown = {field.name: field.value() or "" for field in form}
        return manager.client.post(
            address, shown | hidden_fields(manager.page) | {"ods_code": code}
        )

    assert "Enter an ODS code of 3 to 10 letters and numbers" in save("Y1/234").text
    save(" y12 345")
    assert of_type(download(gp, review), "Organization")[0]["identifier"] == [
        {"system": "https://fhir.nhs.uk/Id/ods-organization-code", "value": "Y12345"}
    ]


def test_a_carer_is_the_source_of_the_answers(gp, practice):
    carer = {"carer_name": "Bo Li", "carer_phone": "07700 900456", "carer_relationship": "Son"}
    bundle = download(gp, send(practice, sender="carer", **carer).review)
    (person,), (answers,) = (of_type(bundle, k) for k in ("RelatedPerson", "QuestionnaireResponse"))
    assert answers["source"]["reference"] == f"urn:uuid:{person['id']}"
    Bundle.model_validate(bundle)


def test_only_the_practices_clinicians_download_a_bundle_and_it_is_audited(gp, practice):
    review = send(practice).review
    address = review.url("practices:record:bundle")
    assert signed_in(make_member(practice, Role.MANAGER).user).get(address).status_code == 403
    assert signed_in(make_practice("Other").inbox_owner.user).get(address).status_code == 404
    assert "no-store" in gp.client.get(address)["Cache-Control"]
    assert Entry.objects.get(action="download_bundle").subject == review.id


def test_the_summary_tells_self_reported_values_from_a_clinicians(gp, practice):
    review = send(practice, WITH_RESULTS, "blood-results").review
    gp.act(review, "blood_results", **lab(sbp_mmhg=150, dbp_mmhg=90))
    gp.act(review, "decide", action="prevention", note="Keen to join.")
    reported, entered = coded_summary(review).split("Entered by a clinician")
    assert "Identity not verified" in reported
    assert "HbA1c: 44 mmol/mol [999791000000106]" in reported
    assert "BMI: 34 kg/m² [60621009]" in reported
    assert "Systolic pressure: 150 mmHg [271649006]" in entered
    assert re.search(r"Decision: Refer to the prevention programme .* Keen to join\.$", entered)
    assert "[999791000000106]" in gp.open(review.get_absolute_url()).words


def test_the_summary_leaves_out_a_withdrawn_figure(practice):
    review = send(practice, slug="leicester").review
    assert "points [1025601000000108]" in coded_summary(review)
    version = review.result.figures["leicester"]["version"]
    Withdrawal.objects.create(model_name="leicester", version=version)
    assert "1025601000000108" not in coded_summary(review)


def test_a_system_with_too_many_letters_waiting_is_told_to_wait_and_staff_are_not(
    gp, practice, system, monkeypatch
):
    review = send(practice).review
    monkeypatch.setattr("riskportal.results.letters.MOST_FOR_A_NETWORK", 0)

    response = system.get(f"{API}/{review.id}")

    assert (refusal(response), "Retry-After" in response) == ((429, "throttled"), True)
    assert download(gp, review)["id"] == str(review.id)


def test_someone_elses_patient_has_nothing_to_paste(gp, practice):
    review = send(practice).review
    assert "Coded summary" in gp.open(review.get_absolute_url()).words
    assert "Coded summary" not in gp.act(review, "not_ours", confirmed="yes").words
