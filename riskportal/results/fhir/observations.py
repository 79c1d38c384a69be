"""Measurements and coded findings as Observations. None is a Condition: we never diagnose."""

from collections.abc import Iterator
from typing import Any

from riskportal.results.fhir import elements
from riskportal.results.fhir.elements import Json, Parties, concept, own_coding
from riskportal.results.fhir.findings import Finding, findings
from riskportal.results.models import Result
from scoring import inputs
from scoring.kinds import Coded

CATEGORIES = "http://terminology.hl7.org/CodeSystem/observation-category"
_PRESSURES = (inputs.SBP.name, inputs.DBP.name)
_VITAL_SIGNS = {
    *_PRESSURES,
    *(each.name for each in (inputs.HEIGHT, inputs.WEIGHT, inputs.WAIST, inputs.BMI, inputs.PULSE)),
}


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


def _effective(finding: Finding) -> Json:
    provenance, taken = finding.provenance, finding.provenance.taken
    if taken is None:
        entered = elements.instant(provenance.entered_at)
        if provenance.is_test:
            # With the day on which it was typed, a record would file an old test as the newest.
            return {"effectivePeriod": {"end": entered}}
        return {"effectiveDateTime": entered}
    if taken.is_rough and finding.name in _VITAL_SIGNS:
        # R4's rule vs-1: a vital sign's dateTime must give the day.
        return {"effectivePeriod": {"start": taken.as_fhir, "end": taken.as_fhir}}
    return {"effectiveDateTime": taken.as_fhir}


def _notes(finding: Finding) -> Iterator[str]:
    provenance = finding.provenance
    yield (
        "Entered by a clinician." if provenance.by_clinician else "Self-reported and not verified."
    )
    if provenance.further_source:
        yield f"Source: {provenance.further_source}."
    if provenance.is_test and provenance.taken is None:
        yield "The date of this measurement is not known."
    if provenance.taken and provenance.taken.is_rough:
        yield "The date is approximate."
    if finding.given_as:
        yield f"Given as {finding.given_as}."


def _observation(parties: Parties, finding: Finding, **content: Any) -> Json:
    provenance = finding.provenance
    reported = provenance.is_self_reported
    return elements.resource(
        parties.key,
        "Observation",
        finding.name,
        meta={"security": [elements.PATIENT_REPORTED]} if reported else {},
        extension=[elements.extension("source", valueCode=provenance.source.value)],
        status="preliminary" if reported else "final",
        category=_category(finding),
        subject=parties.patient,
        **_effective(finding),
        issued=elements.instant(provenance.entered_at),
        performer=[parties.reporter if reported else parties.practice],
        note=elements.notes(*_notes(finding)),
        **content,
    )


def observations(result: Result, parties: Parties) -> list[Json]:
    found = findings(result)
    pressures = [found.pop(name) for name in _PRESSURES if name in found]
    made = [_observation(parties, each, **_code_and_value(each)) for each in found.values()]
    if pressures:
        code = concept("Blood pressure", inputs.BLOOD_PRESSURE_CODES)
        parts = [_code_and_value(each) for each in pressures]
        made.append(_observation(parties, pressures[0], code=code, component=parts))
    return made
