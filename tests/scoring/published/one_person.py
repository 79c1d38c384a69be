"""Scoring one person, for tests that read as sentences."""

from math import isnan, log

from scoring.catalogue import MODELS
from scoring.people import People


class Scored:
    def __init__(self, model, *records, **changes):
        record = {}
        for part in (*records, changes):
            record |= part
        estimate = MODELS[model].score(People.of(record))
        self.value = None if isnan(estimate.value[0]) else float(estimate.value[0])
        self.range = (estimate.low[0], estimate.high[0])
        self.notes = [note.text for note in estimate.notes if note.applies[0]]

    @property
    def percent(self):
        return 100 * self.value

    @property
    def log_odds(self):
        return log(self.value / (1 - self.value))


def bmi(value, weight="weight_kg"):
    return {"height_cm": 160, weight: value * 2.56}


def yes(*names):
    return dict.fromkeys(names, "yes")


def no(*names):
    return dict.fromkeys(names, "no")


def edges(*bands):
    """Each (value just under, its points, value on the edge, its points) as two cases."""
    return [case for band in bands for case in (band[:2], band[2:])]


# A woman who earns no point on any of the five forms.
NO_POINTS = {
    "age": 30,
    "sex": "female",
    "ethnicity": "white",
    "mother_ethnicity": "white",
    "father_ethnicity": "white",
    "education": "degree",
    "waist_cm": 70,
    **bmi(21.9),
    **yes("active", "active_daily", "active_weekly", "vegetables_daily"),
    **no("family_diabetes", "child_diabetes", "wider_family_diabetes", "large_baby"),
    **no("gestational_diabetes", "high_glucose_ever", "smokes_daily"),
    **no("high_blood_pressure", "bp_medicine", "bp_medicine_ever"),
    **no("indigenous_descent", "asian_or_aboriginal_descent", "higher_risk_birthplace"),
}
MAN = {"sex": "male"}
