"""What in a result belongs in a clinical record, with its codes, its date and its source."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime

from questionnaires.answers import Answer
from questionnaires.questions import Amount
from questionnaires.questions.unit_options import unit_options_for
from riskportal.results.models import Result
from scoring import inputs
from scoring.inputs import Source
from scoring.kinds import Choice, Coded, Input, Number, Unit

_SOURCES = {
    Source.SELF_REPORTED: "self-reported",
    Source.RECORD: "from the record",
    Source.LABORATORY: "laboratory",
    Source.POINT_OF_CARE: "point of care",
    Source.CLINICIAN: "clinician",
}


@dataclass(frozen=True)
class Day:
    date: date
    is_rough: bool

    @property
    def as_fhir(self) -> str:
        """A rough date keeps only its month, so that it claims no more than was known."""
        return f"{self.date:%Y-%m}" if self.is_rough else self.date.isoformat()


@dataclass(frozen=True)
class Provenance:
    by_clinician: bool
    """Who typed it. A clinician may type what a patient tells them."""
    source: Source
    entered_at: datetime
    is_test: bool
    """A test may be of any age. Everything else describes the person when they answered."""
    taken: Day | None

    @property
    def is_self_reported(self) -> bool:
        return not self.by_clinician or self.source is Source.SELF_REPORTED

    @property
    def further_source(self) -> str:
        """The source in words, where it says more than who typed the value."""
        typist = Source.CLINICIAN if self.by_clinician else Source.SELF_REPORTED
        return "" if self.source is typist else _SOURCES[self.source]


@dataclass(frozen=True)
class Finding:
    name: str
    label: str
    value: float | str
    """A number in the unit `symbol`, or a choice in words."""
    symbol: str
    codes: Coded
    """For a choice, LOINC names the question and SNOMED CT the answer."""
    provenance: Provenance
    given_as: str = ""
    """What was typed, if that was in imperial units."""


def _is_imperial(item: Number, answer: Answer) -> bool:
    return unit_options_for(item)[answer["way"]].imperial


def amount_in(item: Number, answer: Answer) -> tuple[float, Unit]:
    """As given, except that feet and stones become metric, to no more precision than they had."""
    value = float(answer["value"])
    return round(value, 1) if _is_imperial(item, answer) else value, item.unit(answer["unit"])


def day_in(answer: Answer) -> Day | None:
    """When it was measured."""
    if "date" not in answer:
        return None
    return Day(date.fromisoformat(answer["date"]), answer.get("rough", False))


def _entered_at(result: Result, name: str) -> datetime:
    """A correction carries the other answers forward, and does not make them newer."""
    answer = result.submission.answers[name]
    while result.submission.by_clinician and (earlier := result.previous):
        if earlier.submission.answers.get(name) != answer:
            break
        result = earlier
    return result.created_at


def _provenance(result: Result, item: Input) -> Provenance:
    answer = result.submission.answers[item.name]
    by_clinician = answer.get("by_clinician", False)
    source = answer.get("source", Source.CLINICIAN if by_clinician else Source.SELF_REPORTED)
    return Provenance(
        by_clinician,
        Source(source),
        _entered_at(result, item.name),
        # People count their pulse as they answer.
        is_test=item in inputs.DATE_OF and item is not inputs.PULSE,
        taken=day_in(answer),
    )


def _measured(result: Result, item: Number, answer: Answer) -> Iterator[Finding]:
    value, unit = amount_in(item, answer)
    if not unit.snomed and item not in inputs.DATE_OF:
        return
    provenance = _provenance(result, item)
    if unit.snomed_self_reported and provenance.is_self_reported:
        unit = replace(unit, snomed=unit.snomed_self_reported)
    typed = Amount(item, "", "").describe(answer) if _is_imperial(item, answer) else ""
    yield Finding(item.name, item.label, value, unit.symbol, unit, provenance, typed)


def _chosen(result: Result, item: Choice, answer: Answer) -> Iterator[Finding]:
    if snomed := item.snomed.get(str(answer["value"])):
        codes = Coded(loinc=item.loinc, snomed=snomed)
        words = str(answer["value"]).replace("type", "type ")
        yield Finding(item.name, item.label, words, "", codes, _provenance(result, item))


def _bmi(value: float, height: Provenance, weight: Provenance) -> Finding:
    """It is as new as the weight, and self-reported if either part is."""
    provenance = weight
    if height.is_self_reported:
        provenance = replace(weight, by_clinician=False, source=Source.SELF_REPORTED)
    return Finding(inputs.BMI.name, "BMI", round(value, 1), "kg/m²", inputs.BMI_CODES, provenance)


def findings(result: Result) -> dict[str, Finding]:
    found: dict[str, Finding] = {}
    for item in inputs.ALL:
        answer = result.submission.answers.get(item.name, {})
        if "value" in answer and isinstance(item, Number):
            found |= {each.name: each for each in _measured(result, item, answer)}
        elif "value" in answer and isinstance(item, Choice):
            found |= {each.name: each for each in _chosen(result, item, answer)}
        if item is inputs.WEIGHT and (bmi := result.report["bmi"]):
            parts = (found[each.name].provenance for each in (inputs.HEIGHT, item))
            found[inputs.BMI.name] = _bmi(bmi, *parts)
    return found
