"""A study's people as a data frame: inputs as `People` holds them, and its own columns beside."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from scoring import inputs
from scoring.kinds import Input
from scoring.lab.cohort import CohortError, CohortFile
from scoring.lab.nhanes.participants import to_people

FEWEST_CASES = 30

Need = Input | str | tuple[Input | str, ...]
"""An input, another column, or several of which any will do."""


def _choices(need: Need) -> tuple[Input | str, ...]:
    return need if isinstance(need, tuple) else (need,)


def _filled(frame: pd.DataFrame, item: Input | str) -> bool:
    known = frame[item].notna() if isinstance(item, str) else to_people(frame).known(item)
    return bool(known.any())


def _named(item: Input | str) -> str:
    return item if isinstance(item, str) else " or ".join(item.columns)


def read_frame(
    file: CohortFile, needs: Sequence[Need], flags: Sequence[str], numbers: Sequence[str] = ()
) -> pd.DataFrame:
    """A file in the columns of `score`, with further yes-or-no and numeric columns, maybe empty."""
    people, extra = file.read((*flags, *numbers))
    absent = dict.fromkeys((*flags, *numbers), np.nan)
    # The studies read these columns directly, so a date of birth or a BMI must fill them.
    implied = {item.name: people[item] for item in (inputs.AGE, inputs.HEIGHT, inputs.WEIGHT)}
    columns = {**absent, **people.columns, **implied, **extra}
    frame = pd.DataFrame(columns, index=range(len(people)))
    lacking = [
        " or ".join(map(_named, _choices(need)))
        for need in needs
        if not any(_filled(frame, item) for item in _choices(need))
    ]
    if lacking:
        listed = "".join(f"\n  {columns}" for columns in lacking)
        raise CohortError(f"This study needs columns that are absent or empty in {file}:{listed}")
    for flag in flags:
        if not frame[flag].dropna().isin([0, 1]).all():
            raise CohortError(f"{flag} must be yes or no, or 1 or 0, in {file}.")
    for number in numbers:
        if (frame[number] < 0).any():
            raise CohortError(f"{number} must not be negative in {file}.")
    return frame


def enough_cases(outcome: ArrayLike, fewest: int = FEWEST_CASES) -> bool:
    case = np.asarray(outcome, bool)
    return bool(min(case.sum(), (~case).sum()) >= fewest)


def require_cases(outcome: ArrayLike, what: str, among: str) -> None:
    if not enough_cases(outcome):
        raise CohortError(
            f"This study needs at least {FEWEST_CASES} people with {what} and as many without, "
            f"among {among}. It found {np.count_nonzero(outcome):,} with it, "
            f"out of {np.size(outcome):,}."
        )
