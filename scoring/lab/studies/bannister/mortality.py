"""NCHS's public linkage of NHANES to deaths, to the end of 2019."""

from pathlib import Path

import pandas as pd

from scoring.lab.nhanes.tables import CYCLES

HEART_DISEASE, STROKE = 1, 5
_FIELDS = {"SEQN": (0, 6), "cause": (16, 19), "months": (45, 48)}
# The file for 2015-16 does not separate stroke from other causes.
_CYCLES = tuple(cycle for cycle in CYCLES if cycle < 2015)


def read_follow_up(folder: Path) -> pd.DataFrame:
    """By SEQN: `months` from the examination, and the leading `cause` for those who died."""
    frames = [
        pd.read_fwf(
            folder / "mortality" / f"NHANES_{cycle}_{cycle + 1}_MORT_2019_PUBLIC.dat.gz",
            colspecs=list(_FIELDS.values()),
            names=list(_FIELDS),
            na_values=".",
            index_col="SEQN",
            compression="gzip",
        )
        for cycle in _CYCLES
    ]
    return pd.concat(frames).dropna(subset="months")
