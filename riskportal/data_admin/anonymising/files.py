"""The downloads of a frozen release."""

from collections.abc import Iterator, Mapping
from typing import BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq
from django.template.loader import render_to_string

from riskportal.data_admin.anonymising.columns import ADVICE
from riskportal.data_admin.anonymising.dictionary import Entry
from riskportal.data_admin.anonymising.plan import Refusal
from riskportal.data_admin.anonymising.releasing import Frozen, Progress
from riskportal.data_admin.anonymising.spreadsheets import Batches, write_csv, write_xlsx
from riskportal.data_admin.anonymising.summary import summary_table

EXCEL_ROWS = 1_048_576
_ROWS_AT_ONCE = 8192


def _rows(frozen: Frozen, progress: Progress = lambda done: None) -> Iterator[pa.RecordBatch]:
    file = pq.ParquetFile(pa.BufferReader(frozen.parquet))
    for place, batch in enumerate(file.iter_batches(_ROWS_AT_ONCE, use_threads=False)):
        progress(place * _ROWS_AT_ONCE / file.metadata.num_rows)
        yield batch


def _dictionary(frozen: Frozen) -> Batches:
    # A database's JSON may reorder keys, so the order comes from the declaration.
    entries = frozen.facts["dictionary"]
    names = [name for name in Entry.__annotations__ if name in entries[0]]
    return [pa.RecordBatch.from_pylist(entries).select(names)]


def write_file(
    frozen: Frozen, name: str, output: BinaryIO, progress: Progress = lambda done: None
) -> None:
    tables = {"responses": _rows(frozen, progress), "dictionary": _dictionary(frozen)}
    match name:
        case "responses.parquet":
            output.write(frozen.parquet)
        case "responses.xlsx":
            if pq.read_metadata(pa.BufferReader(frozen.parquet)).num_rows >= EXCEL_ROWS:
                raise Refusal("Excel cannot hold this many rows. Take the CSV or Parquet.")
            write_xlsx(tables | {"summary": [summary_table(frozen)]}, output)
        case "summary.csv":
            write_csv([summary_table(frozen)], output)
        case "report.html":
            given = frozen.facts["advice_given"]
            advice = [(level, given[level]) for level in ADVICE.codes if level in given]
            context = {**frozen.facts, "advice_given": advice}
            output.write(render_to_string("data_admin/report.html", context).encode())
        case _:
            write_csv(tables[name.removesuffix(".csv")], output)


def write_together(releases: Mapping[int, Frozen], output: BinaryIO) -> None:
    """One CSV of several releases, by number. A column is empty where a release lacks it."""
    names = dict.fromkeys(e["column"] for f in releases.values() for e in f.facts["dictionary"])

    def widened(number: int, rows: pa.RecordBatch) -> pa.RecordBatch:
        empty, present = pa.nulls(len(rows), pa.float64()), set(rows.schema.names)
        columns = {name: rows[name] if name in present else empty for name in names}
        return pa.record_batch({"release": pa.repeat(number, len(rows))} | columns)

    write_csv((widened(n, rows) for n, each in releases.items() for rows in _rows(each)), output)
