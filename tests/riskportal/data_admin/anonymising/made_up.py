"""Made-up responses, and their releases as a researcher would open them."""

import io

import numpy as np
import pandas as pd
import pyarrow as pa

from riskportal.data_admin.anonymising import Plan
from riskportal.data_admin.anonymising.files import write_file
from riskportal.data_admin.anonymising.releasing import anonymise
from riskportal.data_admin.anonymising.responses import Responses


def crowd(size=300, seed=0, **columns):
    random = np.random.default_rng(seed)
    age = random.integers(20, 85, size)
    sex = random.choice(["female", "male"], size)
    waist = random.normal(95, 12, size).clip(60, 160)
    measured = random.random(size) < 0.7
    return pd.DataFrame(
        {
            "person": [f"person-{seed}-{number}" for number in range(size)],
            "submitted_on": np.datetime64("2030-01-01") + random.integers(365, size=size),
            "practice": random.choice(["surgery-a", "surgery-b", None], size),
            "instrument": "diabetes-risk",
            "instrument_version": "3",
            "policy_version": "1",
            "advice": random.integers(2, size=size),
            "age": age,
            "sex": sex,
            "ethnicity": random.choice(
                ["white", "south_asian", "black"], size, p=[0.8, 0.15, 0.05]
            ),
            "height_cm": random.normal(170, 9, size),
            "weight_kg": random.normal(80, 14, size).clip(40, 200),
            "waist_cm": np.where(measured, waist, np.nan),
            "waist_cm_unknown": np.where(measured, None, "dont_know"),
            "high_blood_pressure": np.where(random.random(size) < age / 90, "yes", "no"),
            "gestational_diabetes": np.where(sex == "female", "no", "not_applicable"),
            "hba1c_mmol_mol": (random.lognormal(3.4, 0.15, size) + age / 6).round(),
        }
    ).assign(**columns)


def outcome_of(frame, *, is_extract=True, **plan):
    """An extract unless told otherwise, since it has every kind of column."""
    plan["is_extract"] = is_extract
    return anonymise(Responses.read(pa.table(frame).to_batches()), Plan(**plan), seed=0)


def download(frozen, name):
    output = io.BytesIO()
    write_file(frozen, name, output)
    return output.getvalue()


def table(frozen, name="responses.csv"):
    return pd.read_csv(io.BytesIO(download(frozen, name)))


def rows_of(frame, **plan):
    return table(outcome_of(frame, **plan).frozen)


def groups_of(frozen):
    dictionary = table(frozen, "dictionary.csv")
    quasi = dictionary.loc[dictionary["privacy"] == "quasi_identifier", "column"]
    return table(frozen).groupby(list(quasi), dropna=False)
