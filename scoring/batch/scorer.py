"""Scores a table block by block, and writes it out with figures, notes and advice."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from scoring import inputs
from scoring.adaptive import answer_adaptively
from scoring.advice import FILE, Advice, Guideline, Level, advise
from scoring.batch.reach import Reach
from scoring.batch.reading import OVERLONG, Reading, readings
from scoring.batch.rows import UnreadableFileError
from scoring.batch.table import Table
from scoring.batch.writing import note_cells, number_cells, safe_texts, write_header, write_rows
from scoring.guidelines import NICE
from scoring.kinds import Mask, Privacy
from scoring.model import Estimate, Model, Note, Scale, Status, excluded
from scoring.people import People

NOT_ASSESSED = "not_assessed"
_RANGE_DECIMALS = 4
_CODES = (*(level.code for level in Level), NOT_ASSESSED)
_OPERATIONAL = {item.name for item in inputs.ALL if item.privacy is Privacy.OPERATIONAL}


@dataclass
class Summary:
    rows: int = 0
    rows_with_bad_cells: int = 0


def _added_titles(table: Table, models: Sequence[Model], adaptive: bool) -> list[str]:
    names = [*(model.name for model in models), "advice"]
    added = [title for name in names for title in (name, f"{name}_note")]
    added += ["questions_asked"] if adaptive else []
    if taken := [title for title in added if title in table.titles]:
        raise UnreadableFileError(
            f"The file already has a column {taken[0]!r}, which scoring adds. Remove or rename it."
        )
    return added


def _range(model: Model, estimate: Estimate, withheld: Mask) -> pa.StringArray | None:
    is_open = (estimate.high - estimate.low >= 10**-_RANGE_DECIMALS) & ~withheld
    if not is_open.any():
        return None
    low, high = (number_cells(end, _RANGE_DECIMALS) for end in (estimate.low, estimate.high))
    unit = " points" if model.scale is Scale.POINTS else ""
    text = pc.binary_join_element_wise("possible range ", low, " to ", high, unit, "")
    return pc.if_else(is_open, text, pa.scalar(None, pa.string()))


def _model_cells(model: Model, estimate: Estimate, reading: Reading) -> Iterator[pa.StringArray]:
    reach = Reach.of(model)
    withheld = reading.overlong.copy()
    notes = [Note(OVERLONG, reading.overlong)]
    for fault in reading.faults:
        if reach.consulted.intersection(fault.columns):
            notes.append(Note(fault.text, fault.rows))
        if reach.declared.intersection(fault.columns):
            withheld |= fault.rows
    if reading.at_worst:  # no figure beside an HbA1c of 210
        withheld |= excluded(reading.at_worst, model.exclusions) & ~np.isnan(estimate.value)
    value = np.where(withheld, np.nan, estimate.value)
    if model.status is Status.PROVISIONAL:
        notes.append(Note("provisional", ~np.isnan(value)))
    notes += [Note(note.text, note.applies & ~withheld) for note in estimate.notes]
    yield number_cells(value)
    yield note_cells(notes, len(value), _range(model, estimate, withheld))


def _faulty(reading: Reading) -> Mask:
    faulty = np.zeros(len(reading), dtype=bool)
    for fault in reading.faults:
        faulty |= fault.rows
    return faulty


def _in_region(people: People, region: str) -> People:
    default = inputs.REGION.position(region)
    return people.replace({inputs.REGION: np.nan_to_num(people[inputs.REGION], nan=default)})


def _found(advice: Advice) -> NDArray[np.int8]:
    return np.where(advice.not_assessed, np.int8(-1), advice.level)


@dataclass(frozen=True)
class Assessment:
    """What is concluded about one block of patients."""

    reading: Reading
    estimates: dict[str, Estimate]
    level: NDArray[np.int8]
    """The values of `Level`, or -1 for a patient who is not assessed."""
    notes: list[Note]
    questions_asked: NDArray[np.integer] | None


def assess(
    reading: Reading,
    models: Sequence[Model],
    *,
    region: str,
    guideline: Guideline,
    adaptive: bool = False,
) -> Assessment:
    """An implausible cell can only raise the advice, and no bad cell ends in self-care."""
    people, asked = _in_region(reading.people, region), None
    if adaptive:
        people, asked = answer_adaptively(people, guideline)
    estimates = {model.name: model.score(people) for model in models}
    advice = advise(people, FILE, guideline, estimates)
    level, notes = _found(advice), list(advice.notes)
    if reading.at_worst:
        worst = advise(_in_region(reading.at_worst, region), FILE, guideline, estimates)
        raised = _found(worst) > np.maximum(level, Level.SELF_CARE)
        level = np.where(raised, worst.level, level)
        notes = [
            *(Note(note.text, note.applies & raised) for note in worst.notes),
            *(Note(note.text, note.applies & ~raised) for note in notes),
        ]
    replaced = np.zeros(len(reading), dtype=bool)
    for earlier in reading.if_all_counted():
        before = advise(_in_region(earlier, region), FILE, guideline, estimates).level
        replaced |= before > np.maximum(level, Level.SELF_CARE)
    notes.append(Note("an earlier result called for more: check that it was seen", replaced))
    unearned = np.zeros(len(reading), dtype=bool)
    for fault in reading.faults:
        if not _OPERATIONAL.intersection(fault.columns):
            unearned |= fault.rows & (level == Level.SELF_CARE)
    notes = [Note(note.text, note.applies & ~unearned & ~reading.overlong) for note in notes]
    level = np.where(unearned | reading.overlong, np.int8(-1), level)
    return Assessment(reading, estimates, level, notes, asked)


def _advice_cells(assessment: Assessment) -> Iterator[pa.StringArray]:
    reading, level = assessment.reading, assessment.level
    doubted = _faulty(reading) & ~reading.overlong & (level < Level.EMERGENCY)
    notes = [
        Note("advice may be too low until this row is corrected", doubted),
        *(Note(fault.text, fault.rows) for fault in reading.faults),
        *assessment.notes,
        *reading.remarks,
    ]
    yield pa.array(_CODES).take(level % len(_CODES))
    yield note_cells(notes, len(reading))


def _added_cells(assessment: Assessment, models: Sequence[Model]) -> Iterator[pa.StringArray]:
    reading = assessment.reading
    for model in models:
        yield from _model_cells(model, assessment.estimates[model.name], reading)
    yield from _advice_cells(assessment)
    if assessment.questions_asked is not None:
        yield number_cells(np.where(reading.overlong, np.nan, assessment.questions_asked))


def score_table(
    table: Table,
    output: BinaryIO,
    models: Sequence[Model],
    *,
    region: str,
    adaptive: bool = False,
    guideline: Guideline = NICE,
    progress: Callable[[Summary], object] = lambda summary: None,
) -> Summary:
    """Write UTF-8 CSV. `region` fills an unknown one; `progress` is called after each block."""
    titles = [*table.titles, *_added_titles(table, models, adaptive)]
    assessed = partial(assess, models=models, region=region, guideline=guideline, adaptive=adaptive)
    blocks = readings(table, lambda reading: assessed(reading).level)
    given = [(safe_texts(each.dictionary), each.indices.to_numpy()) for each in table.grid.columns]
    summary = Summary()
    write_header(titles, output)
    for reading in blocks:
        shown = zip(given, reading.shown, strict=True)
        cells = [texts.take(positions[rows]) for (texts, positions), rows in shown]
        write_rows([*cells, *_added_cells(assessed(reading), models)], output)
        summary.rows += len(reading)
        summary.rows_with_bad_cells += int(_faulty(reading).sum())
        progress(summary)
    return summary
