"""Tables as CSV and xlsx in which text stays text and numbers stay numbers."""

import codecs
from collections.abc import Iterable, Mapping
from typing import BinaryIO

import pyarrow as pa
import pyarrow.compute as pc
import xlsxwriter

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
    with xlsxwriter.Workbook(output, {"constant_memory": True}) as workbook:
        for title, batches in sheets.items():
            sheet, line = workbook.add_worksheet(title), 0
            sheet.freeze_panes(1, 0)
            for batch in batches:
                if line == 0:
                    sheet.write_row(0, 0, batch.schema.names)
                for row in zip(*(values.to_pylist() for values in batch.columns), strict=True):
                    line += 1
                    for place, value in enumerate(row):
                        if isinstance(value, str):
                            sheet.write_string(line, place, value)  # never as a formula
                        elif value is not None:
                            sheet.write_number(line, place, value)
