"""A practice's list, scored as `./run score` would and then ranked. It imports pyarrow."""

import codecs
import io
from dataclasses import fields

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from django.conf import settings
from pyarrow import csv

from riskportal.practices.lists.limits import (
    MOST_ROWS_WITH_EVERY_MODEL,
)
from riskportal.results.models import Withdrawal
from scoring.advice import Level
from scoring.apps import guideline_in_force
from scoring.batch import UnreadableFileError
from scoring.batch.scorer import NOT_ASSESSED, score_table
from scoring.batch.table import Table
from scoring.batch.writing import number_cells, text_cells, write_header, write_rows
from scoring.catalogue import MODELS
from scoring.model import Estimate, Model
from scoring.people import People
from scoring.populations import MEASURED_HIGH

MAIN_MODELS = (
    "undiagnosed_diabetes",
    "raised_blood_sugar",
    "diabetes_10y",
    "leicester",
    "score2_diabetes",
)
RANKED_BY = ("undiagnosed_diabetes", "score2_diabetes")
"""Nobody has both: one is for people without a diagnosis, and the other for people with one."""

_ROWS_AT_ONCE = 10_000
_BLOCK_BYTES = 8 << 20  # longer than any row


class _Withdrawn(Model):
    """Takes a withdrawn model's place, or the advice would work out its figure afresh."""

    def score(self, people: People) -> Estimate:
        return Estimate.withdrawn(len(people))


def _models(every_model: bool) -> list[Model]:
    withdrawn = Withdrawal.versions()
    return [
        _Withdrawn(**{f.name: getattr(model, f.name) for f in fields(model)}) if gone else model
        for name, model in MODELS.items()
        if (gone := (name, model.version) in withdrawn) or every_model or name in MAIN_MODELS
    ]


def _scored(table: Table, models: list[Model]) -> pa.Table:
    """The scorer's output as text. Its header is the first row, since titles may repeat."""
    output = io.BytesIO()
    score_table(
        table, output, models, region=settings.SERVICE.region, guideline=guideline_in_force()
    )
    names = [str(place) for place in range(len(table.titles) + 2 * len(models) + 2)]
    return csv.read_csv(
        pa.BufferReader(output.getbuffer()),
        csv.ReadOptions(column_names=names, use_threads=False, block_size=_BLOCK_BYTES),
        csv.ParseOptions(newlines_in_values=True),
        csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
    )


def _order(rows: pa.Table, titles: list[str]) -> pa.Array:
    levels = pa.array([NOT_ASSESSED, *(level.code for level in Level)])
    keys = {"advice": pc.index_in(rows.column(titles.index("advice")), levels)}
    # A result in the diabetes range leaves no figure, and outranks any.
    keys["measured"] = pc.match_substring(
        rows.column(titles.index(f"{RANKED_BY[0]}_note")), MEASURED_HIGH.reason
    )
    for name in RANKED_BY:
        text = rows.column(titles.index(name))
        keys[name] = pc.if_else(pc.equal(text, ""), None, text).cast(pa.float64())
    return pc.sort_indices(pa.table(keys), [(name, "descending") for name in keys])


def ranked_list(table: Table, *, every_model: bool = False) -> bytes:
    """CSV with the most urgent advice first, then the highest risk, then the file's own order.

    Patients who are not assessed come last, with no rank.
    """
    table.check()
    if every_model and len(table.patients) > MOST_ROWS_WITH_EVERY_MODEL:
        raise UnreadableFileError(
            f"The list has more than {MOST_ROWS_WITH_EVERY_MODEL:,} rows, which is the limit for "
            "every model. Split it into shorter lists."
        )
    models = _models(every_model)
    scored = _scored(table, models)
    titles, rows = [column[0].as_py() for column in scored.columns], scored.slice(1)
    order = _order(rows, titles)
    assessed = pc.sum(pc.not_equal(rows.column(titles.index("advice")), NOT_ASSESSED)).as_py()
    gone = [model.name for model in models if isinstance(model, _Withdrawn)]
    left_out = {*gone, *(f"{name}_note" for name in gone)}
    kept = [place for place, title in enumerate(titles) if title not in left_out]

    output = io.BytesIO()
    output.write(codecs.BOM_UTF8)  # without it, Excel garbles accented names
    write_header(["rank", *(titles[place] for place in kept)], output)
    for start in range(0, len(order), _ROWS_AT_ONCE):
        part = rows.select(kept).take(order[start : start + _ROWS_AT_ONCE])
        places = np.arange(len(part), dtype=float) + start + 1
        ranks = number_cells(np.where(places > assessed, np.nan, places))
        cells = [text_cells(each.combine_chunks().dictionary_encode()) for each in part.columns]
        write_rows([ranks, *cells], output)
    return output.getvalue()
