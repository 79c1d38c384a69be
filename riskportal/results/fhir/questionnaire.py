"""A version of an instrument as a Questionnaire, from the wording that results store."""

from collections.abc import Callable

from questionnaires.wording import WordedItem
from riskportal.results.fhir import elements
from riskportal.results.fhir.elements import Json
from riskportal.results.models import Wording
from scoring import inputs
from scoring.kinds import Choice

_TYPES = {"boolean": "boolean", "choice": "choice", "number": "quantity", "date": "date"}
_ADDED = "The last items come from other checks. Only a clinician's correction answers them."


def canonical_url(slug: str) -> str:
    return f"urn:riskportal:questionnaire:{slug}"


def questionnaire_id(slug: str, version: str) -> str:
    return f"{slug}.{version}"


def option_coding(item: WordedItem, code: str) -> Json:
    return elements.own_coding(f"answer:{item['name']}", code, item["options"].get(code, ""))


def item_tree(
    wording: Wording, content: Callable[[WordedItem], Json | None], group: Json
) -> list[Json]:
    """An item for each input that has content, in a group if its question has several.

    A Questionnaire and its responses are both built here, so their link ids and nesting agree.
    """
    # Agreeing to research is between the person and the programme.
    seen = {inputs.RESEARCH_CONSENT.name}
    tree: list[Json] = []
    for question in (*wording.questions, *wording.added):
        items = [
            {"linkId": item["name"], "text": item["text"], **own}
            for item in question["items"]
            if item["name"] not in seen and (own := content(item))
        ]
        seen.update(item["name"] for item in question["items"])
        if items and len(question["items"]) > 1:
            page = {"linkId": f"page-{question['key']}", "text": question["text"]}
            items = [page | group | {"item": items}]
        tree += items
    return tree


def _in_order(item: WordedItem) -> list[str]:
    """PostgreSQL does not keep the order of an object's keys, so take that of the input's codes."""
    choice = inputs.BY_COLUMN.get(item["name"])
    declared = choice.codes if isinstance(choice, Choice) else ()
    codes = dict.fromkeys([*declared, *sorted(item["options"])])
    return [code for code in codes if code in item["options"]]


def _definition(item: WordedItem) -> Json:
    options = _in_order(item) if item["kind"] == "choice" else []
    return {
        "type": _TYPES[item["kind"]],
        "answerOption": [{"valueCoding": option_coding(item, code)} for code in options],
    }


def questionnaire(wording: Wording, status: str) -> Json:
    made: Json = elements.pruned(
        {
            "resourceType": "Questionnaire",
            "id": questionnaire_id(wording.instrument_slug, wording.version),
            "url": canonical_url(wording.instrument_slug),
            "version": wording.version,
            "title": wording.title,
            "status": status,
            "subjectType": ["Patient"],
            "description": _ADDED if wording.added else "",
            "item": item_tree(wording, _definition, {"type": "group"}),
        }
    )
    return made
