"""CDC's files as data frames indexed by SEQN, the participant's number."""

from functools import cache
from pathlib import Path

import pandas as pd

CYCLES = tuple(range(1999, 2017, 2))
"""Each two-year cycle goes by its first year."""

# Laboratory tables took their present names in 2005.
_EARLY_NAMES = {
    "GHB": ("LAB10", "L10_B", "L10_C"),
    "GLU": ("LAB10AM", "L10AM_B", "L10AM_C"),
    "TCHOL": ("LAB13", "L13_B", "L13_C"),
    "HDL": ("LAB13", "L13_B", "L13_C"),
    "TRIGLY": ("LAB13AM", "L13AM_B", "L13AM_C"),
    "BIOPRO": ("LAB18", "L40_B", "L40_C"),
    "CBC": ("LAB25", "L25_B", "L25_C"),
    "FASTQX": ("PH", "PH_B", "PH_C"),
    "ALB_CR": ("LAB16", "L16_B", "L16_C"),
}
_MORTALITY_FIELDS = {
    "SEQN": (0, 6),
    "eligible": (14, 15),
    "dead": (15, 16),
    "cause": (16, 19),
    "months": (45, 48),
}


def table_name(table: str, cycle: int) -> str:
    """CDC's name for a table in a cycle: `GHB` in 2001 is `L10_B`."""
    position = CYCLES.index(cycle)
    early = _EARLY_NAMES.get(table, ())
    if position < len(early):
        return early[position]
    return f"{table}_{chr(ord('A') + position)}" if position else table


def table_path(folder: Path, table: str, cycle: int) -> Path:
    """A table is kept as CDC serves it, or gzipped."""
    plain = folder / f"{table_name(table, cycle)}.xpt"
    return plain if plain.exists() else plain.with_suffix(".xpt.gz")


@cache
def _read_file(path: Path) -> pd.DataFrame:
    frame = pd.read_sas(path, format="xport", encoding="latin-1")
    numbers = frame.select_dtypes("number").rename(columns=str.upper)
    # pandas reads SAS's zero as 5.4e-79.
    numbers = numbers.mask(numbers.abs() < 1e-70, 0.0)
    return numbers.set_index(numbers["SEQN"].astype(int)).drop(columns="SEQN")


def read_table(folder: Path, table: str, cycles: tuple[int, ...] = CYCLES) -> pd.DataFrame:
    """A table's numeric variables, named in capitals, with `cycle`.

    The cycles are stacked, so a variable is NaN in those that did not ask it.
    """
    frames = [_read_file(table_path(folder, table, cycle)).assign(cycle=cycle) for cycle in cycles]
    return pd.concat(frames)


def read_mortality(folder: Path, cycles: tuple[int, ...]) -> pd.DataFrame:
    """Deaths to the end of 2019, among those eligible for linkage.

    `dead` is 0 or 1, `cause` is 1 for heart disease and 5 for stroke, and `months` run from the
    examination.
    """
    frames = [
        pd.read_fwf(
            folder / "mortality" / f"NHANES_{cycle}_{cycle + 1}_MORT_2019_PUBLIC.dat.gz",
            colspecs=list(_MORTALITY_FIELDS.values()),
            names=list(_MORTALITY_FIELDS),
            compression="gzip",
            na_values=".",
            index_col="SEQN",
        )
        for cycle in cycles
    ]
    linked = pd.concat(frames)
    return linked[linked["eligible"] == 1].drop(columns="eligible")
