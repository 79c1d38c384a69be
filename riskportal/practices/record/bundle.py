"""A review as one FHIR R4 Bundle: who it is about, the result, the summary and the letter."""

import base64

from django.http import HttpRequest
from django.utils import timezone

from riskportal.languages import names
from riskportal.practices import letters
from riskportal.practices.models import ErasedReview, Identity, Practice, Review
from riskportal.practices.models.demo import is_demo
from riskportal.practices.record.summary import coded_summary
from riskportal.results.fhir import elements, resources_for
from riskportal.results.fhir.elements import Json, Parties, reference, resource, tag
from riskportal.web.site import current_site
from scoring.apps import site_country

TEST_DATA = {"system": "http://terminology.hl7.org/CodeSystem/v3-ActReason", "code": "HTEST"}

_INTERPRETER_REQUIRED = {
    "url": "http://hl7.org/fhir/StructureDefinition/patient-interpreterRequired",
    "valueBoolean": True,
}


def _phone(number: str) -> list[Json]:
    return [{"system": "phone", "value": number}] if number else []


def _identity_tag(review: Review) -> Json:
    return tag("identity-matched" if review.identity.matched_at else "identity-unverified")


def _organization(practice: Practice) -> Json:
    system = site_country().practice_code_system
    code = [{"system": system, "value": practice.ods_code}] if practice.ods_code else []
    return resource(practice.id, "Organization", identifier=code, name=practice.name)


def _identifier(key: str, number: str) -> Json:
    kind = current_site().identifier_types[key]
    issuer = {"system": kind.system} if kind.system else {"type": {"text": kind.name}}
    return {**issuer, "value": number}


def _patient(review: Review, practice: Json) -> Json:
    """No gender: we ask for sex at birth, which is among the answers and is not the same."""
    patient = review.patient
    use = "official" if review.identity.matched_at else "temp"
    name = {
        "text": patient.name,
        "family": patient.family_name,
        "given": patient.given_name.split(),
    }
    return resource(
        review.patient_id,
        "Patient",
        meta={"tag": [_identity_tag(review)]},
        identifier=[{"use": use, **_identifier(*each)} for each in patient.identifiers.items()],
        name=[name],
        telecom=_phone(patient.phone),
        birthDate=patient.date_of_birth.isoformat(),
        address=[{"postalCode": patient.postcode}],
        communication=_communication(review.identity),
        generalPractitioner=[reference(practice)],
        extension=[_INTERPRETER_REQUIRED] if review.identity.needs_interpreter else [],
    )


def _communication(identity: Identity) -> list[Json]:
    languages: list[Json] = []
    if code := identity.language:
        coding = {"system": "urn:ietf:bcp:47", "code": code}
        languages.append({"coding": [coding], "text": names.in_english(code)})
    if identity.spoken_language:
        languages.append({"text": identity.spoken_language})
    return [{"language": each} for each in languages]


def _carers(review: Review, patient: Json) -> list[Json]:
    if not hasattr(review.identity, "carer"):
        return []
    carer = review.identity.carer
    details = {
        "patient": reference(patient),
        "relationship": [{"text": carer.relationship}],
        "name": [{"text": carer.name}],
        "telecom": _phone(carer.phone),
    }
    return [resource(review.id, "RelatedPerson", **details)]


def _document(review: Review, parties: Parties, title: str, media_type: str, data: bytes) -> Json:
    attachment = {
        "contentType": media_type,
        "data": base64.b64encode(data).decode(),
        "title": title,
    }
    return resource(
        review.id,
        "DocumentReference",
        title,
        status="current",
        docStatus="final" if review.closed_at else "preliminary",
        type={"text": title},
        subject=parties.patient,
        date=elements.instant(review.changed_at),
        author=[parties.practice],
        content=[{"attachment": attachment}],
    )


def _resources(review: Review, visitor: HttpRequest | None) -> list[Json]:
    practice = _organization(review.practice)
    patient = _patient(review, practice)
    carers = _carers(review, patient)
    reporter = carers[0] if carers else patient
    parties = Parties(review.id, reference(patient), reference(reporter), reference(practice))
    summary = coded_summary(review).encode()
    letter = letters.patient_letter(review, visitor=visitor)
    return [
        patient,
        *carers,
        practice,
        *resources_for(review.result, parties),
        _document(review, parties, "Patient letter", "application/pdf", letter),
        _document(review, parties, "Coded summary", "text/plain; charset=utf-8", summary),
    ]


def bundle_for(review: Review | ErasedReview, visitor: HttpRequest | None = None) -> Json:
    """Once erased or disowned it is empty, which tells a system to drop what it fetched.

    The API passes its request as `visitor`, so that its letters leave room for those of staff.
    """
    resources: list[Json]
    if isinstance(review, ErasedReview):
        tags, resources = [tag("erased")], []
    elif review.is_disowned():
        tags, resources = [tag("not-our-patient")], []
    else:
        tags = [tag("filed" if review.closed_at else "awaiting-review"), _identity_tag(review)]
        resources = _resources(review, visitor)
    # To the microsecond, so that a search for what changed after it misses nothing.
    changed = timezone.localtime(review.changed_at).isoformat(timespec="microseconds")
    bundle: Json = elements.pruned(
        {
            "resourceType": "Bundle",
            "id": str(review.id),
            "meta": {
                "versionId": str(review.version),
                "lastUpdated": changed,
                "security": [TEST_DATA] if is_demo() else [],
                "tag": tags,
            },
            "type": "collection",
            "timestamp": changed,
            "entry": [
                {"fullUrl": reference(each)["reference"], "resource": each} for each in resources
            ],
        }
    )
    return bundle
