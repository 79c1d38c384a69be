"""What NHANES participants take for diabetes, and the type that it suggests."""

from pathlib import Path

import pandas as pd

from scoring.lab.nhanes.answers import amount, answer, first_known, yes_or_no
from scoring.lab.nhanes.participants import read_for


def _takes_tablets(folder: Path, participants: pd.DataFrame) -> pd.Series:
    return answer(first_known(read_for(folder, participants.index, "DIQ"), "DIQ070", "DID070"))


def untreated(folder: Path, participants: pd.DataFrame) -> pd.DataFrame:
    """Those not known to take insulin or tablets."""
    tablets = _takes_tablets(folder, participants)
    return participants[(participants["insulin"] != 1) & (tablets != 1)]


def treated_as_type1(folder: Path, participants: pd.DataFrame) -> pd.Series:
    """Insulin within a year of diagnosis and no tablets now (Mosslemi et al., 2020)."""
    table = read_for(folder, participants.index, "DIQ")
    length = amount(first_known(table, "DID060", "DID060Q", "DIQ060Q"), below=666)
    under_a_month = (table["DID060"] == 666) | (first_known(table, "DID060G", "DIQ060G") == 2)
    years_on_insulin = (length * table["DIQ060U"].map({1: 1 / 12, 2: 1})).mask(under_a_month, 0)
    delay = participants["age"] - participants["age_at_diagnosis"] - years_on_insulin
    insulin, tablets = participants["insulin"], _takes_tablets(folder, participants)
    return yes_or_no(
        (insulin == 1) & (delay <= 1) & (tablets == 0),
        (insulin == 0) | (delay > 1) | (tablets == 1),
    )
