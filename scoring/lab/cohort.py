"""People whose outcome is known, from NHANES or from a deployer's own file."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from scoring import inputs, populations
from scoring.batch import read_people
from scoring.kinds import Floats, Mask
from scoring.lab.nhanes.decade import read_decade
from scoring.lab.nhanes.participants import read_participants, to_people
from scoring.people import People

OUTCOME_COLUMN = "outcome"
_HBA1C_LIMITS = {
    "undiagnosed_diabetes": {"mmol_mol": 48, "percent": 6.5},
    "raised_blood_sugar": {"mmol_mol": 42, "percent": 6.0},
}
_FIRST_CYCLE_ASKED_ABOUT_GLUCOSE = 2005


class CohortError(ValueError):
    """A cohort cannot serve its purpose. The message is for the person who supplied it."""


@dataclass(frozen=True)
class Cohort:
    people: People
    outcome: Floats
    """1 for a case, and otherwise 0."""
    period: Floats
    """The NHANES cycle. A deployer's file is one period."""

    def __len__(self) -> int:
        return len(self.people)

    @property
    def cases(self) -> int:
        return int(self.outcome.sum())

    def take(self, rows: Mask) -> "Cohort":
        return Cohort(self.people.take(rows), self.outcome[rows], self.period[rows])


Cohorts = dict[str, Cohort]
"""A cohort for each model that it can fit or judge, by the model's name."""


def _to_be_screened(cohort: Cohort) -> Cohort:
    """Those whom a screening model describes, with the blood results that it predicts hidden."""
    people = cohort.people.replace(
        dict.fromkeys((inputs.HBA1C, inputs.FASTING_GLUCOSE, inputs.RECENT_TEST), np.nan)
    )
    excluded = np.any([rule.applies(people) for rule in populations.SCREENING], axis=0)
    usable = ~np.isnan(people[inputs.AGE] + people.bmi + cohort.outcome)
    return replace(cohort, people=people).take(usable & ~excluded)


def _by_hba1c(people: People, period: Floats) -> Cohorts:
    tested = people.known(inputs.HBA1C)
    return {
        name: _to_be_screened(
            Cohort(people, np.where(tested, people.at_least(inputs.HBA1C, **limit), np.nan), period)
        )
        for name, limit in _HBA1C_LIMITS.items()
    }


def nhanes_cohorts(folder: Path) -> Cohorts:
    today, then = read_participants(folder), read_decade(folder)
    # Earlier cycles record a few yeses and no noes, which would bias a fit.
    today.loc[today["cycle"] < _FIRST_CYCLE_ASKED_ABOUT_GLUCOSE, "high_glucose_ever"] = np.nan
    # The ten-year model gives no figure after a raised glucose.
    then = then[then["gestational_diabetes"] != 1]
    followed = Cohort(
        to_people(then), then["diagnosed_since"].to_numpy(float), then["cycle"].to_numpy(float)
    )
    return {**_by_hba1c(to_people(today), today["cycle"].to_numpy(float)), "diabetes_10y": followed}


def file_cohorts(path: Path, outcome_of: str = "undiagnosed_diabetes") -> Cohorts:
    """A file in the columns of `score`, with HbA1c or a yes/no `outcome` for the named model."""
    people, extra = read_people(path, extra=(OUTCOME_COLUMN,))
    period = np.zeros(len(people))
    outcome = extra.get(OUTCOME_COLUMN, np.full(len(people), np.nan))
    given = outcome[~np.isnan(outcome)]
    if not np.isin(given, (0, 1)).all():
        raise CohortError(f"{path}: `{OUTCOME_COLUMN}` must be yes or no, or 1 or 0.")
    if given.size:
        return {outcome_of: _to_be_screened(Cohort(people, outcome, period))}
    if people.known(inputs.HBA1C).any():
        return _by_hba1c(people, period)
    raise CohortError(
        f"{path} has no outcome. Add a yes/no column `{OUTCOME_COLUMN}`, "
        f"or one of {' and '.join(inputs.HBA1C.columns)}."
    )
