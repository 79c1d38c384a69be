"""NHANES's codes as answers: 1 for yes, 0 for no, a code's position, or NaN."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from scoring.kinds import Choice

KG_PER_POUND = 0.45359237


def yes_or_no(yes: pd.Series, no: pd.Series) -> pd.Series:
    return pd.Series(np.select([yes, no], [1.0, 0.0], np.nan), index=yes.index)


def answer(question: pd.Series, *gates: pd.Series) -> pd.Series:
    """1 is yes and 2 is no. A no to a gate skips the question, and so answers it."""
    return yes_or_no(question == 1, pd.concat([question, *gates], axis=1).eq(2).any(axis=1))


def any_answer(questions: pd.DataFrame) -> pd.Series:
    return yes_or_no(questions.eq(1).any(axis=1), questions.eq(2).all(axis=1))


def coded(question: pd.Series, item: Choice, codes: Mapping[int, str]) -> pd.Series:
    return question.map({theirs: item.position(ours) for theirs, ours in codes.items()})


def amount(question: pd.Series, below: float) -> pd.Series:
    """A number, leaving out the codes for "refused" and "don't know" that lie above it."""
    return question.where(question < below)


def recalled_kg(pounds: pd.Series) -> pd.Series:
    return amount(pounds, below=7777) * KG_PER_POUND


def first_known(table: pd.DataFrame, *variables: str) -> pd.Series:
    """One variable that changed its name between cycles."""
    return table[list(variables)].bfill(axis=1).iloc[:, 0]
