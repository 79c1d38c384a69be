"""The advice and each probability as a RiskAssessment, and each point score as an Observation."""

from datetime import timedelta

from django.utils import timezone

from riskportal.results.current import current_report
from riskportal.results.fhir import elements
from riskportal.results.fhir.elements import Json, Parties, own_coding
from riskportal.results.figures import Figure, figures_for
from riskportal.results.models import Result
from scoring import inputs
from scoring.kinds import Coded
from scoring.model import Audience

PROVISIONAL = "Provisional: the model's coefficients are unconfirmed. Do not base care on it."
WITHDRAWN = "This version of the model has been withdrawn. Disregard any figure that it gave."
REVIEW_ADVICE = "A model behind this advice has since been withdrawn. Review the advice."
_YEAR = timedelta(days=365.25)


def _method(figure: Figure) -> Json:
    codes = inputs.SCORE_CODES.get(figure.name, Coded())
    own = own_coding("model", figure.name) | {"version": figure.version}
    return elements.concept(figure.title, codes, own)


def _standing(figure: Figure) -> Json:
    """What says how far a figure can be trusted, in either kind of resource."""
    if figure.is_withdrawn:
        return {
            "meta": {"tag": [elements.tag("withdrawn")]},
            "status": "entered-in-error",
            "note": elements.notes(WITHDRAWN),
        }
    tags = {"provisional": figure.is_provisional, "not-shown-to-patient": not figure.was_shown}
    return {
        "meta": {"tag": [elements.tag(name) for name, holds in tags.items() if holds]},
        "status": "preliminary" if figure.is_provisional else "final",
        "note": elements.notes(
            PROVISIONAL if figure.is_provisional else "",
            f"Unknown answers leave a range: {figure.text}." if figure.low < figure.high else "",
            *figure.notes,
        ),
    }


def _prediction(result: Result, figure: Figure) -> Json:
    if figure.is_withdrawn or figure.value is None:
        return {}
    prediction: Json = {
        "outcome": {"text": figure.outcome},
        "probabilityDecimal": round(100 * figure.value, 2),
    }
    if figure.horizon_years:
        start = timezone.localdate(result.created_at)
        end = start + figure.horizon_years * _YEAR
        prediction["whenPeriod"] = {"start": start.isoformat(), "end": end.isoformat()}
    # The band that the person read, which a later version of the model cannot change.
    bands = {risk["name"]: risk["band"] for risk in result.report["risks"]}
    return prediction | {"qualitativeRisk": {"text": bands.get(figure.name)}}


def _points(figure: Figure) -> Json:
    if figure.is_withdrawn:
        return {}
    if figure.value is None:
        low, high = ({"value": round(end)} for end in (figure.low, figure.high))
        return {"valueRange": {"low": low, "high": high}}
    return {"valueInteger": round(figure.value)}


def _act_within(hours: float | None) -> list[Json]:
    if hours is None:
        return []
    return [elements.extension("act-within", valueDuration=elements.quantity(hours, "hours", "h"))]


def rests_on_withdrawn(figures: list[Figure]) -> bool:
    return any(each.is_withdrawn and each.was_shown for each in figures)


def _advice(result: Result, figures: list[Figure]) -> Json:
    told = current_report(result)["advice"]
    policy = own_coding("model", "advice") | {"version": result.policy_version}
    return {
        "status": "final",
        "method": {"coding": [policy], "text": "Advice policy"},
        "prediction": [
            {
                "extension": _act_within(each["within_hours"]),
                "qualitativeRisk": {"coding": [own_coding("advice", each["level"])]},
                "rationale": each["note"],
            }
            for each in told
        ],
        "mitigation": " ".join(f"{each['action']} ({each['deadline']})." for each in told),
        "note": elements.notes(REVIEW_ADVICE if rests_on_withdrawn(figures) else ""),
    }


def assessments(result: Result, parties: Parties, basis: list[Json]) -> list[Json]:
    sources = [elements.reference(each) for each in basis]
    when = elements.instant(result.created_at)

    def assessment(name: str, content: Json) -> Json:
        common = {"subject": parties.patient, "occurrenceDateTime": when, "basis": sources}
        return elements.resource(parties.key, "RiskAssessment", name, **common, **content)

    def scored(figure: Figure) -> Json:
        if figure.is_probability:
            content = {"method": _method(figure), "prediction": [_prediction(result, figure)]}
            return assessment(figure.name, _standing(figure) | content)
        common = {"subject": parties.patient, "effectiveDateTime": when, "derivedFrom": sources}
        content = _standing(figure) | {"code": _method(figure)} | _points(figure)
        return elements.resource(parties.key, "Observation", figure.name, **common, **content)

    figures = figures_for(result, Audience.CLINICIAN)
    return [assessment("advice", _advice(result, figures)), *map(scored, figures)]
