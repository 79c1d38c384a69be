"""People diagnosed as adults, their type, and the paper's 13 variables."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from scoring import inputs
from scoring.derived import yes_no
from scoring.kinds import Mask
from scoring.lab.cohort import OUTCOME_COLUMN, CohortFile
from scoring.lab.nhanes.participants import read_for, read_participants, to_people
from scoring.lab.studies.frames import Need, read_frame, require_cases
from scoring.lab.studies.treatment import treated_as_type1
from scoring.published.at_diagnosis import at_diagnosis

BMI, ONSET, HBA1C = "BMI", "Age of onset", "HbA1c"
UNITS = {
    ONSET: "years",
    BMI: "kg/m²",
    HBA1C: "%",
    "Waist": "cm",
    "Systolic pressure": "mmHg",
    "Diastolic pressure": "mmHg",
    **dict.fromkeys(("Triglycerides", "Total cholesterol", "LDL", "HDL"), "mmol/L"),
    **dict.fromkeys(("Fasting glucose", "Glucose after a meal"), "mmol/L"),
}
_LDL, _AFTER_MEAL = "ldl_mmol_l", "postprandial_glucose_mmol_l"


@dataclass(frozen=True)
class Diagnosed:
    variables: pd.DataFrame
    """Unknowns stay NaN, for XGBoost to route. A variable that nobody has is left out."""
    type1: Mask


def _diagnosed(frame: pd.DataFrame) -> Diagnosed:
    frame = frame[(frame["age_at_diagnosis"] >= 18) & frame[OUTCOME_COLUMN].notna()]
    people = to_people(frame)
    weight = at_diagnosis(people, inputs.WEIGHT_AT_DIAGNOSIS, inputs.WEIGHT).values
    hba1c = at_diagnosis(people, inputs.HBA1C_AT_DIAGNOSIS, inputs.HBA1C).values
    variables = pd.DataFrame(
        {
            ONSET: people[inputs.AGE_AT_DIAGNOSIS],
            BMI: people.bmi_at(weight),
            HBA1C: inputs.HBA1C.unit("percent").from_first(hba1c),
            "Waist": people[inputs.WAIST],
            "Triglycerides": people[inputs.TRIGLYCERIDES],
            "Total cholesterol": people[inputs.TOTAL_CHOLESTEROL],
            "LDL": frame[_LDL].to_numpy(),
            "HDL": people[inputs.HDL],
            "Fasting glucose": people[inputs.FASTING_GLUCOSE],
            "Glucose after a meal": frame[_AFTER_MEAL].to_numpy(),
            "Systolic pressure": people[inputs.SBP],
            "Diastolic pressure": people[inputs.DBP],
            "Sex": people[inputs.SEX],
        }
    )
    rows = ~people.yes(inputs.PREGNANT) & variables[[BMI, HBA1C]].notna().any(axis=1).to_numpy()
    type1 = frame[OUTCOME_COLUMN].to_numpy(bool)[rows]
    require_cases(type1, "type 1 diabetes", "those diagnosed at 18 or over")
    present = variables[rows].dropna(axis=1, how="all").columns
    return Diagnosed(variables.loc[rows, present.union([BMI, HBA1C], sort=False)], type1)


def from_nhanes(folder: Path) -> Diagnosed:
    frame = read_participants(folder)
    frame = frame[to_people(frame).among(inputs.DIABETES, "type2")]
    ldl = read_for(folder, frame.index, "TRIGLY")["LBDLDL"].to_numpy(float)
    frame[OUTCOME_COLUMN] = treated_as_type1(folder, frame)
    frame[_LDL] = inputs.TOTAL_CHOLESTEROL.unit("mg_dl").to_first(ldl)
    frame[_AFTER_MEAL] = np.nan
    return _diagnosed(frame)


def from_file(file: CohortFile) -> Diagnosed:
    needs: list[Need] = [
        inputs.AGE_AT_DIAGNOSIS,
        inputs.HEIGHT,
        (inputs.WEIGHT_AT_DIAGNOSIS, inputs.WEIGHT),
        (inputs.HBA1C_AT_DIAGNOSIS, inputs.HBA1C),
        (OUTCOME_COLUMN, inputs.DIABETES),
    ]
    frame = read_frame(file, needs, [OUTCOME_COLUMN], [_LDL, _AFTER_MEAL])
    people = to_people(frame)
    recorded = yes_no(
        people.among(inputs.DIABETES, "type1"), people.among(inputs.DIABETES, "type2")
    )
    frame[OUTCOME_COLUMN] = frame[OUTCOME_COLUMN].fillna(pd.Series(recorded))
    return _diagnosed(frame)
