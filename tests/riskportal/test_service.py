import pytest
from django.core.exceptions import ImproperlyConfigured
from django.template import RequestContext, Template

from riskportal.web.service import Service


def test_the_defaults_are_the_uk_s():
    service = Service.from_environment({"RISKPORTAL_EMERGENCY_NUMBER": " "})

    assert (service.emergency_number, service.urgent_number, service.region) == (
        "999",
        "111",
        "low",
    )


def test_the_environment_names_the_service_and_its_address():
    service = Service.from_environment(
        {"RISKPORTAL_ORGANISATION": "Elm Clinic", "RISKPORTAL_PUBLIC_URL": "HTTPS://Elm.example/"}
    )

    assert (service.organisation, service.public_url) == ("Elm Clinic", "https://elm.example")
    assert service.is_https


@pytest.mark.parametrize(
    "url", ["http://elm.example", "elm.example", "https://elm.example/risk", "https://"]
)
def test_a_public_address_must_be_an_https_origin(url):
    with pytest.raises(ImproperlyConfigured, match="RISKPORTAL_PUBLIC_URL"):
        Service(public_url=url)


def test_a_loopback_address_may_be_plain_http():
    assert not Service(public_url="http://localhost:8000").is_https


def test_templates_see_the_service(rf, settings):
    settings.SERVICE = Service(emergency_number="112")

    assert Template("{{ service.emergency_number }}").render(RequestContext(rf.get("/"))) == "112"
