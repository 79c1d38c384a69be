"""Scores a table block by block, and writes it out with figures, notes and advice."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scoring import inputs
from scoring.adaptive import answer_adaptively
from scoring.advice import FILE, Advice, Guideline, Level, advise
from scoring.batch.reach import Reach
from scoring.batch.reading import OVERLONG, Reading, readings
from scoring.batch.rows import UnreadableFileError
from scoring.batch.table import Table
from scoring.batch.writing import note_cells, number_cells, text_cells, write_header, write_rows
from scoring.guidelines import NICE
from scoring.kinds import Mask
from scoring.model import Estimate, Model, Note, Scale, Status
from scoring.people import People

_RANGE_DECIMALS = 4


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
    withheld = reading.block.overlong.copy()
    notes = [Note(OVERLONG, reading.block.overlong)]
    for fault in reading.faults:
        if reach.consulted.intersection(fault.columns):
            notes.append(Note(fault.text, fault.rows))
        if reach.declared.intersection(fault.columns):
            withheld |= fault.rows
    value = np.where(withheld, np.nan, estimate.value)
    if model.status is Status.PROVISIONAL:
        notes.append(Note("provisional", ~np.isnan(value)))
    notes += [Note(note.text, note.applies & ~withheld) for note in estimate.notes]
    yield number_cells(value)
    yield note_cells(notes, len(value), _range(model, estimate, withheld))


def _faulty(reading: Reading) -> Mask:
    faulty = np.zeros(len(reading.block), dtype=bool)
    for fault in reading.faults:
        faulty |= fault.rows
    return faulty


def _advice_cells(advice: Advice, reading: Reading) -> Iterator[pa.StringArray]:
    block = reading.block
    doubted = _faulty(reading) & ~block.overlong & (advice.level < Level.EMERGENCY)
    notes = [
        Note("advice may be too low until this row is corrected", doubted),
        *(Note(fault.text, fault.rows) for fault in reading.faults),
        Note("the row has fewer cells than the header", block.short),
        *(Note(note.text, note.applies & ~block.overlong) for note in advice.notes),
    ]
    codes = pa.array([level.code for level in Level])
    yield codes.take(pa.array(advice.level, mask=block.overlong)).fill_null("")
    yield note_cells(notes, len(block))


def _in_region(people: People, region: str) -> People:
    default = inputs.REGION.position(region)
    return people.replace({inputs.REGION: np.nan_to_num(people[inputs.REGION], nan=default)})


def _scored(
    reading: Reading, models: Sequence[Model], region: str, adaptive: bool, guideline: Guideline
) -> list[pa.StringArray]:
    people, counts = _in_region(reading.people, region), []
    if adaptive:
        people, asked = answer_adaptively(people, guideline)
        counts.append(number_cells(np.where(reading.block.overlong, np.nan, asked)))
    estimates = {model.name: model.score(people) for model in models}
    columns = [text_cells(column) for column in reading.block.columns]
    for model in models:
        columns += _model_cells(model, estimates[model.name], reading)
    return [*columns, *_advice_cells(advise(people, FILE, guideline, estimates), reading), *counts]


def _one_ahead(blocks: Iterator[Reading]) -> Iterator[Reading]:
    """Read the next block while this one is scored. Both leave the interpreter mostly free."""
    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(next, blocks, None)
        while reading := coming.result():
            coming = reader.submit(next, blocks, None)
            yield reading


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
    summary = Summary()
    for reading in _one_ahead(readings(table)):
        # The header waits for the first block, so that a short file's refusal leaves no output.
        if not summary.rows:
            write_header(titles, output)
        write_rows(_scored(reading, models, region, adaptive, guideline), output)
        summary.rows += len(reading.block)
        summary.rows_with_bad_cells += int(_faulty(reading).sum())
        progress(summary)
    if not summary.rows:
        write_header(titles, output)
    return summary
