"""Columns of figures, notes and passed-through text as CSV that is safe in a spreadsheet."""

from collections.abc import Sequence
from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scoring.kinds import Floats
from scoring.model import Note

DECIMALS = 6
_FORMULA = r"^(\s*[=+\-@\x{FF1D}\x{FF0B}\x{FF0D}\x{FF20}]|[\t\r])"
_SIGNED_NUMBER = r"^[+-]([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][+-]?[0-9]+)?$"
_KEY_BITS = 30


def _quoted(texts: pa.StringArray) -> pa.StringArray:
    special = pc.match_substring_regex(texts, r'[",\r\n]')
    if not special.true_count:
        return texts
    wrapped = pc.binary_join_element_wise('"', pc.replace_substring(texts, '"', '""'), '"', "")
    return pc.if_else(special, wrapped, texts)


def safe_texts(texts: pa.StringArray) -> pa.StringArray:
    """Text that a spreadsheet would run as a formula gains an apostrophe. Numbers do not."""
    formula = pc.match_substring_regex(texts, _FORMULA)
    if formula.true_count:
        formula = pc.and_not(formula, pc.match_substring_regex(texts, _SIGNED_NUMBER))
        texts = pc.if_else(formula, pc.binary_join_element_wise("'", texts, ""), texts)
    return _quoted(texts)


def text_cells(column: pa.DictionaryArray) -> pa.StringArray:
    return safe_texts(column.dictionary).take(column.indices)


def number_cells(values: Floats, decimals: int = DECIMALS) -> pa.StringArray:
    rounded = pa.array(np.round(values, decimals), mask=np.isnan(values))
    return rounded.cast(pa.string()).fill_null("")


def note_cells(notes: Sequence[Note], size: int, ending: pa.StringArray = None) -> pa.StringArray:
    """Each row's notes and then its ending, if not null. Each combination is spelled out once."""
    notes = [note for note in notes if note.applies.any()]
    groups = np.zeros(size, dtype=np.int64)
    for start in range(0, len(notes), _KEY_BITS):
        for note in notes[start : start + _KEY_BITS]:
            groups = 2 * groups + note.applies
        groups = pa.array(groups).dictionary_encode().indices.to_numpy().astype(np.int64)
    example = np.zeros(groups.max() + 1, dtype=np.int64)
    example[groups] = np.arange(size)
    applies = [note.applies[example].tolist() for note in notes]
    texts = [
        "; ".join(note.text for note, rows in zip(notes, applies, strict=True) if rows[group])
        for group in range(len(example))
    ]
    if ending is None:
        return _quoted(pa.array(texts, pa.string())).take(groups)
    said = pa.array(texts, pa.string()).take(groups)
    joined = pc.binary_join_element_wise(said, ending, "; ", null_handling="skip")
    return _quoted(pc.ascii_ltrim(joined, "; "))


def write_rows(columns: Sequence[pa.StringArray], output: BinaryIO) -> None:
    last = pc.binary_join_element_wise(columns[-1], "\n", "")
    lines = pc.binary_join_element_wise(*columns[:-1], last, ",")
    output.write(lines.buffers()[2][: pc.sum(pc.binary_length(lines)).as_py()])


def write_header(titles: Sequence[str], output: BinaryIO) -> None:
    cells = text_cells(pa.array(titles, pa.string()).dictionary_encode())
    write_rows([cells[position : position + 1] for position in range(len(titles))], output)
