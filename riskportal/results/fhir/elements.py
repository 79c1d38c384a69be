"""The code systems and small structures that every resource is made of."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID, uuid5

from django.utils import timezone

from scoring.apps import site_country
from scoring.kinds import Coded

Json = dict[str, Any]

MEDIA_TYPE = "application/fhir+json"
LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"
UCUM = "http://unitsofmeasure.org"
PATIENT_REPORTED = {
    "system": "http://terminology.hl7.org/CodeSystem/v3-ObservationValue",
    "code": "PATRPT",
}


def own_coding(system: str, code: str, display: str = "") -> Json:
    """For what has no standard code. The address is the same in every deployment."""
    return {"system": f"urn:riskportal:{system}", "code": code, "display": display}


def tag(code: str) -> Json:
    return own_coding("tag", code)


def extension(name: str, **value: Any) -> Json:
    return {"url": f"urn:riskportal:extension:{name}", **value}


def snomed_code(codes: Coded) -> str:
    """Empty if it belongs to another country's extension, which an identifier's digits tell."""
    code = codes.snomed
    is_national = code[-3:-2] == "1"
    return "" if is_national and code[-10:-3] not in site_country().snomed_namespaces else code


def concept(text: str, codes: Coded, *own: Json) -> Json:
    """Our wording goes in `text`, since a coding's display must be the system's own."""
    standard = {LOINC: codes.loinc, SNOMED: snomed_code(codes)}
    coding = [{"system": system, "code": code} for system, code in standard.items() if code]
    return {"coding": [*coding, *own], "text": text}


def quantity(value: float, symbol: str, ucum: str) -> Json:
    return {"value": value, "unit": symbol} | ({"system": UCUM, "code": ucum} if ucum else {})


def instant(moment: datetime) -> str:
    return timezone.localtime(moment).isoformat(timespec="seconds")


def notes(*texts: str) -> list[Json]:
    return [{"text": text} for text in texts if text]


def reference(resource: Json) -> Json:
    return {"reference": f"urn:uuid:{resource['id']}"}


def pruned(value: Any) -> Any:
    """FHIR's JSON allows no null, and no empty string, list or object."""
    empty: tuple[object, ...] = (None, "", [], {})
    if isinstance(value, dict):
        return {key: kept for key, each in value.items() if (kept := pruned(each)) not in empty}
    if isinstance(value, list):
        return [kept for each in value if (kept := pruned(each)) not in empty]
    return value


def resource(key: UUID, kind: str, name: str = "", /, **elements: Any) -> Json:
    """Its id follows from the key and name, so a receiver can update what it already holds."""
    made: Json = pruned({"resourceType": kind, "id": str(uuid5(key, f"{kind}/{name}")), **elements})
    return made


@dataclass(frozen=True)
class Parties:
    """References to those whom a result involves, and the key that its ids follow from."""

    key: UUID
    patient: Json
    reporter: Json
    """The patient, or whoever answered for them."""
    practice: Json
