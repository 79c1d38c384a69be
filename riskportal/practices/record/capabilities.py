"""The CapabilityStatement, from which a FHIR client learns what the API does."""

from riskportal.results.fhir.elements import MEDIA_TYPE, Json
from riskportal.web.site import current_site

CHANGED_ON = "2027-01-02"


def _served(kind: str, documentation: str, parameters: dict[str, str]) -> Json:
    return {
        "type": kind,
        "documentation": documentation,
        "interaction": [{"code": "read"}, {"code": "search-type"}],
        "versioning": "versioned",
        "readHistory": False,
        "conditionalRead": "not-match",
        "searchParam": [{"name": name, "type": form} for name, form in parameters.items()],
    }


def capability_statement(base: str) -> Json:
    security = "Send a practice's API token as `Authorization: Bearer TOKEN`."
    resources = [
        _served(
            "Bundle",
            "A collection for each result sent to the practice, oldest change first. "
            "An erased one is found as an empty bundle tagged `erased`, and reading it gives 410.",
            {"_id": "token", "_lastUpdated": "date"},
        ),
        _served(
            "Questionnaire",
            "Each check as it is asked today, and every version that a result has used.",
            {"_id": "token", "url": "uri", "version": "token", "status": "token"},
        ),
    ]
    return {
        "resourceType": "CapabilityStatement",
        "id": "riskportal",
        "name": "Riskportal",
        "status": "active",
        "date": CHANGED_ON,
        "kind": "instance",
        "software": {"name": "riskportal"},
        "implementation": {"description": current_site().name, "url": base},
        "fhirVersion": "4.0.1",
        "format": ["json", MEDIA_TYPE],
        "rest": [{"mode": "server", "security": {"description": security}, "resource": resources}],
    }
