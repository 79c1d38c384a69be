"""Every model is cross-validated in the development part, then tested in the validation part."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from tqdm import tqdm

from scoring.kinds import Floats
from scoring.lab.studies.folds import Rows, out_of_fold
from scoring.lab.studies.study import Options
from scoring.lab.studies.wilkinson.bayesian import CauchyLogistic
from scoring.lab.studies.wilkinson.cohort import Adults
from scoring.lab.studies.wilkinson.models import MAIN, predictor_sets, rival_learners

_LARGE = 20_000  # from here, more folds would only add time


@dataclass(frozen=True)
class Findings:
    cohort: Adults
    predictors: pd.DataFrame
    model: CauchyLogistic
    """Main effects, fitted on the whole development part."""
    bayesian: dict[str, Floats]
    rivals: dict[str, Floats]
    """Everyone's risk from each model, never from a fit that saw them."""


def _unseen_risk(
    learner: Any, predictors: pd.DataFrame, cohort: Adults, options: Options
) -> Floats:
    values, development = predictors.to_numpy(float), np.flatnonzero(~cohort.validation)

    def predict(train: Rows, test: Rows) -> Floats:
        fitted = learner.fit(values[train], cohort.outcome[train])
        return np.asarray(fitted.predict_proba(values[test])[:, 1])

    risk = np.empty(len(values))
    risk[cohort.validation] = predict(development, np.flatnonzero(cohort.validation))
    risk[development] = out_of_fold(
        lambda train, test: predict(development[train], development[test]),
        cohort.outcome[development],
        options.folds if len(development) < _LARGE else 3,
        options.seed,
    )
    return risk


def analyse(cohort: Adults, options: Options) -> Findings:
    sets = predictor_sets(cohort.people)
    bayesian = {
        name: _unseen_risk(CauchyLogistic(), predictors, cohort, options)
        for name, predictors in tqdm(sets.items(), "Bayesian models")
    }
    rivals = {
        name: _unseen_risk(learner, sets[MAIN], cohort, options)
        for name, learner in tqdm(
            rival_learners(options, len(cohort.people)).items(), "Rival learners"
        )
    }
    development = ~cohort.validation
    model = CauchyLogistic().fit(sets[MAIN][development], cohort.outcome[development])
    return Findings(cohort, sets[MAIN], model, bayesian, rivals)
