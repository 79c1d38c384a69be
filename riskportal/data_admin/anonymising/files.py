"""The downloads of a frozen release."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq
from django.template.loader import render_to_string

from riskportal.data_admin.anonymising.columns import ADVICE
from riskportal.data_admin.anonymising.dictionary import Entry
from riskportal.data_admin.anonymising.plan import Refusal
from riskportal.data_admin.anonymising.releasing import Frozen, Progress, unwatched
from riskportal.data_admin.anonymising.spreadsheets import Batches, write_csv, write_xlsx
from riskportal.data_admin.anonymising.summary import summary_table

EXCEL_ROWS = 1_048_576
_ROWS_AT_ONCE = 8192


def _rows(frozen: Frozen, progress: Progress) -> Iterator[pa.RecordBatch]:
    file, done = pq.ParquetFile(pa.BufferReader(frozen.parquet)), 0
    for batch in file.iter_batches(_ROWS_AT_ONCE, use_threads=False):
        yield batch
        done += len(batch)
        progress(done / file.metadata.num_rows)


def _dictionary(frozen: Frozen) -> Batches:
    # A database's JSON may reorder keys, so the order comes from the declaration.
    entries = frozen.facts["dictionary"]
    schema = pa.schema(
        [(name, pa.string()) for name in Entry.__annotations__ if name in entries[0]]
    )
    return [pa.RecordBatch.from_pylist(entries, schema)]


def _responses_csv(frozen: Frozen, output: BinaryIO, progress: Progress) -> None:
    write_csv(_rows(frozen, progress), output)


def write_together(releases: Mapping[int, Frozen], output: BinaryIO) -> None:
    """One CSV of several releases, by number. A column is empty where a release lacks it."""
    names = dict.fromkeys(e["column"] for f in releases.values() for e in f.facts["dictionary"])

    def widened(number: int, rows: pa.RecordBatch) -> pa.RecordBatch:
        empty, present = pa.nulls(len(rows), pa.float64()), set(rows.schema.names)
        columns = {name: rows[name] if name in present else empty for name in names}
        return pa.record_batch({"release": pa.repeat(number, len(rows))} | columns)

    write_csv(
        (widened(n, rows) for n, frozen in releases.items() for rows in _rows(frozen, unwatched)),
        output,
    )


def _dictionary_csv(frozen: Frozen, output: BinaryIO, _progress: Progress) -> None:
    write_csv(_dictionary(frozen), output)


def _summary_csv(frozen: Frozen, output: BinaryIO, _progress: Progress) -> None:
    write_csv(summary_table(frozen).to_batches(), output)


def _report(frozen: Frozen, output: BinaryIO, _progress: Progress) -> None:
    given = frozen.facts["advice_given"]
    advice = [(level, given[level]) for level in ADVICE.codes if level in given]
    page = render_to_string("data_admin/report.html", {**frozen.facts, "advice_given": advice})
    output.write(page.encode())


def _parquet(frozen: Frozen, output: BinaryIO, _progress: Progress) -> None:
    output.write(frozen.parquet)


def _workbook(frozen: Frozen, output: BinaryIO, progress: Progress) -> None:
    if pq.read_metadata(pa.BufferReader(frozen.parquet)).num_rows >= EXCEL_ROWS:
        raise Refusal("This release has more rows than Excel can hold. Take the CSV or Parquet.")
    sheets = {
        "responses": _rows(frozen, progress),
        "dictionary": _dictionary(frozen),
        "summary": summary_table(frozen).to_batches(),
    }
    write_xlsx(sheets, output)


@dataclass(frozen=True)
class Download:
    content_type: str
    _writer: Callable[[Frozen, BinaryIO, Progress], None]

    def write(self, frozen: Frozen, output: BinaryIO, progress: Progress = unwatched) -> None:
        self._writer(frozen, output, progress)
        progress(1)


_CSV = "text/csv; charset=utf-8"
DOWNLOADS = {
    "responses.csv": Download(_CSV, _responses_csv),
    "dictionary.csv": Download(_CSV, _dictionary_csv),
    "summary.csv": Download(_CSV, _summary_csv),
    "report.html": Download("text/html; charset=utf-8", _report),
    "responses.parquet": Download("application/vnd.apache.parquet", _parquet),
    "responses.xlsx": Download(
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _workbook
    ),
}
