"""How a list was read, in words for staff. It imports pyarrow."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from django.utils.formats import date_format

from questionnaires.questions.unit_options import in_usual_unit
from riskportal.practices.measurements import BODY
from riskportal.web.site import current_site
from scoring import inputs
from scoring.apps import in_local_terms
from scoring.batch.columns import Column
from scoring.batch.grid import is_blank
from scoring.batch.reading import Reading, first_patients
from scoring.batch.table import Table
from scoring.batch.titles import DETAILS, IGNORED, READABLE, SAMPLE_DATE, Meaning, Part
from scoring.batch.units import written_units
from scoring.kinds import Choice, Date, Input, Number, day_from

PATIENTS_SHOWN = 5
_EXAMPLES = 3
_WITHOUT_AN_INPUT = {
    IGNORED: "Set aside: do not read it",
    Meaning(Part.TEST): "Name of the test on each row",
    Meaning(Part.VALUE): "Result of the test on each row",
    Meaning(Part.UNIT): "Unit of the result beside it",
    Meaning(Part.DATE): "Date of the result beside it",
    SAMPLE_DATE: "Date of every test on the row",
}
_CODES = {"type1": "Type 1", "type2": "Type 2", "unsure": "Yes, type not known"}


def code_label(code: str) -> str:
    words = _CODES.get(code, code.replace("_", " ").capitalize())
    return words.replace("asian", "Asian").replace("african", "African").replace("carib", "Carib")


def meaning_label(meaning: Meaning) -> str:
    if meaning.detail == "nhs_number":
        return current_site().identifier.name
    return in_local_terms(_label(meaning))


def _label(meaning: Meaning) -> str:
    item = meaning.item
    if item is None:
        return DETAILS[meaning.detail][0] if meaning.detail else _WITHOUT_AN_INPUT[meaning]
    label = "Blood pressure, or systolic alone" if item is inputs.SBP else item.label
    if meaning.part is not Part.VALUE:
        return f"{label}: {'name of the test' if meaning.part is Part.TEST else meaning.part}"
    units = written_units(item) if isinstance(item, Number) else {}
    return f"{label} ({units[meaning.unit].symbol})" if len(units) > 1 and meaning.unit else label


def _meanings(item: Input) -> Iterator[Meaning]:
    if isinstance(item, Number):
        yield from (Meaning(Part.VALUE, item, unit) for unit in written_units(item))
        if item in (*inputs.DATE_OF, inputs.WEIGHT, inputs.HEIGHT, inputs.BMI):
            yield Meaning(Part.DATE, item)
    else:
        yield Meaning(Part.VALUE, item)


def meaning_groups() -> dict[str, dict[str, str]]:
    return _meaning_groups(current_site().identifier.name)


@cache
def _meaning_groups(identifier: str) -> dict[str, dict[str, str]]:
    """What staff can say that a column holds, in groups, by the mapping's word for it."""
    personal = (inputs.AGE, inputs.DATE_OF_BIRTH, inputs.SEX, inputs.ETHNICITY)
    others = sorted((item for item in READABLE if item not in personal), key=lambda i: i.label)
    groups = {
        "Patient": [
            *(
                Meaning(Part.DETAIL, detail=name)
                for name in DETAILS
                if identifier or name != "nhs_number"
            ),
            *(each for item in personal for each in _meanings(item)),
        ],
        "Measurements": [m for i in others if isinstance(i, Number) for m in _meanings(i)],
        "Parts of a result": [meaning for meaning in _WITHOUT_AN_INPUT if meaning != IGNORED],
        "History": [m for i in others if not isinstance(i, Number) for m in _meanings(i)],
    }
    return {name: {m.code: meaning_label(m) for m in group} for name, group in groups.items()}


def automatic_label(column: Column) -> str:
    """The first choice in a column's menu, which leaves it to the reader."""
    if column.is_mapped:
        return "Go by its title"
    if column.problem:
        return "Choose what it holds"
    if not column.meaning or not column.is_used:
        return "Not read"
    return meaning_label(replace(column.meaning, unit=column.meaning.unit or column.inferred_unit))


def examples(table: Table, column: Column) -> list[str]:
    texts = table.grid.columns[column.position].dictionary[:1000]
    return list(texts.filter(~is_blank(texts))[:_EXAMPLES].to_pylist())


@dataclass(frozen=True)
class Preview:
    titles: list[str]
    rows: list[tuple[int, list[str]]]
    """Each patient's first line in the file, and their values."""


def _value(reading: Reading, name: str, row: int) -> str:
    item, value = inputs.BY_COLUMN[name], reading.people.columns[name][row]
    if np.isnan(value):
        is_bad = any(name in fault.columns and fault.rows[row] for fault in reading.faults)
        return "Needs correcting" if is_bad else ""
    if isinstance(item, Choice):
        return code_label(item.codes[int(value)])
    if isinstance(item, Date):
        return date_format(day_from(value), "SHORT_DATE_FORMAT")
    if item in BODY and isinstance(item, Number):
        amount, box = in_usual_unit(item, value, item.units[0])
        return f"{round(amount, 2):g} {box.symbol}"
    symbol = item.units[item.columns.index(name)].symbol if isinstance(item, Number) else ""
    return f"{round(value, 2):g} {symbol}"


def preview(table: Table) -> Preview:
    reading = first_patients(table, PATIENTS_SHOWN)
    names = list(reading.people.columns)

    def cell(name: str, row: int) -> str:
        is_open = table.open_date and isinstance(inputs.BY_COLUMN[name], Date)
        text = _value(reading, name, row)
        return "Not settled" if text and is_open else text

    rows = [
        (line, [cell(name, row) for name in names])
        for row, line in enumerate(reading.lines.tolist())
    ]
    return Preview([in_local_terms(inputs.BY_COLUMN[name].label) for name in names], rows)
