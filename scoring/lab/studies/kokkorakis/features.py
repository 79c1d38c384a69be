"""The three pools that features are selected from. Each holds the one before it."""

from pathlib import Path

import numpy as np
import pandas as pd

from scoring import inputs
from scoring.derived import yes_no
from scoring.kinds import Choice, Floats, Input
from scoring.lab.nhanes.answers import amount, answer, first_known, yes_or_no
from scoring.lab.nhanes.participants import read_for
from scoring.people import People

QUESTIONNAIRE, MEASUREMENTS, BIOMARKERS = "Questionnaire", "With measurements", "With biomarkers"

# Insulin and past high blood sugar are left out: they restate the diagnosis.
_ASKED = (
    *(inputs.AGE, inputs.EDUCATION, inputs.GENERAL_HEALTH, inputs.FAMILY_DIABETES, inputs.ACTIVE),
    *(inputs.HIGH_BLOOD_PRESSURE, inputs.BP_MEDICINE, inputs.MEDICINES_COUNT),
    *(inputs.HIGH_CHOLESTEROL, inputs.CHOLESTEROL_MEDICINE, inputs.HEART_DISEASE, inputs.STROKE),
    *(inputs.GESTATIONAL_DIABETES, inputs.VEGETABLES_DAILY),
)
_MEASURED = (inputs.WAIST, inputs.HEIGHT, inputs.SBP, inputs.DBP, inputs.PULSE)
_TESTED = (
    *(inputs.HBA1C, inputs.FASTING_GLUCOSE, inputs.TOTAL_CHOLESTEROL, inputs.HDL),
    *(inputs.TRIGLYCERIDES, inputs.CREATININE, inputs.ALBUMINURIA),
)
_RENAMED: dict[Input, str] = {inputs.GENERAL_HEALTH: "Poorer general health"}
_NOTICEABLE_KG = 2.5

Pools = dict[str, pd.DataFrame]
"""What each pool adds."""


def _labelled(people: People, items: tuple[Input, ...]) -> dict[str, Floats]:
    return {_RENAMED.get(item, item.label): people[item] for item in items}


def _is(people: People, item: Choice, code: str) -> Floats:
    return yes_no(people.among(item, code), people.known(item))


def from_inputs(people: People) -> Pools:
    change = people[inputs.WEIGHT] - people[inputs.WEIGHT_YEAR_AGO]
    derived = {
        "BMI": people.bmi,
        "BMI at 25": people.bmi_at(people[inputs.WEIGHT_AT_25]),
        "Male": _is(people, inputs.SEX, "male"),
        "Smokes": _is(people, inputs.SMOKING, "current"),
        "Used to smoke": _is(people, inputs.SMOKING, "former"),
        "Gained weight in the past year": yes_no(change >= _NOTICEABLE_KG, ~np.isnan(change)),
        "Lost weight in the past year": yes_no(change <= -_NOTICEABLE_KG, ~np.isnan(change)),
    }
    return {
        QUESTIONNAIRE: pd.DataFrame(derived | _labelled(people, _ASKED)),
        MEASUREMENTS: pd.DataFrame(_labelled(people, _MEASURED)),
        BIOMARKERS: pd.DataFrame(_labelled(people, _TESTED)),
    }


def further_from_nhanes(folder: Path, index: pd.Index) -> Pools:
    """The nearest that NHANES comes to those of the paper's features that are not our inputs."""
    alcohol, work, limits, activity, smoking, conditions, blood = (
        read_for(folder, index, table)
        for table in ("ALQ", "OCQ", "PFQ", "PAQ", "SMQ", "MCQ", "BIOPRO")
    )
    days = amount(alcohol["ALQ120Q"], below=777)
    drinks = days * alcohol["ALQ120U"].map({1: 1, 2: 12 / 52, 3: 1 / 52})
    abstains = (days == 0) | (alcohol["ALQ110"] == 2)
    television = first_known(activity, "PAQ710", "PAD590").replace({6: 0, 8: 0})  # both are "none"
    asked = {
        "Days a week with alcohol": drinks.mask(abstains, 0),
        "Hours of television": amount(television, below=77),
        "Unable to work through illness": yes_or_no(
            work["OCQ380"].isin([4, 6]), first_known(work, "OCD150", "OCQ150") <= 4
        ),
        "Needs an aid to walk": answer(first_known(limits, "PFQ054", "PFQ055")),
        "Cigarettes a day, now or at quitting": amount(
            first_known(smoking, "SMD650", "SMD070", "SMD057"), below=777
        ).mask(smoking["SMQ020"] == 2, 0),
        "Arthritis": answer(conditions["MCQ160A"]),
    }
    tested = {"Gamma glutamyltransferase": blood["LBXSGTSI"], "Uric acid": blood["LBXSUA"]}
    return {
        QUESTIONNAIRE: pd.DataFrame(asked).reset_index(drop=True),
        BIOMARKERS: pd.DataFrame(tested).reset_index(drop=True),
    }


def cumulative(*sources: Pools) -> dict[str, pd.DataFrame]:
    """Each pool with those before it. One that adds nothing is left out."""
    pools, so_far = {}, []
    for name in (QUESTIONNAIRE, MEASUREMENTS, BIOMARKERS):
        added = pd.concat([source[name] for source in sources if name in source], axis=1)
        added = added.loc[:, added.nunique() > 1]
        # Everyone has a height, for their BMI, and that alone is no examination.
        if set(added.columns) - {inputs.HEIGHT.label}:
            so_far.append(added)
            pools[name] = pd.concat(so_far, axis=1)
    return pools
