"""What in a result belongs in a clinical record, with its codes and who gave it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from questionnaires.answers import Answer
from questionnaires.questions import Amount
from questionnaires.questions.unit_options import unit_options_for
from riskportal.results.models import Result
from scoring import inputs
from scoring.kinds import Choice, Coded, Number, Unit

BMI = "bmi"


@dataclass(frozen=True)
class Finding:
    name: str
    label: str
    value: float | str
    """A number in the unit `symbol`, or a choice in words."""
    symbol: str
    codes: Coded
    """For a choice, LOINC names the question and SNOMED CT the answer."""
    by_clinician: bool
    given_as: str = ""
    """What was typed, if that was in imperial units."""


def _is_imperial(item: Number, answer: Answer) -> bool:
    return unit_options_for(item)[answer["way"]].imperial


def amount_in(item: Number, answer: Answer) -> tuple[float, Unit]:
    """As given, except that feet and stones become metric, to no more precision than they had."""
    value = float(answer["value"])
    return round(value, 1) if _is_imperial(item, answer) else value, item.unit(answer["unit"])


def _measured(item: Number, answer: Answer) -> Iterator[Finding]:
    value, unit = amount_in(item, answer)
    by_clinician = answer.get("by_clinician", False)
    if unit.snomed_self_reported and not by_clinician:
        unit = replace(unit, snomed=unit.snomed_self_reported)
    if unit.snomed or item is inputs.EGFR:
        typed = Amount(item, "", "").describe(answer) if _is_imperial(item, answer) else ""
        yield Finding(item.name, item.label, value, unit.symbol, unit, by_clinician, typed)


def _chosen(item: Choice, answer: Answer) -> Iterator[Finding]:
    if snomed := item.snomed.get(str(answer["value"])):
        codes, by_clinician = Coded(loinc=item.loinc, snomed=snomed), answer.get("by_clinician")
        words = str(answer["value"]).replace("type", "type ")
        yield Finding(item.name, item.label, words, "", codes, bool(by_clinician))


def findings(result: Result) -> dict[str, Finding]:
    found: dict[str, Finding] = {}
    for item in inputs.ALL:
        answer = result.submission.answers.get(item.name, {})
        if "value" in answer and isinstance(item, Number):
            found |= {each.name: each for each in _measured(item, answer)}
        elif "value" in answer and isinstance(item, Choice):
            found |= {each.name: each for each in _chosen(item, answer)}
        if item is inputs.WEIGHT and (bmi := result.report["bmi"]):
            measured = all(found[each.name].by_clinician for each in (inputs.HEIGHT, item))
            found[BMI] = Finding(BMI, "BMI", round(bmi, 1), "kg/m²", inputs.BMI_CODES, measured)
    return found
