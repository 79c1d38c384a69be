"""Who has a diagnosis now (prevalence), and who goes on to get one (incidence)."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

from scoring import inputs, populations
from scoring.kinds import Floats, Mask
from scoring.lab.cohort import FOLLOW_UP_COLUMN, OUTCOME_COLUMN, CohortFile
from scoring.lab.nhanes.decade import YEARS, read_decade
from scoring.lab.nhanes.participants import read_participants, to_people
from scoring.lab.studies.frames import enough_cases, read_frame, require_cases
from scoring.lab.studies.kokkorakis import features
from scoring.model import excluded
from scoring.people import People

PREVALENCE, INCIDENCE, WHITE = "Prevalence", "Incidence", "White"
_GROUPS = {
    WHITE: ("white",),
    "Black": ("black", "black_african"),
    "Caribbean": ("black_caribbean",),
    "Hispanic": ("hispanic",),
    "South Asian": ("south_asian",),
    "East Asian": ("east_asian",),
    "Asian": ("asian",),
    "Other": ("other",),
}
_FEWEST_IN_A_GROUP = 10


@dataclass(frozen=True)
class Sample:
    people: People
    """As the point scores see them."""
    pools: dict[str, pd.DataFrame]
    outcome: Mask
    years: Floats
    """To the diagnosis or the end of follow-up, where known."""

    @property
    def groups(self) -> dict[str, Mask]:
        """The ethnic groups with enough cases to measure anything in, the one fitted on first."""
        members = {name: self.people.among(inputs.ETHNICITY, *c) for name, c in _GROUPS.items()}
        first = WHITE if members[WHITE].any() else max(members, key=lambda n: members[n].sum())
        return {
            name: rows
            for name, rows in ({first: members[first]} | members).items()
            if enough_cases(self.outcome[rows], _FEWEST_IN_A_GROUP)
        }


Samples = dict[str, Sample]


def _measurable(people: People) -> Mask:
    known = people.known(inputs.ETHNICITY) & ~np.isnan(people.bmi)
    return known & ~people.yes(inputs.PREGNANT) & ~populations.CHILD.applies(people)


def _for_prevalence(frame: pd.DataFrame) -> pd.DataFrame:
    people = to_people(frame)
    clear = people.among(inputs.DIABETES, "none") & ~populations.in_diabetes_range(people)
    return frame[_measurable(people) & (clear | people.among(inputs.DIABETES, "type2"))]


def _prevalence(frame: pd.DataFrame, *further: features.Pools) -> Sample:
    # NHANES never asks a diagnosed person this, and in a file it would give the answer away.
    people = to_people(frame).replace({inputs.HIGH_GLUCOSE_EVER: np.nan})
    pools = features.cumulative(features.from_inputs(people), *further)
    return Sample(
        people, pools, people.among(inputs.DIABETES, "type2"), np.full(len(frame), np.nan)
    )


def _with_likely_waist(then: People, today: People) -> People:
    """Nobody recalls their waist, and the point scores would be crippled without one."""

    def build(people: People) -> Floats:
        male = people.among(inputs.SEX, "male")
        return np.column_stack([people.bmi, people[inputs.AGE], male, male * people.bmi])

    today = today.take(~np.isnan(today.bmi + today[inputs.WAIST]))
    line = LinearRegression().fit(build(today), today[inputs.WAIST])
    treated = then[inputs.HIGH_BLOOD_PRESSURE]
    return then.replace({inputs.WAIST: line.predict(build(then)), inputs.BP_MEDICINE: treated})


def from_nhanes(folder: Path) -> Samples:
    today, decade = read_participants(folder), read_decade(folder)
    middle_aged = _for_prevalence(today[today["age"].between(37, 73)])
    decade = decade[_measurable(to_people(decade))]
    then, diagnosed = to_people(decade), decade["diagnosed_since"].to_numpy(bool)
    years = np.where(diagnosed, today["age_at_diagnosis"][decade.index] - decade["age"], YEARS)
    pools = features.cumulative(features.from_inputs(then))
    return {
        PREVALENCE: _prevalence(
            middle_aged, features.further_from_nhanes(folder, middle_aged.index)
        ),
        INCIDENCE: Sample(_with_likely_waist(then, to_people(today)), pools, diagnosed, years),
    }


def _incidence(frame: pd.DataFrame) -> Sample:
    people = to_people(frame)
    at_risk = _measurable(people) & ~excluded(people, populations.SCREENING)
    frame = frame[at_risk].dropna(subset=OUTCOME_COLUMN)
    people = to_people(frame)
    pools = features.cumulative(features.from_inputs(people))
    return Sample(
        people, pools, frame[OUTCOME_COLUMN].to_numpy(bool), frame[FOLLOW_UP_COLUMN].to_numpy()
    )


def from_file(file: CohortFile) -> Samples:
    needs = (inputs.AGE, inputs.SEX, inputs.ETHNICITY, inputs.HEIGHT, inputs.WEIGHT)
    frame = read_frame(
        file, [*needs, (OUTCOME_COLUMN, inputs.DIABETES)], [OUTCOME_COLUMN], [FOLLOW_UP_COLUMN]
    )
    followed, prevalence = frame[OUTCOME_COLUMN].notna().any(), _prevalence(_for_prevalence(frame))
    samples = {}
    if not followed or enough_cases(prevalence.outcome[prevalence.groups.get(WHITE, [])]):
        samples[PREVALENCE] = prevalence
    if followed:
        samples[INCIDENCE] = _incidence(frame)
    for sample in samples.values():
        white = sample.people.among(inputs.ETHNICITY, "white")
        fitted_on = white if white.any() else next(iter(sample.groups.values()), white)
        among = "the white adults that it fits on, or with none, the largest group"
        require_cases(sample.outcome[fitted_on], "type 2 diabetes", among)
    return samples
