import csv
import io
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.batch import UnreadableFileError, grid
from scoring.batch.options import ReadOptions
from scoring.batch.rows import HEADER_SEARCH_ROWS
from scoring.batch.table import inspect_table

TOP = "age,sex,remark\n" + "\n" * HEADER_SEARCH_ROWS
QUOTED = [',"b",', ', " c"\n', ',"",', ',"d,e",', ',"f""g",', ',"over\ntwo lines",', 'h"i"']
PIECES = [",", ",", "\n", "\r\n", "\r", " ", "\t", "\u2028", "a", "é", *QUOTED]


def rows_in(text):
    read = inspect_table(io.BytesIO(text.encode()), "list.csv", ReadOptions()).grid
    return list(zip(read.lines, *(column.to_pylist() for column in read.columns), strict=True))


@given(st.lists(st.sampled_from(PIECES), min_size=10), st.sampled_from([1, 5, 40, 1000]))
def test_rows_are_those_that_pythons_csv_reads_wherever_a_batch_ends(pieces, batch):
    text = TOP + "".join(pieces)
    reader = csv.reader(io.StringIO(text, newline=""), skipinitialspace=True)
    expected, line = [], 1
    for cells in reader:
        if "".join(cells).strip():
            while len(cells) > 3 and not cells[-1].strip():
                cells.pop()
            expected.append((line, *[*cells, ""][:2], ",".join(cells[2:])))
        line = reader.line_num + 1
    with patch.object(grid, "_BATCH_CELLS", batch):
        assert rows_in(text) == expected[1:]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ('1,male,"open', "Line 100052 has a stray quotation mark"),
        ("1,male," + "x" * 131_073, "Line 100052 has .* an overlong cell"),
        ("," * 1_000_001, "over the limit of 1,000,000 characters"),
    ],
    ids=["quotation mark", "cell", "line"],
)
def test_a_fault_far_down_a_file_is_named(row, message):
    with pytest.raises(UnreadableFileError, match=message):
        rows_in(TOP + "1,male,\n" * 100_000 + row + "\n1,male,\n")
