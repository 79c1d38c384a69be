"""From stored answers to the batches that the anonymiser takes, with no Python object a cell."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import pyarrow as pa
import pyarrow.csv
from django.db import connection, transaction

from riskportal.data_admin.anonymising.releasing import Progress
from riskportal.data_admin.releases.outcomes import Results
from scoring.kinds import Input, Number

ROWS_AT_ONCE = 10_000

_BOOKKEEPING = {
    "person": pa.int64(),
    "submitted_on": pa.date32(),
    "practice": pa.int64(),
    "instrument": pa.string(),
    "instrument_version": pa.string(),
    "policy_version": pa.string(),
    "advice": pa.int8(),
}
# Only the answers that are named leave the database, and never the text that was typed.
_LINES = """
    SELECT string_agg(array_to_string(ARRAY[{cells}], E'\\t', ''), E'\\n' ORDER BY place)
    FROM scratch_pool, jsonb_to_record(
        (SELECT answers FROM questionnaires_submission WHERE id = scratch_pool.id)
    ) AS answer ({answers})
    WHERE place > %s AND place <= %s
"""


def _cells(item: Input) -> Iterator[tuple[str, pa.DataType, str]]:
    """The name, type and SQL of each of an input's columns."""
    value, unknown, unit = (f"answer.{item.name}->>'{key}'" for key in ("value", "unknown", "unit"))
    if not isinstance(item, Number):
        yield item.name, pa.string(), f"coalesce({unknown}, {value})"
        return
    yield f"{item.name}_unknown", pa.string(), unknown
    for each in item.units:
        in_unit = f"CASE {unit} WHEN '{each.name}' THEN {value} END"
        yield item.column(each), pa.float64(), in_unit if len(item.units) > 1 else value


@transaction.atomic
def _lines(sql: str, first: int) -> str | None:
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL jit = off")  # compiling so many cells takes longer than it saves
        cursor.execute(sql, [first, first + ROWS_AT_ONCE])
        lines: str | None = cursor.fetchone()[0]
    return lines


def batches(
    size: int, items: list[Input], results: Results, progress: Progress
) -> Iterator[pa.RecordBatch]:
    """The gathered pool. One batch is parsed while the database writes out the next."""
    cells = [(name, kind, f"scratch_pool.{name}::text") for name, kind in _BOOKKEEPING.items()]
    cells += [cell for item in items for cell in _cells(item)]
    types = {name: kind for name, kind, _ in cells}
    sql = _LINES.format(
        cells=", ".join(cell for *_, cell in cells),
        answers=", ".join(f"{item.name} jsonb" for item in items),
    )

    options = {
        "read_options": pyarrow.csv.ReadOptions(use_threads=False, column_names=list(types)),
        "parse_options": pyarrow.csv.ParseOptions(delimiter="\t", quote_char=False),
        "convert_options": pyarrow.csv.ConvertOptions(
            column_types=types, null_values=[""], strings_can_be_null=True
        ),
    }

    def parsed(lines: str) -> list[pa.RecordBatch]:
        table = pyarrow.csv.read_csv(pa.BufferReader(lines.encode()), **options).combine_chunks()
        people = table["person"].to_pylist()
        for name, values in results.items():
            table = table.append_column(name, pa.array(map(values.get, people), pa.float64()))
        return list(table.to_batches())

    with ThreadPoolExecutor(1) as parser:
        parsing = []
        for first in range(0, size, ROWS_AT_ONCE):
            if lines := _lines(sql, first):
                parsing.append(parser.submit(parsed, lines))
            progress(first / size)
            if len(parsing) > 1:
                yield from parsing.pop(0).result()
        for each in parsing:
            yield from each.result()
