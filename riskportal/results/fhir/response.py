"""The answers as a QuestionnaireResponse, in the wording that was asked."""

from questionnaires.answers import Answer, Unknown
from questionnaires.wording import WordedItem
from riskportal.results.fhir import elements
from riskportal.results.fhir.elements import Json, Parties
from riskportal.results.fhir.findings import amount_in, day_in
from riskportal.results.fhir.questionnaire import canonical_url, item_tree, option_coding
from riskportal.results.models import Result
from scoring import inputs
from scoring.kinds import Number

DATA_ABSENT_REASON = "http://hl7.org/fhir/StructureDefinition/data-absent-reason"
_REASONS = {
    Unknown.NOT_ASKED: "not-asked",
    Unknown.NOT_APPLICABLE: "not-applicable",
    Unknown.DONT_KNOW: "asked-unknown",
    Unknown.DECLINED: "asked-declined",
}
_NUMBERS = {item.name: item for item in inputs.ALL if isinstance(item, Number)}


def _value(item: WordedItem, answer: Answer) -> Json:
    match item["kind"]:
        case "number":
            value, unit = amount_in(_NUMBERS[item["name"]], answer)
            return {"valueQuantity": elements.quantity(value, unit.symbol, unit.ucum)}
        case "date":
            return {"valueDate": answer["value"]}
        case "boolean":
            return {"valueBoolean": answer["value"] == "yes"}
    return {"valueCoding": option_coding(item, str(answer["value"]))}


def _answer(item: WordedItem, answer: Answer) -> Json:
    if "value" not in answer:
        reason = _REASONS[Unknown(answer["unknown"])]
        return {"extension": [{"url": DATA_ABSENT_REASON, "valueCode": reason}]}
    marks = []
    if answer.get("by_clinician"):
        marks.append(elements.extension("entered-by-clinician", valueBoolean=True))
    if taken := day_in(answer):
        marks.append(elements.extension("measured-on", valueDate=taken.as_fhir))
    return {"extension": marks} | _value(item, answer)


def questionnaire_response(result: Result, parties: Parties) -> Json:
    submission = result.submission

    def answered(item: WordedItem) -> Json | None:
        answer = submission.answers.get(item["name"])
        return {"answer": [_answer(item, answer)]} if answer else None

    corrected = submission.by_clinician
    return elements.resource(
        parties.key,
        "QuestionnaireResponse",
        meta={"security": [elements.PATIENT_REPORTED]},
        questionnaire=f"{canonical_url(submission.instrument_slug)}|{result.instrument_version}",
        status="amended" if corrected else "completed",
        subject=parties.patient,
        authored=elements.instant(result.created_at),
        author=parties.practice if corrected else parties.reporter,
        source=parties.reporter,
        item=item_tree(result.wording, answered, group={}),
    )
