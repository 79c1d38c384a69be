"""Those whom `cmds` describes: Black and white adults of 45 to 92 without diabetes.

A cohort with neither group is studied whole, and `cmds` scores it without its term for being white.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from scoring import inputs
from scoring.catalogue import MODELS
from scoring.kinds import Floats, Mask
from scoring.lab.cohort import OUTCOME_COLUMN, CohortFile
from scoring.lab.nhanes.answers import yes_or_no
from scoring.lab.nhanes.participants import read_participants, to_people
from scoring.lab.nhanes.tables import CYCLES, read_table
from scoring.lab.studies.folds import held_out
from scoring.lab.studies.frames import Need, read_frame, require_cases
from scoring.lab.studies.treatment import untreated
from scoring.people import People

_TOLERANCE_TEST_CYCLES = tuple(cycle for cycle in CYCLES if cycle >= 2005)
_FIRST_VALIDATION_CYCLE = 2013


@dataclass(frozen=True)
class Adults:
    people: People
    outcome: Mask
    cmds: Floats
    validation: Mask
    """Kept out of every fit."""


def _complete(frame: pd.DataFrame) -> pd.DataFrame:
    people = to_people(frame)
    if not people.among(inputs.ETHNICITY, "white", *inputs.BLACK_GROUPS).any():
        people = people.replace({inputs.ETHNICITY: inputs.ETHNICITY.position("black")})
    frame = frame.assign(cmds=MODELS["cmds"].score(people).value)
    return frame[people.known(inputs.WAIST)].dropna(subset=["cmds", OUTCOME_COLUMN])


def _adults(frame: pd.DataFrame, validation: Mask) -> Adults:
    outcome = frame[OUTCOME_COLUMN].to_numpy(bool)
    return Adults(to_people(frame), outcome, frame["cmds"].to_numpy(), validation)


def from_nhanes(folder: Path) -> Adults:
    frame = untreated(folder, read_participants(folder))
    two_hour = read_table(folder, "OGTT", _TOLERANCE_TEST_CYCLES)["LBXGLT"].reindex(frame.index)
    hba1c = frame["hba1c_percent"]
    found = yes_or_no((two_hour >= 200) | (hba1c >= 6.5), hba1c.notna())
    # HbA1c is now the outcome, so it must not exclude anyone.
    frame = frame.assign(outcome=found.where(two_hour.notna()), hba1c_percent=np.nan)
    frame = _complete(frame)
    return _adults(frame, frame["cycle"].to_numpy() >= _FIRST_VALIDATION_CYCLE)


def from_file(file: CohortFile) -> Adults:
    needs: list[Need] = [*MODELS["cmds"].needs, inputs.WAIST, OUTCOME_COLUMN]
    frame = _complete(read_frame(file, needs, [OUTCOME_COLUMN]))
    require_cases(
        frame[OUTCOME_COLUMN],
        "the outcome",
        "Black and white adults aged 45 to 92 with every predictor and no diabetes at the start",
    )
    # The seed is fixed so that trying other seeds cannot move people into the validation part.
    return _adults(frame, held_out(frame[OUTCOME_COLUMN], 1 / 3, seed=0))
