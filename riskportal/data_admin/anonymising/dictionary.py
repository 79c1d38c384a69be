"""A line for each column of a release: what it means, and what was done to it."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from questionnaires.catalogue import INSTRUMENTS
from questionnaires.questions import PickOne
from riskportal.data_admin.anonymising.cells import REASONS
from riskportal.data_admin.anonymising.columns import (
    ADVICE,
    DERIVED,
    EVERYDAY,
    INSTRUMENT,
    OUTCOME_DAYS,
    OUTCOMES,
    PERIOD,
    PRACTICE,
    Column,
)
from scoring import inputs
from scoring.apps import guideline_in_force
from scoring.catalogue import MODELS

NOTICEABLE = tuple(item.name for item in EVERYDAY)

_REASONS_EXPLAINED = (
    "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; "
    "dont_know: they did not know; declined: they chose not to say; "
    "suppressed: removed to protect someone"
)
_MEANINGS = {
    PERIOD.name: "2030.25 is April to June 2030.",
    PRACTICE.name: "Each code is one practice, in this release only. not_applicable: sent to none.",
    ADVICE.name: "self_care: no test or appointment; blood_test: have a blood test; "
    "see_gp: see a GP; same_day: get medical help that day; emergency: get emergency help now",
    inputs.AGE.name: "Ages over 90 count as 90.",
    inputs.AGE_AT_DIAGNOSIS.name: "Ages over 90 count as 90.",
    inputs.ETHNICITY.name: "black and asian also stand for groups that mix their narrower codes.",
} | dict.fromkeys(
    (column.name for column in OUTCOMES),
    f"The first result that their practice entered for a sample taken within {OUTCOME_DAYS} days "
    "of a check that they sent. No score uses it. Mostly people at high risk are tested. "
    "not_asked: there is none, or their consent does not cover it.",
)
_QUESTIONS = {
    question.item.name: question
    for instrument in INSTRUMENTS.values()
    for question in instrument.sequence
    if isinstance(question, PickOne)
}


class Entry(TypedDict):
    column: str
    label: str
    privacy: str
    type: str
    unit: str
    codes: str
    missing: str
    method: str
    who_could_know: str
    versions: str
    meaning: str  # absent before 0.3.0


def _method(column: Column) -> str:
    if column.privacy == DERIVED:
        return "Worked out again from this row as released, so not always what the person was told."
    if column.is_quasi_identifier and column.is_number:
        return (
            f"The group's mean, to the nearest {column.step:g}. Given if most of the group "
            "answered, and then shown for those who did not as well."
        )
    if column.is_quasi_identifier:
        return "Shown if it is true of everyone in the group."
    if column.bands:
        limits = " or ".join(f"{limit:g}" for limit in column.bands.limits)
        return (
            f"The middle of a band {column.bands.steps * column.step:g} wide. Rare bands, such as "
            f"the extremes, are merged into a neighbour, but never across {limits}."
        )
    return "As answered."


def _who_could_know(column: Column) -> str:
    if column.is_quasi_identifier:
        return "A neighbour. Protected by grouping."
    if column.privacy == DERIVED:
        return "Adds nothing to the other columns."
    if column.name in NOTICEABLE:
        return "Perhaps a neighbour or relative, who could use it to tell a group's rows apart."
    return "Their household or clinician, who could use it to tell a group's rows apart."


def _versions(column: Column, answered_under: Sequence[str]) -> str:
    if column.name in MODELS:
        return f"model version {MODELS[column.name].version}"
    if column == ADVICE:
        return f"advice policy version {guideline_in_force().version}"
    return "; ".join(answered_under) if column.name == INSTRUMENT.name else ""


def _codes_explained(column: Column) -> str:
    """A code means the option that the person chose, in the words of its question."""
    if model := MODELS.get(column.name):
        return f"Outcome: {model.outcome.rstrip('.')}. Source: {model.source}"
    if question := _QUESTIONS.get(column.name):
        options = "; ".join(f"{code}: {words}" for code, words in question.options.items())
        return f"{question.ask} {options}."
    if column.name == INSTRUMENT.name:
        titles = {slug: instrument.title for slug, instrument in INSTRUMENTS.items()}
        return "; ".join(f"{code}: {titles.get(code, 'a retired check')}" for code in column.codes)
    return "no: the label is not true of them; yes: it is" if "yes" in column.codes else ""


def entries(column: Column, answered_under: Sequence[str]) -> Iterator[Entry]:
    missing = _REASONS_EXPLAINED
    if column.reason_name:
        missing = f"Empty, with the reason in {column.reason_name}."
    elif column.privacy == DERIVED:
        missing = "Empty where the model gives no figure." if column.is_number else ""
    entry = Entry(
        column=column.name,
        label=column.label,
        privacy=str(column.privacy),
        type="number" if column.is_number else "code",
        unit=str(column.unit),
        codes="; ".join(column.codes),
        missing=missing,
        method=_method(column),
        who_could_know=_who_could_know(column),
        versions=_versions(column, answered_under),
        meaning=f"{_codes_explained(column)} {_MEANINGS.get(column.name, '')}".strip(),
    )
    yield entry
    if column.reason_name:
        yield entry | {
            "column": column.reason_name,
            "label": f"{column.label}: why it is empty",
            "type": "code",
            "unit": "",
            "codes": "; ".join(("known", *REASONS)),
            "missing": _REASONS_EXPLAINED,
            "meaning": f"known: there is a value; {_REASONS_EXPLAINED}",
            "method": f"Follows {column.name}.",
        }
