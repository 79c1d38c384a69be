"""Tables as CSV and xlsx in which text stays text and numbers stay numbers."""

import codecs
from collections.abc import Iterable, Mapping
from typing import Any, BinaryIO

import openpyxl
import pyarrow as pa
import pyarrow.compute as pc
from openpyxl.cell import Cell, WriteOnlyCell

from scoring.batch.writing import number_cells, text_cells, write_header, write_rows

Batches = Iterable[pa.RecordBatch]


def _csv_cells(values: pa.Array) -> pa.StringArray:
    coded = pc.dictionary_encode(values, null_encoding="encode")
    if pa.types.is_string(coded.dictionary.type):
        return text_cells(coded)
    numbers = coded.dictionary.cast(pa.float64()).to_numpy(zero_copy_only=False)
    return number_cells(numbers).take(coded.indices)


def write_csv(batches: Batches, output: BinaryIO) -> None:
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    output.write(codecs.BOM_UTF8)
    for place, batch in enumerate(batches):
        if place == 0:
            write_header(batch.schema.names, output)
        write_rows([_csv_cells(values) for values in batch.columns], output)


def write_xlsx(sheets: Mapping[str, Batches], output: BinaryIO) -> None:
    workbook = openpyxl.Workbook(write_only=True)
    for title, batches in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.freeze_panes = "A2"
        for place, batch in enumerate(batches):
            if place == 0:
                sheet.append(batch.schema.names)
            for row in zip(*(values.to_pylist() for values in batch.columns), strict=True):
                sheet.append([_as_text(sheet, v) if isinstance(v, str) else v for v in row])
    workbook.save(output)


def _as_text(sheet: Any, text: str) -> Cell:
    """Left to itself, openpyxl stores text that starts with = as a formula."""
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"
    return cell
