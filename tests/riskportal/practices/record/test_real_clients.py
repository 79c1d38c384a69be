"""The two usual Python clients, unpatched, against a live server."""

from datetime import timedelta

import pytest
import requests
from django.utils import timezone
from fhirclient.models.bundle import Bundle
from fhirclient.models.questionnaire import Questionnaire
from fhirclient.server import FHIRNotFoundException, FHIRServer
from fhirpy import SyncFHIRClient
from fhirpy.base.exceptions import OperationOutcome, ResourceNotFound

from riskportal.practices import joining
from tests.patients import send
from tests.riskportal.practices.record.systems import BASE, erase, of_type
from tests.staff import make_practice
from tests.visitors import WITH_RESULTS, WITH_TYPE2

pytestmark = pytest.mark.usefixtures("blank_letters")


@pytest.fixture
def practice(live_server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    return make_practice()


@pytest.fixture
def reviews(practice):
    return [
        send(practice).review,
        send(practice, WITH_RESULTS, "blood-results").review,
        send(practice, WITH_TYPE2, "heart-risk").review,
    ]


def test_fhirpy_pages_polls_resolves_a_questionnaire_and_hears_of_an_erasure(
    live_server, secret, reviews
):
    client = SyncFHIRClient(live_server.url + BASE, authorization=f"Bearer {secret}")
    bundles = client.resources("Bundle")
    assert client.execute("metadata", method="get")["fhirVersion"] == "4.0.1"

    found = bundles.limit(2).sort("_lastUpdated").fetch_all()
    assert [each.id for each in found] == [str(review.id) for review in reviews]
    assert bundles.search(_id=found[1].id).get() == found[1]
    assert not bundles.search(_lastUpdated__lt=timezone.now() - timedelta(hours=1)).fetch()

    url, version = of_type(found[0], "QuestionnaireResponse")[0]["questionnaire"].split("|")
    asked = client.resources("Questionnaire").search(url=url, version=version).get()
    assert asked.title == "Check your risk of type 2 diabetes"

    erase(reviews[0])
    (erased,) = bundles.search(_lastUpdated__gt=found[-1].meta.lastUpdated).fetch_all()
    assert (erased.id, erased.meta.tag[0].code) == (found[0].id, "erased")
    with pytest.raises(ResourceNotFound):
        client.reference("Bundle", erased.id).to_resource()
    with pytest.raises(OperationOutcome, match="The only parameters are"):
        bundles.search(patient="1").fetch()


def test_fhirclient_parses_every_resource_strictly(live_server, secret, practice, reviews):
    server = FHIRServer(None, base_uri=f"{live_server.url}{BASE}/")
    assert server.capabilityStatement.rest[0].resource[0].type == "Bundle"
    server.session.headers["Authorization"] = f"Bearer {secret}"
    joining.match(reviews[0].id, 1, practice.inbox_owner)

    found = list(Bundle.where({"_count": "2"}).perform_resources_iter(server))
    assert [each.id for each in found] == [str(reviews[index].id) for index in (1, 2, 0)]
    assert Bundle.read(found[-1].id, server).meta.versionId == "2"
    (asked,) = Questionnaire.where(
        {"url": "urn:riskportal:questionnaire:heart-risk", "status": "active"}
    ).perform_resources_iter(server)
    assert Questionnaire.read(asked.id, server).as_json() == asked.as_json()

    with pytest.raises(FHIRNotFoundException):
        Bundle.read("none", server)
    erase(reviews[1])
    with pytest.raises(requests.HTTPError, match="410"):
        Bundle.read(found[0].id, server)
