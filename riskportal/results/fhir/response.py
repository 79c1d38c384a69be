"""The answers as a QuestionnaireResponse, derived from the questions' declarations."""

from questionnaires.answers import Answer, Answers, Unknown
from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.questions import Measure, PickOne, Question, TickAll
from riskportal.results.fhir import elements
from riskportal.results.fhir.elements import Json, Parties
from riskportal.results.fhir.findings import amount_in
from riskportal.results.models import Result
from scoring import inputs
from scoring.kinds import Choice, Input, Number

DATA_ABSENT_REASON = "http://hl7.org/fhir/StructureDefinition/data-absent-reason"
ENTERED_BY_CLINICIAN = "urn:riskportal:extension:entered-by-clinician"
_REASONS = {
    Unknown.NOT_ASKED: "not-asked",
    Unknown.NOT_APPLICABLE: "not-applicable",
    Unknown.DONT_KNOW: "asked-unknown",
    Unknown.DECLINED: "asked-declined",
}


def _value(question: Question, item: Input, answer: Answer) -> Json:
    if isinstance(item, Number):
        value, unit = amount_in(item, answer)
        return {"valueQuantity": elements.quantity(value, unit.symbol, unit.ucum)}
    code = str(answer["value"])
    if isinstance(item, Choice) and set(item.codes) == {"yes", "no"}:
        return {"valueBoolean": code == "yes"}
    words = question.options.get(code, "") if isinstance(question, PickOne) else ""
    return {"valueCoding": elements.own_coding(f"answer:{item.name}", code, str(words))}


def _answer(question: Question, item: Input, answer: Answer) -> Json:
    if "value" not in answer:
        reason = _REASONS[Unknown(answer["unknown"])]
        return {"extension": [{"url": DATA_ABSENT_REASON, "valueCode": reason}]}
    marks = [{"url": ENTERED_BY_CLINICIAN, "valueBoolean": True}]
    return {"extension": marks if answer.get("by_clinician") else []} | _value(
        question, item, answer
    )


def _wording(question: Question) -> dict[Input, object]:
    if isinstance(question, TickAll):
        return {tick.item: tick.label for tick in question.ticks}
    if isinstance(question, Measure) and question.second:
        return {amount.item: amount.label for amount in question.amounts}
    return {question.inputs[0]: question.ask}


def _items(question: Question, answers: Answers) -> list[Json]:
    """An item for each input, in a group if the question has several."""
    items = [
        {"linkId": item.name, "text": str(text), "answer": [_answer(question, item, answer)]}
        for item, text in _wording(question).items()
        if (answer := answers.get(item.name))
    ]
    if items and len(question.inputs) > 1:
        return [{"linkId": f"page-{question.key}", "text": str(question.ask), "item": items}]
    return items


def questionnaire_response(result: Result, parties: Parties) -> Json:
    submission = result.submission
    # Agreeing to research is between the person and the programme.
    left = {n: a for n, a in submission.answers.items() if n != inputs.RESEARCH_CONSENT.name}
    items: list[Json] = []
    # A correction can hold answers to other checks' questions.
    for instrument in (submission.instrument, *SCORED_INSTRUMENTS):
        for question in instrument.by_key.values():
            own = {item.name: left.pop(item.name) for item in question.inputs if item.name in left}
            items += _items(question, own)
    corrected = submission.by_clinician
    slug, version = submission.instrument_slug, result.instrument_version
    return elements.resource(
        parties.key,
        "QuestionnaireResponse",
        meta={"security": [elements.PATIENT_REPORTED]},
        questionnaire=f"urn:riskportal:questionnaire:{slug}|{version}",
        status="amended" if corrected else "completed",
        subject=parties.patient,
        authored=elements.instant(result.created_at),
        author=parties.practice if corrected else parties.reporter,
        source=parties.reporter,
        item=items,
    )
