"""A study's people as a data frame: inputs as `People` holds them, and its own columns beside."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from scoring.batch import read_people
from scoring.kinds import Input
from scoring.lab.cohort import CohortError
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
    path: Path, needs: Sequence[Need], flags: Sequence[str], numbers: Sequence[str] = ()
) -> pd.DataFrame:
    """A file in the columns of `score`, with further yes-or-no and numeric columns, maybe empty."""
    people, extra = read_people(path, extra=(*flags, *numbers))
    absent = dict.fromkeys((*flags, *numbers), np.nan)
    frame = pd.DataFrame({**absent, **people.columns, **extra}, index=range(len(people)))
    lacking = [
        " or ".join(map(_named, _choices(need)))
        for need in needs
        if not any(_filled(frame, item) for item in _choices(need))
    ]
    if lacking:
        listed = "".join(f"\n  {columns}" for columns in lacking)
        raise CohortError(f"This study needs columns that are absent or empty in {path}:{listed}")
    for flag in flags:
        if not frame[flag].dropna().isin([0, 1]).all():
            raise CohortError(f"{flag} must be yes or no, or 1 or 0, in {path}.")
    for number in numbers:
        if (frame[number] < 0).any():
            raise CohortError(f"{number} must not be negative in {path}.")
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
