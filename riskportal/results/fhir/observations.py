"""Measurements and coded findings as Observations. None is a Condition: we never diagnose."""

from typing import Any

from riskportal.results.fhir import elements
from riskportal.results.fhir.elements import Json, Parties, concept, own_coding
from riskportal.results.fhir.findings import BMI, Finding, findings
from riskportal.results.models import Result
from scoring import inputs
from scoring.kinds import Coded

CATEGORIES = "http://terminology.hl7.org/CodeSystem/observation-category"
_PRESSURES = (inputs.SBP.name, inputs.DBP.name)
_VITAL_SIGNS = {inputs.HEIGHT.name, inputs.WEIGHT.name, inputs.WAIST.name, BMI, *_PRESSURES}


def _category(finding: Finding) -> list[Json]:
    if finding.name in _VITAL_SIGNS:
        code = "vital-signs"
    elif finding.name == inputs.SMOKING.name:
        code = "social-history"
    elif finding.symbol:
        code = "laboratory"
    else:
        return []
    return [{"coding": [{"system": CATEGORIES, "code": code}]}]


def _code_and_value(finding: Finding) -> Json:
    codes, own = finding.codes, own_coding("input", finding.name)
    if isinstance(finding.value, str):
        return {
            "code": concept(finding.label, Coded(loinc=codes.loinc), own),
            "valueCodeableConcept": concept(finding.value, Coded(snomed=codes.snomed)),
        }
    return {
        "code": concept(finding.label, codes, own),
        "valueQuantity": elements.quantity(finding.value, finding.symbol, codes.ucum),
    }


def _observation(result: Result, parties: Parties, finding: Finding, **content: Any) -> Json:
    confirmed = finding.by_clinician
    return elements.resource(
        parties.key,
        "Observation",
        finding.name,
        meta={} if confirmed else {"security": [elements.PATIENT_REPORTED]},
        status="final" if confirmed else "preliminary",
        category=_category(finding),
        subject=parties.patient,
        # We know when a value was reported, and not when it was measured.
        effectivePeriod={"end": elements.instant(result.created_at)},
        performer=[parties.practice if confirmed else parties.reporter],
        note=elements.notes(
            "Entered by a clinician." if confirmed else "Self-reported and not verified.",
            finding.given_as and f"Given as {finding.given_as}.",
        ),
        **content,
    )


def observations(result: Result, parties: Parties) -> list[Json]:
    found = findings(result)
    pressures = [found.pop(name) for name in _PRESSURES if name in found]
    made = [_observation(result, parties, each, **_code_and_value(each)) for each in found.values()]
    if pressures:
        code = concept("Blood pressure", inputs.BLOOD_PRESSURE_CODES)
        parts = [_code_and_value(each) for each in pressures]
        made.append(_observation(result, parties, pressures[0], code=code, component=parts))
    return made
