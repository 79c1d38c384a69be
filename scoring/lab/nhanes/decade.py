"""Participants as they were ten years before their interview, and who was diagnosed since.

Only what can be dated to that start is kept, because later answers leak the outcome. Family
history is the exception: it has no date. Height is today's. The cohort holds survivors only.
"""

from functools import partial
from pathlib import Path

import pandas as pd

from scoring import inputs
from scoring.lab.nhanes.answers import amount, recalled_kg, yes_or_no
from scoring.lab.nhanes.participants import read_for, read_participants

YEARS = 10
FIRST_CYCLE = 2007  # the first to ask the age at which high blood pressure was found
_UNDATED = ["cycle", "sex", "ethnicity", "education", "height_cm", "family_diabetes"]
_YEARS_PER_UNIT = {1: 1 / 365, 2: 1 / 52, 3: 1 / 12, 4: 1.0}


def _by_then(ever: pd.Series, age_when: pd.Series, age: pd.Series) -> pd.Series:
    age_when = amount(age_when, below=777)
    return yes_or_no(age_when <= age, (ever == 0) | (age_when > age))


def _smoking_then(today: pd.Series, table: pd.DataFrame, age: pd.Series) -> pd.Series:
    never, former, current = map(inputs.SMOKING.position, ("never", "former", "current"))
    started = amount(table["SMD030"], below=777)
    # 66666 is "50 years or more", and comes with no unit.
    years_quit = amount(table["SMQ050Q"], 66666) * table["SMQ050U"].map(_YEARS_PER_UNIT)
    smoked_since = (today == former) & (years_quit < YEARS)
    return today.mask(smoked_since, current).mask(started > age, never)


def read_decade(folder: Path) -> pd.DataFrame:
    """Those free of diabetes at the start, aged 26 to 69, with `diagnosed_since` as 0 or 1."""
    today = read_participants(folder)
    # Recalled weight is asked from 36, and age is capped at 80.
    today = today[(today["cycle"] >= FIRST_CYCLE) & today["age"].between(36, 79)]
    read = partial(read_for, folder, today.index)
    age, conditions = today["age"] - YEARS, read("MCQ")
    first_heart_problem = conditions[["MCQ180B", "MCQ180C", "MCQ180D", "MCQ180E"]].min(axis=1)
    then = today[_UNDATED].assign(
        age=age,
        weight_kg=recalled_kg(read("WHQ")["WHD110"]),
        weight_at_25_kg=today["weight_at_25_kg"],
        high_blood_pressure=_by_then(today["high_blood_pressure"], read("BPQ")["BPD035"], age),
        heart_disease=_by_then(today["heart_disease"], first_heart_problem, age),
        stroke=_by_then(today["stroke"], conditions["MCQ180F"], age),
        gestational_diabetes=_by_then(today["gestational_diabetes"], read("RHQ")["RHQ163"], age),
        smoking=_smoking_then(today["smoking"], read("SMQ"), age),
        diagnosed_since=yes_or_no(today["age_at_diagnosis"] > age, today["diabetes"] == 0),
    )
    return then.dropna(subset=["diagnosed_since", "weight_kg", "height_cm"])
