"""What uploads say of one patient, held by column as in a file to score."""

from collections.abc import Collection, Iterator
from datetime import date

from django.utils import timezone

from questionnaires.answers import Answer
from questionnaires.models.submissions import FLEETING
from questionnaires.questions.unit_options import in_usual_unit, unit_options_for, usual_option
from riskportal.practices.measurements import MEASURED
from riskportal.practices.models import Measurement
from scoring import inputs
from scoring.inputs import Source
from scoring.kinds import Choice, Input, Number, Unit
from scoring.people import People, Record

Values = dict[str, str | float | None]
SUGAR_TESTS = (inputs.HBA1C, inputs.FASTING_GLUCOSE)
SUGAR_COLUMNS = [column for test in SUGAR_TESTS for column in test.columns]
SUGAR_DATES = [inputs.DATE_OF[test].name for test in SUGAR_TESTS]
MEASURED_COLUMNS = {column for item in inputs.DATE_OF for column in item.columns}
_COLUMNS_OF = {
    item: (*item.columns, day.name, inputs.SOURCE_OF[item].name)
    for item, day in inputs.DATE_OF.items()
}
WITH_DATES = {column for columns in _COLUMNS_OF.values() for column in columns}
_UNITS = {item.column(unit): (item, unit) for item in MEASURED for unit in item.units}


def amount(record: Record, item: Number) -> tuple[float, Unit] | None:
    for unit in item.units:
        if (value := record.get(item.column(unit))) is not None:
            return float(value), unit
    return None


def taken_on(record: Record, item: Number) -> date | None:
    day = record.get(inputs.DATE_OF[item].name) if item in inputs.DATE_OF else None
    return date.fromisoformat(str(day)) if day else None


def _replaces(item: Number, held: Record, new: Record) -> bool:
    before, after = amount(held, item), amount(new, item)
    if not before or not after:
        return bool(after)
    held_on, new_on = taken_on(held, item), taken_on(new, item)
    if held_on and new_on:
        return new_on >= held_on
    if held_on and item in SUGAR_TESTS:  # nothing shows which is newer, so the higher counts
        return after[1].to_first(after[0]) > before[1].to_first(before[0])
    return not held_on or before != after


def merged(held: Record, new: Record, columns: Collection[str] = ()) -> Values:
    """The newest of each measurement counts. Anything else in `columns` is as `new` has it."""
    if not held:
        return dict(new)
    record = {name: value for name, value in held.items() if name not in columns}
    record |= {name: value for name, value in held.items() if name in WITH_DATES}
    if inputs.BMI.name in new:
        record.pop(inputs.WEIGHT.name, None)
    record |= {name: value for name, value in new.items() if name not in WITH_DATES}
    for item, own in _COLUMNS_OF.items():
        if _replaces(item, held, new):
            for name in own:
                record.pop(name, None)
            record |= {name: new[name] for name in own if name in new}
    return record


def measurements_in(record: Record, source: Source) -> Iterator[Measurement]:
    """Those that are plausible, with no patient yet."""
    for column in record.keys() & _UNITS.keys():
        (item, unit), value = _UNITS[column], float(record[column] or 0)
        if unit.low <= value <= unit.high:
            stated = record.get(inputs.SOURCE_OF[item].name) if item in inputs.DATE_OF else None
            yield Measurement(
                column=column,
                value=value,
                taken_on=taken_on(record, item),
                source=str(stated or source.value),
            )


def as_record(measurement: Measurement) -> Values:
    item, _ = _UNITS[measurement.column]
    day = measurement.taken_on
    return {
        measurement.column: measurement.value,
        inputs.SOURCE_OF[item].name: measurement.source,
        **({inputs.DATE_OF[item].name: day.isoformat()} if day else {}),
    }


def with_age(record: Record) -> Values:
    """A result holds an age, and never a date of birth, which would identify its patient."""
    born = {inputs.DATE_OF_BIRTH.name: record[inputs.DATE_OF_BIRTH.name]}
    age = float(People.of(born, as_of=timezone.localdate())[inputs.AGE][0])
    return {name: value for name, value in record.items() if name not in born} | {"age": age}


def _answer(record: Record, item: Input) -> Answer | None:
    if isinstance(item, Choice):
        return Answer(value=str(record[item.name])) if item.name in record else None
    if not isinstance(item, Number) or not (given := amount(record, item)):
        return None
    value, unit = given
    (box,) = unit_options_for(item)[unit.name].boxes
    typed = {box.name: f"{round(value, 2):g}"}
    answer = Answer(value=value, unit=unit.name, way=unit.name, typed=typed)
    if (usual := usual_option(item)).imperial:
        shown, box = in_usual_unit(item, value, unit)
        answer["way"], answer["typed"] = usual.name, {box.name: f"{round(shown, 1):g}"}
    if item in inputs.DATE_OF:
        answer["source"] = str(record.get(inputs.SOURCE_OF[item].name, Source.RECORD.value))
        if day := taken_on(record, item):
            answer["date"] = day.isoformat()
    return answer


def answers_from(record: Record, items: Collection[Input] = inputs.ALL) -> dict[str, Answer]:
    """As if each had been given on its question's page."""
    values = with_age(record)
    return {item.name: answer for item in items if (answer := _answer(values, item))}


def lasting(record: Record) -> Values:
    """Without what describes only the day on which it was written down."""
    return {name: value for name, value in record.items() if name not in FLEETING}
