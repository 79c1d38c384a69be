"""The paper's selection of features, and the model on them."""

import numpy as np
import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from scoring.kinds import Floats, Mask
from scoring.lab.cohort import CohortError

FEATURES = 10
_WEAKEST_CORRELATION = 0.02
_ALL_EXPLAINED = 1e-6


def select_features(pool: pd.DataFrame, outcome: Mask) -> list[str]:
    """Take the feature most correlated with the outcome, regress it out of the rest, repeat."""
    pool = pool.loc[:, pool.nunique() > 1]
    residuals = (pool - pool.mean()).fillna(0).to_numpy()
    residuals = residuals / np.linalg.norm(residuals, axis=0)
    target = outcome - outcome.mean()
    target /= np.linalg.norm(target)
    candidate = np.abs(target @ residuals) > _WEAKEST_CORRELATION
    if not candidate.any():
        raise CohortError("No feature has a correlation over 0.02 with the outcome.")
    chosen: list[str] = []
    while len(chosen) < FEATURES:
        lengths = np.linalg.norm(residuals, axis=0)
        left = np.flatnonzero(candidate & (lengths > _ALL_EXPLAINED))
        if not left.size:
            break
        best = left[np.argmax(np.abs(target @ residuals[:, left]) / lengths[left])]
        chosen.append(pool.columns[best])
        direction = residuals[:, best] / lengths[best]
        residuals = residuals - np.outer(direction, direction @ residuals)
    return chosen


def fit(features: pd.DataFrame, outcome: Mask) -> Pipeline:
    model = make_pipeline(SimpleImputer(), StandardScaler(), LogisticRegression())
    return model.fit(features, outcome)


def predict(model: Pipeline, pool: pd.DataFrame) -> Floats:
    return np.asarray(model.predict_proba(pool[model.feature_names_in_])[:, 1])
