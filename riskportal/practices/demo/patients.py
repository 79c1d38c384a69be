"""Made-up adults whose answers hang together. The shares are plausible, and are not data."""

import math
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from questionnaires import catalogue
from questionnaires.bank import about
from questionnaires.instrument import Instrument
from questionnaires.questions.unit_options import in_usual_unit
from riskportal.practices.demo.names import Details, make_details
from scoring import inputs
from scoring.kinds import Number

Facts = dict[str, str | float]
"""What someone would put in each field. They do not know whatever is missing."""

_ETHNICITIES = {
    "white": 70,
    "south_asian": 14,
    "black_african": 6,
    "black_caribbean": 4,
    "east_asian": 3,
    "other": 3,
}
_NUMBERS = {
    item.column(unit): (item, unit)
    for item in inputs.ALL
    if isinstance(item, Number)
    for unit in item.units
}
_OFTEN_UNKNOWN = (
    inputs.WAIST,
    inputs.PULSE,
    inputs.WEIGHT_AT_25,
    inputs.FASTING_GLUCOSE,
    inputs.TRIGLYCERIDES,
)
_YEAR = 365.25


def _pick(chance: Random, **weights: float) -> str:
    return chance.choices(list(weights), list(weights.values()))[0]


def _yes(chance: Random, share: float) -> str:
    return "yes" if chance.random() < share else "no"


def _about(chance: Random, mean: float, spread: float, digits: int = 0) -> float:
    """Cut off at two standard deviations, which keeps every value plausible."""
    return round(mean + spread * max(-2, min(2, chance.gauss())), digits)


def _body(chance: Random, sex: str, bmi: float) -> Facts:
    height = _about(chance, 176 if sex == "male" else 162, 6.5)
    weight = round(bmi * (height / 100) ** 2)
    return {
        "height_cm": height,
        "weight_kg": weight,
        "waist_cm": _about(chance, 2.3 * bmi + (34 if sex == "male" else 26), 4),
        "weight_at_25_kg": round(weight * chance.uniform(0.75, 0.98)),
        "heaviest_weight_kg": weight + chance.randint(0, 9),
        "pulse_bpm": _about(chance, 72, 9),
    }


def _history(chance: Random, burden: float) -> Facts:
    pressure, cholesterol = _yes(chance, 0.6 * burden), _yes(chance, 0.45 * burden)
    treated = _yes(chance, 0.8) if pressure == "yes" else "no"
    shares = {
        "mother_diabetes": 0.16,
        "father_diabetes": 0.16,
        "sibling_diabetes": 0.15 * burden,
        "wider_family_diabetes": 0.25,
        "high_glucose_ever": 0.1 * burden,
        "gestational_diabetes": 0.03,
        "large_baby": 0.08,
        "heart_disease": 0.08 * burden,
        "stroke": 0.03 * burden,
        "tiredness": 0.15,
        "blurred_vision": 0.015,
        "slow_healing": 0.015,
    }
    return {
        **{name: _yes(chance, share) for name, share in shares.items()},
        "high_blood_pressure": pressure,
        "bp_medicine": treated,
        "bp_medicine_ever": treated,
        "cholesterol_medicine": cholesterol,
        "medicines_count": [treated, cholesterol].count("yes") + chance.randint(0, 2),
        "general_health": _pick(
            chance,
            excellent=1 - burden,
            very_good=2 - burden,
            good=2,
            fair=2 * burden,
            poor=burden / 2,
        ),
    }


def _background(chance: Random, ethnicity: str, burden: float) -> Facts:
    smoking, active = _pick(chance, never=58, former=29, current=13), _yes(chance, 0.8 - burden / 2)
    parents = ethnicity.partition("_")[0] if ethnicity in inputs.BLACK_GROUPS else ethnicity
    asian = ethnicity in inputs.ASIAN_GROUPS
    return {
        "smoking": smoking,
        "smokes_daily": _yes(chance, 0.8),
        "vegetables_daily": _yes(chance, 0.65),
        "education": _pick(chance, below_secondary=12, secondary=33, college=22, degree=33),
        "indigenous_descent": "no",
        "asian_or_aboriginal_descent": "yes" if asian else "no",
        "higher_risk_birthplace": _yes(chance, 0.5 if asian else 0.02),
        **dict.fromkeys(("active", "active_daily", "active_weekly"), active),
        **dict.fromkeys(("mother_ethnicity", "father_ethnicity"), parents),
    }


def _tests(chance: Random, burden: float, *, diagnosed: bool) -> Facts:
    hba1c = _about(chance, 58, 9) if diagnosed else _about(chance, 35 + 9 * burden, 4)
    systolic = _about(chance, 118 + 24 * burden, 11)
    return {
        "hba1c_mmol_mol": hba1c,
        "fasting_glucose_mmol_l": _about(chance, hba1c / 7.4, 0.3, 1),
        "total_cholesterol_mmol_l": _about(chance, 5.1, 0.9, 1),
        "hdl_mmol_l": _about(chance, 1.6 - burden / 2, 0.25, 1),
        "triglycerides_mmol_l": _about(chance, 1.2 + burden, 0.35, 1),
        "sbp_mmhg": systolic,
        "dbp_mmhg": _about(chance, 0.6 * systolic, 5),
        "egfr": _about(chance, 95 - 25 * burden, 10),
        "months_since_tests": chance.randint(0, 8),
    }


def _diagnosis(chance: Random, age: int, weight: float) -> Facts:
    years = 0 if chance.random() < 0.25 else chance.randint(2, 12)
    return {
        "diabetes": "type2",
        "newly_diagnosed": "no" if years else "yes",
        "age_at_diagnosis": age - years,
        "weight_at_diagnosis_kg": weight + chance.randint(0, 5),
        "hba1c_at_diagnosis_mmol_mol": _about(chance, 66, 8),
        "insulin": "no",
        "autoimmune_disease": _yes(chance, 0.1),
        "gad_antibodies": "not_tested",
        "ia2_antibodies": "not_tested",
    }


@dataclass
class Patient:
    details: Details
    facts: Facts
    usual_check: Instrument

    def facts_on(self, day: date, chance: Random) -> Facts:
        """Weight and HbA1c drift between visits."""
        drift: Facts = {
            "age": int((day - self.details.date_of_birth).days / _YEAR),
            "weight_kg": float(self.facts["weight_kg"]) + chance.randint(-4, 0),
            "hba1c_mmol_mol": float(self.facts["hba1c_mmol_mol"]) + chance.randint(-2, 2),
        }
        return self.facts | drift


def _check_for(chance: Random, facts: Facts) -> Instrument:
    if facts["diabetes"] == "type2":
        return (
            catalogue.DIABETES_TYPE if facts["newly_diagnosed"] == "yes" else catalogue.HEART_RISK
        )
    checks = (catalogue.DIABETES_RISK, catalogue.BLOOD_RESULTS, *catalogue.POINT_SCORES)
    return chance.choices(checks, (60, 15, *(5 for _ in catalogue.POINT_SCORES)))[0]


def make_patient(chance: Random, day: date) -> Patient:
    age, sex = round(chance.triangular(19, 84, 50)), _pick(chance, female=53, male=47)
    ethnicity, bmi = _pick(chance, **_ETHNICITIES), 21 + chance.gammavariate(2.5, 2.6)
    bmi = min(bmi, 50)
    # From 0 to 1: how far age and weight make every other trouble likely.
    burden = 1 / (1 + math.exp(-(age - 55) / 12 - (bmi - 29) / 5))
    diagnosed = age >= 40 and chance.random() < 0.3 * burden + 0.04
    facts: Facts = {
        "sex": sex,
        "ethnicity": ethnicity if ethnicity in about.ETHNICITY.options else "black",
        "pregnant": "no",
        "diabetes": "none",
        "recent_test": _pick(chance, none=80, normal=14, result_unknown=6),
        "research_consent": _yes(chance, 0.85),
        **_body(chance, sex, bmi),
        **_history(chance, burden),
        **_background(chance, ethnicity, burden),
        **_tests(chance, burden, diagnosed=diagnosed),
    }
    if diagnosed:
        facts |= _diagnosis(chance, age, float(facts["weight_kg"]))
    for item in _OFTEN_UNKNOWN:
        if chance.random() < 0.3:
            del facts[item.columns[0]]
    born = day - timedelta(days=age * _YEAR + chance.randint(3, 360))
    return Patient(make_details(chance, ethnicity, sex, born), facts, _check_for(chance, facts))


def in_usual_units(facts: Facts) -> Facts:
    """By the boxes that someone in this country would type them in."""
    typed: Facts = {}
    for column, fact in facts.items():
        item, unit = _NUMBERS[column]
        value, box = in_usual_unit(item, float(fact), unit)
        if box.name == column:
            typed[column] = fact
        elif item is inputs.HEIGHT:
            typed["height_ft"], typed[box.name] = divmod(round(value), 12)
        else:
            typed[box.name] = round(value, 1 if value < 20 else 0)
    return typed
