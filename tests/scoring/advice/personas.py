"""People who need no referral, for tests to change one thing about."""

import numpy as np

from questionnaires.catalogue import SCORED_INSTRUMENTS
from scoring import inputs
from scoring.advice import FILE, Level, Options, Purpose, advise
from scoring.guidelines import GUIDELINES, NICE, load
from scoring.model import Estimate
from scoring.people import People

ADA = load("ada", Options())
EVERY_GUIDELINE = [load(name, Options()) for name in GUIDELINES]
PATHWAYS = {each.slug: each.pathway for each in SCORED_INSTRUMENTS} | {None: FILE}
INSTRUMENTS = [each.slug for each in SCORED_INSTRUMENTS]
SCREENING = [slug for slug in INSTRUMENTS if PATHWAYS[slug].purpose is Purpose.SCREENING]

NO_SIGNS = {item.name: "no" for item in (*inputs.EMERGENCY_SIGNS, *inputs.SYMPTOMS)}
RECENT = {"results_in_past_year": "yes"}
WELL = (
    NO_SIGNS
    | RECENT
    | {
        "age": 28,
        "sex": "female",
        "pregnant": "no",
        "diabetes": "none",
        "ethnicity": "white",
        "height_cm": 200,  # so that BMI is a quarter of the weight
        "weight_kg": 84,
        "high_glucose_ever": "no",
        "gestational_diabetes": "no",
        "family_diabetes": "no",
    }
)
AT_RISK = WELL | {
    "age": 62,
    "sex": "male",
    "height_cm": 175,
    "weight_kg": 118,
    "waist_cm": 128,
    "family_diabetes": "yes",
    "high_blood_pressure": "yes",
    "active": "no",
}
NEW_TYPE2 = NO_SIGNS | {
    "age": 56,
    "sex": "male",
    "diabetes": "type2",
    "newly_diagnosed": "yes",
    "age_at_diagnosis": 56,
    "height_cm": 200,
    "weight_at_diagnosis_kg": 128,
    "insulin": "no",
}
# Case S1 of the SCORE2-Diabetes reference implementation, with a lower HbA1c: under 6%.
TYPE2 = (
    NO_SIGNS
    | RECENT
    | {
        "age": 45,
        "sex": "female",
        "pregnant": "no",
        "diabetes": "type2",
        "ethnicity": "white",
        "age_at_diagnosis": 38,
        "smoking": "current",
        "sbp_mmhg": 128,
        "total_cholesterol_mmol_l": 4.6,
        "hdl_mmol_l": 1.1,
        "hba1c_mmol_mol": 50,
        "egfr": 104,
        "albuminuria": "no",
        "atrial_fibrillation": "no",
        "region": "low",
    }
)


def figures(**values):
    return {name: Estimate.exact(np.array([float(value)])) for name, value in values.items()}


def advised(people, instrument=None, estimates=None, guideline=NICE):
    return advise(people, PATHWAYS[instrument], guideline, estimates)


class Told:
    """What one person is told."""

    def __init__(self, record, instrument=None, estimates=None, guideline=NICE):
        advice = advised(People.of(record), instrument, estimates, guideline)
        self.level = Level(advice.level[0])
        self.rules = advice.rules_for(0)
        self.names = [rule.name for rule in self.rules]
        self.headline = self.names[0]
        self.guidance = {item.name for item in advice.guidance_for(0)}
        self.notes = [note.text for note in advice.notes if note.applies[0]]
        self.findings = [advice.finding_for(rule, 0) for rule in self.rules]
        self.not_assessed = advice.not_assessed[0]
        self.recheck_on = advice.recheck_on(0)
        self.recheck_months = advice.recheck_months_for(0)
        self.hides_figures = advice.hides_figures_for(0)


def yes(*names):
    return dict.fromkeys(names, "yes")
