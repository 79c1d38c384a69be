"""Summary tables, counted from the frozen rows and from nothing else.

So no table, nor any difference between tables or with the rows, tells more than the release does.
Counts are rounded and small ones hidden as well, so that the tables can be published alone.
"""

from collections.abc import Iterator
from itertools import pairwise, product

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from riskportal.data_admin.anonymising.cells import REASONS
from riskportal.data_admin.anonymising.columns import ADVICE, INSTRUMENT
from riskportal.data_admin.anonymising.counts import safe_count
from riskportal.data_admin.anonymising.releasing import Frozen

_EDGES = {
    "age": (40, 50, 60, 70),
    "bmi": (25, 30, 35),
    "hba1c_mmol_mol": (42, 48),
    "fasting_glucose_mmol_l": (5.5, 7),
    "outcome_hba1c_mmol_mol": (42, 48),
    "sbp_mmhg": (140,),
}
_BREAKDOWNS = ("age", "sex", "ethnicity", "bmi", INSTRUMENT.name)
_OUTCOMES = (ADVICE.name, "diabetes", "hba1c_mmol_mol", "outcome_hba1c_mmol_mol")
_LABELS = dict.fromkeys(("column", "value", "by", "by_value"), pa.string())
_HEADINGS = pa.schema(_LABELS | {"people": pa.int64()})


def _banded(values: pd.Series, edges: tuple[float, ...]) -> pd.Series:
    # In words, since Excel reads 5-9 as a date.
    between = (f"{low:g} to under {high:g}" for low, high in pairwise(edges))
    labels = [f"under {edges[0]:g}", *between, f"{edges[-1]:g} or over"]
    bands = pd.cut(values, [-np.inf, *edges, np.inf], right=False, labels=labels)
    return bands.cat.add_categories("no value").fillna("no value")


def _lines(frozen: Frozen) -> Iterator[tuple[str, str, str, str, int]]:
    codes = {
        entry["column"]: [*filter(None, entry["codes"].split("; ")), *REASONS]
        for entry in frozen.facts["dictionary"]
        if entry["type"] == "code" and not entry["column"].endswith("_unknown")
    }
    file = pq.ParquetFile(pa.BufferReader(frozen.parquet))

    def read(name: str) -> pd.Series:
        values: pd.Series = file.read([name])[name].to_pandas()
        # Every code gets a line, since a line only for those in use would show that one is.
        return (
            _banded(values, _EDGES[name])
            if name in _EDGES
            else values.cat.set_categories(codes[name])
        )

    names = [name for name in file.schema_arrow.names if name in codes or name in _EDGES]
    for name in names:
        for value, count in read(name).value_counts(sort=False).items():
            yield name, str(value), "", "", count
    for name, by in product(_OUTCOMES, _BREAKDOWNS):
        if name in names and by in names:
            pairs = pd.DataFrame({name: read(name), by: read(by)}).groupby(
                [name, by], observed=False
            )
            for value, by_value, count in pairs.size().reset_index().itertuples(index=False):
                yield name, value, by, by_value, count


def summary_table(frozen: Frozen) -> pa.RecordBatch:
    """A line for each count. `people` is null where the count is small or zero."""
    k = frozen.facts["k"]
    lines = [(*labels, safe_count(count, k)) for *labels, count in _lines(frozen)]
    rows = [dict(zip(_HEADINGS.names, line, strict=True)) for line in lines]
    return pa.RecordBatch.from_pylist(rows, _HEADINGS)
