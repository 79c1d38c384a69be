"""Adults with no diagnosis, and the paper's twelve variables."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from scoring import inputs, populations
from scoring.kinds import Input, Mask
from scoring.lab.cohort import OUTCOME_COLUMN, CohortFile
from scoring.lab.nhanes.answers import answer, first_known
from scoring.lab.nhanes.participants import read_for, read_participants, to_people
from scoring.lab.studies.frames import read_frame, require_cases
from scoring.lab.studies.treatment import untreated
from scoring.model import excluded
from scoring.people import People

DIABETES, PREDIABETES = "Diabetes", "Prediabetes"
FULL, MINIMAL = "All variables", "Common variables"

_COMMON = (
    *(inputs.AGE, inputs.SEX, inputs.FAMILY_DIABETES, inputs.HIGH_BLOOD_PRESSURE),
    *(inputs.ACTIVE, inputs.HEIGHT, inputs.WEIGHT, inputs.WAIST),
)
_OTHERS = (
    *(inputs.BP_MEDICINE_EVER, inputs.BP_MEDICINE),
    *(inputs.ETHNICITY, inputs.EDUCATION, inputs.SMOKING),
)
VARIABLES: dict[str, tuple[Input, ...]] = {FULL: (*_COMMON, *_OTHERS), MINIMAL: _COMMON}
_GLUCOSE_LIMITS = {
    DIABETES: {"mg_dl": 126, "mmol_l": 7.0},
    PREDIABETES: {"mg_dl": 100, "mmol_l": 5.6},
}


@dataclass(frozen=True)
class Screened:
    people: People
    outcomes: dict[str, Mask]


def _eligible(frame: pd.DataFrame) -> pd.DataFrame:
    rules = (populations.CHILD, populations.PREGNANT, populations.DIAGNOSED)
    return frame[~excluded(to_people(frame), rules)]


def _by_glucose(frame: pd.DataFrame) -> Screened:
    people = to_people(_eligible(frame))
    people = people.take(people.known(inputs.FASTING_GLUCOSE))
    limits = _GLUCOSE_LIMITS.items()
    return Screened(
        people, {name: people.at_least(inputs.FASTING_GLUCOSE, **limit) for name, limit in limits}
    )


def from_nhanes(folder: Path) -> Screened:
    frame = untreated(folder, read_participants(folder).query("cycle <= 2011"))
    activity = read_for(folder, frame.index, "PAQ")
    other, asian = map(inputs.ETHNICITY.position, ("other", "asian"))
    return _by_glucose(
        frame.assign(
            # The paper counts vigorous activity only; 3 is "unable to".
            active=answer(first_known(activity, "PAQ650", "PAD200").replace(3, 2)),
            ethnicity=frame["ethnicity"].replace(asian, other).fillna(other),
        )
    )


def from_file(file: CohortFile) -> Screened:
    needs = (inputs.AGE, inputs.SEX, inputs.HEIGHT, inputs.WEIGHT)
    frame = read_frame(file, [*needs, (OUTCOME_COLUMN, inputs.FASTING_GLUCOSE)], [OUTCOME_COLUMN])
    if frame[OUTCOME_COLUMN].notna().any():
        frame = _eligible(frame).dropna(subset=OUTCOME_COLUMN)
        cohort = Screened(to_people(frame), {DIABETES: frame[OUTCOME_COLUMN].to_numpy(bool)})
    else:
        cohort = _by_glucose(frame)
    for name, outcome in cohort.outcomes.items():
        require_cases(outcome, name.lower(), "adults who have no diagnosis and are not pregnant")
    return cohort
