"""A result as FHIR R4 resources. Nothing here knows a name: the caller supplies the people."""

from riskportal.results.fhir.elements import Json, Parties
from riskportal.results.fhir.observations import observations
from riskportal.results.fhir.response import questionnaire_response
from riskportal.results.fhir.risks import assessments
from riskportal.results.models import Result


def resources_for(result: Result, parties: Parties) -> list[Json]:
    known = [questionnaire_response(result, parties), *observations(result, parties)]
    return [*known, *assessments(result, parties, basis=known)]
