"""From stored answers to the batches that the anonymiser takes, with no Python object a cell."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.json

from riskportal.data_admin.anonymising.columns import ANSWERS
from riskportal.data_admin.anonymising.releasing import Progress
from riskportal.data_admin.releases import pool
from scoring.kinds import Input, Number

ROWS_AT_ONCE = 4_000

_ITEMS = [column.item for column in ANSWERS if column.item]
_BOOKKEEPING = {
    "person": pa.int64(),
    "submitted_on": pa.timestamp("s"),
    "practice": pa.int64(),
    "instrument": pa.string(),
    "instrument_version": pa.string(),
    "policy_version": pa.string(),
    "advice": pa.int8(),
}


def _answer_type(item: Input) -> pa.StructType:
    if isinstance(item, Number):
        return pa.struct({"value": pa.float64(), "unit": pa.string(), "unknown": pa.string()})
    return pa.struct({"value": pa.string(), "unknown": pa.string()})


# Whatever the schema does not name, such as the text that was typed, is skipped unread.
_ONLY_WHAT_MAY_LEAVE = pyarrow.json.ParseOptions(
    pa.schema(_BOOKKEEPING | {"answers": pa.struct({i.name: _answer_type(i) for i in _ITEMS})}),
    unexpected_field_behavior="ignore",
)


def _columns(item: Input, answers: pa.StructArray) -> Iterator[tuple[str, pa.Array]]:
    yield f"{item.name}_unknown", pc.struct_field(answers, "unknown")
    values = pc.struct_field(answers, "value")
    if isinstance(item, Number) and len(item.units) > 1:
        units = pc.struct_field(answers, "unit")
        for unit in item.units:
            yield item.column(unit), pc.if_else(pc.equal(units, unit.name), values, None)
    else:
        yield item.name, values


def _parsed(lines: bytes) -> pa.RecordBatch:
    whole = pyarrow.json.ReadOptions(use_threads=False, block_size=len(lines) + 1)
    table = pyarrow.json.read_json(pa.BufferReader(lines), whole, _ONLY_WHAT_MAY_LEAVE)
    (rows,) = table.combine_chunks().to_batches()
    columns = {name: rows[name] for name in _BOOKKEEPING}
    for item in _ITEMS:
        answers = pc.struct_field(rows["answers"], item.name)
        if answers.null_count < len(answers):
            columns.update(_columns(item, answers))
    return pa.record_batch(columns)


def batches(size: int, progress: Progress) -> Iterator[pa.RecordBatch]:
    """The gathered pool. One batch is parsed while the database writes out the next."""
    with ThreadPoolExecutor(1) as parser:
        parsing = []
        for first in range(0, size, ROWS_AT_ONCE):
            parsing.append(parser.submit(_parsed, pool.lines(first, ROWS_AT_ONCE)))
            progress(first / size)
            if len(parsing) > 1:
                yield parsing.pop(0).result()
        yield from (each.result() for each in parsing)
