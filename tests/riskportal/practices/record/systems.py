"""A clinical system that reads the API as docs/integration.md says to."""

from django.test import Client
from fhir.resources.R4B.bundle import Bundle
from fhir.resources.R4B.operationoutcome import OperationOutcome

from riskportal.data_admin.rights import erasure

BASE = "/api/fhir"
API = f"{BASE}/Bundle"


def bearer(secret):
    return Client(headers={"Authorization": f"Bearer {secret}"}, enforce_csrf_checks=True)


def poll(system, address=API):
    """Every bundle up to the first empty page, and the address to ask again."""
    page = system.get(address).json()
    Bundle.model_validate(page)
    links = {link["relation"]: link["url"] for link in page["link"]}
    if "entry" not in page:
        return [], links["self"]
    later, address = poll(system, links["next"])
    return [entry["resource"] for entry in page["entry"]] + later, address


def erase(review):
    erasure.erase([review.result.submission.person], [review.id])


def ids(bundles):
    return [bundle["id"] for bundle in bundles]


def of_type(bundle, kind):
    return [e["resource"] for e in bundle["entry"] if e["resource"]["resourceType"] == kind]


def refusal(response):
    assert response["Content-Type"] == "application/fhir+json"
    return response.status_code, OperationOutcome.model_validate(response.json()).issue[0].code
