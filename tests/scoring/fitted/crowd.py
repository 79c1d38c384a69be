"""Made-up adults, and an outcome drawn from a law that the tests know."""

import numpy as np
import pandas as pd
from scipy.special import expit

from scoring import inputs
from scoring.lab.nhanes.participants import in_words
from scoring.people import People

YES_SHARES = {
    "high_glucose_ever": 0.1,
    "family_diabetes": 0.4,
    "high_blood_pressure": 0.3,
    "cholesterol_medicine": 0.15,
    "heart_disease": 0.05,
    "active": 0.5,
}


def crowd(size, unknown=0.0, seed=0):
    """`unknown` is the chance that each answer beyond age, height and weight is blank."""
    random = np.random.default_rng(seed)
    height = random.normal(168, 9, size).clip(145, 200)
    bmi = random.lognormal(np.log(27.5), 0.2, size).clip(18, 55)
    weight = bmi * (height / 100) ** 2
    optional = {
        "waist_cm": height * (0.22 + 0.0128 * bmi) + random.uniform(-9, 9, size),
        "weight_at_25_kg": weight * random.uniform(0.7, 1.05, size),
        "heaviest_weight_kg": weight * random.uniform(1, 1.3, size),
        "pulse_bpm": random.uniform(50, 95, size),
        "medicines_count": random.integers(0, 5, size),
        **{name: random.random(size) < share for name, share in YES_SHARES.items()},
        **{
            item.name: random.integers(0, len(item.codes), size)
            for item in (
                inputs.SEX,
                inputs.ETHNICITY,
                inputs.EDUCATION,
                inputs.SMOKING,
                inputs.GENERAL_HEALTH,
            )
        },
    }
    columns = {
        "age": random.integers(20, 85, size).astype(float),
        "height_cm": height,
        "weight_kg": weight,
        **{n: np.where(random.random(size) < unknown, np.nan, v) for n, v in optional.items()},
    }
    return People(columns, size)


def true_risk(people):
    """Log odds rise 0.04 a year to 80, 1 with family history and 0.5 with smoking."""
    smokes = people.among(inputs.SMOKING, "current")
    age = people[inputs.AGE].clip(max=80)
    return expit(-4.5 + 0.04 * age + people[inputs.FAMILY_DIABETES] + 0.5 * smokes)


def draw(risk, seed=1):
    return (np.random.default_rng(seed).random(len(risk)) < risk) * 1.0


def follow(ten_year_risk, seed=1):
    """Outcome and years, at a steady rate, for people who each leave within 15 years."""
    random = np.random.default_rng(seed)
    onset = random.exponential(-10 / np.log1p(-np.nan_to_num(ten_year_risk, nan=0.1)))
    left = random.uniform(0, 15, len(onset))
    return {"outcome": (onset < left) * 1, "follow_up_years": np.minimum(onset, left).round(3)}


def write_cohort(path, people, **extra):
    frame = in_words(pd.DataFrame(people.columns).round(1))
    frame.assign(**extra).to_csv(path, index=False)
    return path
