"""Made-up people whose measurements are independent, so that a test can plant its own signal."""

import numpy as np
import pandas as pd
from scipy.special import expit

from scoring.lab.studies.document import Report
from scoring.lab.studies.study import Options

QUICK = Options(quick=True)


def adults(size):
    random = np.random.default_rng(3)
    ranges = {
        "age": (45, 80),
        "height_cm": (165, 175),
        "weight_kg": (55, 120),
        "waist_cm": (70, 125),
        "sbp_mmhg": (105, 175),
        "dbp_mmhg": (60, 95),
        "fasting_glucose_mg_dl": (80, 124),
        "total_cholesterol_mg_dl": (150, 260),
        "hdl_mg_dl": (30, 80),
        "triglycerides_mg_dl": (60, 300),
    }
    choices = {
        "sex": ["female", "male"],
        "ethnicity": ["white", "white", "black"],
        "smoking": ["never", "former", "current"],
        **{name: ["no", "yes"] for name in ("family_diabetes", "high_blood_pressure", "active")},
    }
    return pd.DataFrame(
        {name: random.uniform(*limits, size).round() for name, limits in ranges.items()}
        | {name: random.choice(codes, size) for name, codes in choices.items()}
    )


def drawn(log_odds):
    return (np.random.default_rng(4).uniform(size=len(log_odds)) < expit(log_odds)).astype(int)


def saved(frame, folder, name="cohort.csv"):
    frame.to_csv(folder / name, index=False)
    return folder / name


def page(study, findings):
    """The report's text, which also proves that every table and plot can be drawn."""
    return Report(study.title, study.citation, "", study.describe(findings)).html()
