"""People whose outcome is known, from NHANES or from a deployer's own file."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from scoring import inputs
from scoring.batch import UnreadableFileError, read_people
from scoring.batch.options import ReadOptions
from scoring.batch.table import Table
from scoring.fitted.models import DIABETES_10Y, RAISED_BLOOD_SUGAR, UNDIAGNOSED_DIABETES
from scoring.kinds import Floats, Mask
from scoring.lab.nhanes.decade import read_decade
from scoring.lab.nhanes.participants import read_for_screening, to_people
from scoring.model import Model, excluded
from scoring.people import People
from scoring.populations import DIABETES_HBA1C, RAISED_HBA1C

OUTCOME_COLUMN, FOLLOW_UP_COLUMN = "outcome", "follow_up_years"
_HBA1C_OUTCOMES = {
    UNDIAGNOSED_DIABETES: DIABETES_HBA1C.reached,
    RAISED_BLOOD_SUGAR: RAISED_HBA1C.reached,
}


class CohortError(ValueError):
    """A cohort cannot serve its purpose. The message is for the person who supplied it."""


@dataclass(frozen=True)
class CohortFile:
    """A deployer's own file, and how to read it."""

    path: Path
    options: ReadOptions = field(default_factory=ReadOptions)
    notify: Callable[[Table], object] = lambda table: None

    def __str__(self) -> str:
        return str(self.path)

    def read(self, extra: Collection[str]) -> tuple[People, dict[str, Floats]]:
        try:
            return read_people(self.path, extra, self.options, self.notify)
        except UnreadableFileError as error:
            raise CohortError(error) from error


@dataclass(frozen=True)
class Cohort:
    people: People
    outcome: Floats
    """1 for a case, and otherwise 0."""
    period: Floats
    """The NHANES cycle. A deployer's file is one period."""
    years: Floats | None = None
    """To the outcome, or to the end of follow-up without it."""

    def __len__(self) -> int:
        return len(self.people)

    @property
    def cases(self) -> int:
        return int(self.outcome.sum())

    def require(self, fewest: int, purpose: str) -> None:
        if min(self.cases, len(self) - self.cases) < fewest:
            raise CohortError(
                f"To {purpose}, a cohort needs {fewest} people with the outcome and {fewest} "
                f"without. This has {self.cases} and {len(self) - self.cases}, counting adults who "
                "have an age, height and weight, and neither diagnosed diabetes nor a pregnancy."
            )

    def require_follow_up(self, horizon: float) -> None:
        years = np.asarray(self.years)
        if min((years >= horizon).sum(), self.outcome[years <= horizon].sum()) < 10:
            raise CohortError(
                f"This needs 10 people followed for {horizon:g} years, and 10 cases by then. "
                "`evaluate --years N` judges a shorter time."
            )

    def take(self, rows: Mask) -> "Cohort":
        years = None if self.years is None else self.years[rows]
        return Cohort(self.people.take(rows), self.outcome[rows], self.period[rows], years)

    def latest(self, periods: int) -> "Cohort":
        return self.take(np.isin(self.period, np.unique(self.period)[-periods:]))


Cohorts = dict[str, Cohort]
"""A cohort for each model that it can fit or judge, by the model's name."""


def described_by(model: Model, cohort: Cohort) -> Cohort:
    """Those to whom the answers give a figure. HbA1c is hidden, and a glucose excludes nobody."""
    people = cohort.people.replace(dict.fromkeys((inputs.HBA1C, inputs.RECENT_TEST), np.nan))
    left_out = excluded(
        people.replace(dict.fromkeys(inputs.GLUCOSE_TESTS, np.nan)), model.exclusions
    )
    usable = ~np.isnan(people[inputs.AGE] + people.bmi + cohort.outcome)
    return replace(cohort, people=people).take(usable & ~left_out)


def by_hba1c(people: People, period: Floats) -> Cohorts:
    """The screening models' cohorts, without anyone whose HbA1c is unknown."""
    tested = people.known(inputs.HBA1C)
    return {
        model.name: described_by(
            model, Cohort(people, np.where(tested, over(people), np.nan), period)
        )
        for model, over in _HBA1C_OUTCOMES.items()
    }


def nhanes_cohorts(folder: Path) -> Cohorts:
    try:
        today, then = read_for_screening(folder), read_decade(folder)
    except FileNotFoundError as error:
        raise CohortError(
            f"{error.filename} is missing. `fit --nhanes {folder} --download` fetches the tables."
        ) from error
    followed = Cohort(
        to_people(then), then["diagnosed_since"].to_numpy(float), then["cycle"].to_numpy(float)
    )
    screened = by_hba1c(to_people(today), today["cycle"].to_numpy(float))
    return {**screened, DIABETES_10Y.name: described_by(DIABETES_10Y, followed)}


def file_cohorts(file: CohortFile, outcome_of: Model = UNDIAGNOSED_DIABETES) -> Cohorts:
    """A file in the columns of `score`, with HbA1c or a yes/no `outcome` for the named model."""
    people, extra = file.read([OUTCOME_COLUMN, FOLLOW_UP_COLUMN])
    period = np.zeros(len(people))
    outcome = extra.get(OUTCOME_COLUMN, np.full(len(people), np.nan))
    given = outcome[~np.isnan(outcome)]
    if not np.isin(given, (0, 1)).all():
        raise CohortError(f"{file}: `{OUTCOME_COLUMN}` must be yes or no, or 1 or 0.")
    if given.size:
        years = extra.get(FOLLOW_UP_COLUMN)
        if years is not None and not outcome_of.horizon_years:
            raise CohortError(
                f"{file} has `{FOLLOW_UP_COLUMN}`, but {outcome_of.name} is about today. For a "
                f"later diagnosis, add --model {DIABETES_10Y.name}. Otherwise remove the column."
            )
        if years is not None and not (years[~np.isnan(outcome)] >= 0).all():
            raise CohortError(f"{file}: each outcome needs `{FOLLOW_UP_COLUMN}` of 0 or more.")
        return {outcome_of.name: described_by(outcome_of, Cohort(people, outcome, period, years))}
    if people.known(inputs.HBA1C).any():
        return by_hba1c(people, period)
    raise CohortError(
        f"{file} has no outcome. Add a yes/no column `{OUTCOME_COLUMN}`, "
        f"or one of {' and '.join(inputs.HBA1C.columns)}."
    )
