"""People with type 2 diabetes and no cardiovascular disease, followed until they die."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from scoring import inputs
from scoring.catalogue import MODELS
from scoring.kinds import Floats, Mask
from scoring.lab.cohort import FOLLOW_UP_COLUMN, OUTCOME_COLUMN, CohortError, CohortFile
from scoring.lab.nhanes.participants import read_participants, to_people
from scoring.lab.nhanes.tables import CYCLES, read_mortality
from scoring.lab.studies.frames import enough_cases, read_frame, require_cases
from scoring.lab.studies.treatment import treated_as_type1
from scoring.model import excluded
from scoring.people import People

FATAL_CHD, FATAL_STROKE = "Fatal CHD", "Fatal stroke"
MODEL_NAMES = {FATAL_CHD: "ukpds_fatal_chd", FATAL_STROKE: "ukpds_fatal_stroke"}
HORIZON = 10
IMPUTED = (inputs.SBP, inputs.HBA1C, inputs.TOTAL_CHOLESTEROL, inputs.HDL)
_REQUIRED = (inputs.AGE, inputs.AGE_AT_DIAGNOSIS, inputs.SEX, inputs.SMOKING)
_COLUMNS = {FATAL_CHD: OUTCOME_COLUMN, FATAL_STROKE: "fatal_stroke"}
_HEART_DISEASE, _STROKE = 1, 5
# The linkage for 2015-16 does not separate stroke from other causes.
_CYCLES_WITH_CAUSES = tuple(cycle for cycle in CYCLES if cycle < 2015)


@dataclass(frozen=True)
class Followed:
    people: People
    years: Floats
    deaths: dict[str, Mask]
    """A death from any other cause only ends the follow-up."""


def _followed(frame: pd.DataFrame) -> Followed:
    people = to_people(frame)
    rules = MODELS["ukpds_fatal_chd_recalibrated"].exclusions
    known = np.all([people.known(item) for item in _REQUIRED], axis=0)
    frame = frame[known & ~excluded(people, rules)].dropna(
        subset=[FOLLOW_UP_COLUMN, OUTCOME_COLUMN]
    )
    deaths = {name: frame[column].to_numpy() == 1 for name, column in _COLUMNS.items()}
    require_cases(
        deaths[FATAL_CHD],
        "fatal coronary heart disease",
        "those with type 2 diabetes diagnosed at 35 to 84 and no cardiovascular disease",
    )
    if frame[FOLLOW_UP_COLUMN].max() < HORIZON:
        raise CohortError(
            f"Nobody's {FOLLOW_UP_COLUMN} reaches {HORIZON}, so no ten-year risk is seen."
        )
    people = to_people(frame)
    # The paper presumed both where nothing was recorded.
    presumed = {inputs.ETHNICITY: inputs.ETHNICITY.position("white"), inputs.ATRIAL_FIBRILLATION: 0}
    return Followed(
        people.replace({i: np.nan_to_num(people[i], nan=value) for i, value in presumed.items()}),
        frame[FOLLOW_UP_COLUMN].to_numpy(float),
        {name: died for name, died in deaths.items() if enough_cases(died)},
    )


def from_nhanes(folder: Path) -> Followed:
    frame = read_participants(folder).join(read_mortality(folder, _CYCLES_WITH_CAUSES), how="inner")
    frame = frame[frame["diabetes"].notna() & (treated_as_type1(folder, frame) != 1)]
    return _followed(
        frame.assign(
            follow_up_years=frame["months"] / 12,
            outcome=frame["cause"] == _HEART_DISEASE,
            fatal_stroke=frame["cause"] == _STROKE,
        )
    )


def from_file(file: CohortFile) -> Followed:
    needs = (*_REQUIRED, *IMPUTED, OUTCOME_COLUMN, FOLLOW_UP_COLUMN)
    return _followed(read_frame(file, needs, list(_COLUMNS.values()), [FOLLOW_UP_COLUMN]))
