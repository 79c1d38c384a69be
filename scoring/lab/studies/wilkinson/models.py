"""The sets of predictors and the learners that the paper compares."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import SplineTransformer, StandardScaler
from sklearn.svm import LinearSVC

from scoring import inputs
from scoring.catalogue import MODELS
from scoring.lab.studies.point_scores import points
from scoring.lab.studies.study import Options
from scoring.people import People
from scoring.published import metabolic

MAIN, BINARY = "Main effects", "ATP III binary traits"
BY_SEX_AND_RACE, WAIST_FOR_BMI = "Each trait by sex and race", "Waist in place of BMI"
FRAMINGHAM, ADA = "Framingham", "ADA"
GLUCOSE, MALE, WHITE = "Glucose, mg/dL", "Male", "White"
BMI, HDL, TRIGLYCERIDES = "BMI, kg/m²", "HDL, mg/dL", "Triglycerides, mg/dL"
SBP, DBP, AGE = "Systolic, mmHg", "Diastolic, mmHg", "Age, years"
TRAITS = (GLUCOSE, BMI, HDL, TRIGLYCERIDES, SBP, DBP, AGE)
_MOST_PEOPLE_IN_A_TREE = 10_000


def _main_effects(people: People) -> pd.DataFrame:
    return pd.DataFrame(
        {
            GLUCOSE: people.in_unit(inputs.FASTING_GLUCOSE, "mg_dl"),
            BMI: people.bmi,
            HDL: people.in_unit(inputs.HDL, "mg_dl"),
            TRIGLYCERIDES: people.in_unit(inputs.TRIGLYCERIDES, "mg_dl"),
            SBP: people[inputs.SBP],
            DBP: people[inputs.DBP],
            AGE: people[inputs.AGE],
            MALE: people.among(inputs.SEX, "male"),
            WHITE: people.among(inputs.ETHNICITY, "white"),
        },
        dtype=float,
    )


def _interacting(effects: pd.DataFrame, pairs: list[tuple[str, str]]) -> pd.DataFrame:
    # Centring keeps a product from restating its two parts.
    centred = effects - effects.mean()
    return effects.assign(**{f"{a} × {b}": centred[a] * centred[b] for a, b in pairs})


def predictor_sets(people: People) -> dict[str, pd.DataFrame]:
    main = _main_effects(people)
    with_waist = main.assign(waist=people[inputs.WAIST])
    named = [(MALE, WHITE), (SBP, DBP), (HDL, TRIGLYCERIDES)]
    named += [(BMI, other) for other in ("waist", HDL, TRIGLYCERIDES)]
    by_group = [(trait, group) for trait in TRAITS for group in (MALE, WHITE)]
    limits = (
        *(metabolic.large_waist, metabolic.raised_pressure, metabolic.low_hdl),
        *(metabolic.raised_triglycerides, metabolic.raised_fasting_glucose),
    )
    # The paper's cohort had neither family history nor activity.
    unasked = people.replace(
        {inputs.PARENT_DIABETES: 0, inputs.FAMILY_DIABETES: 0, inputs.ACTIVE: 1}
    )
    return {
        MAIN: main,
        "The six named interactions": _interacting(with_waist, named),
        BY_SEX_AND_RACE: _interacting(main, [(MALE, WHITE), *by_group]),
        WAIST_FOR_BMI: with_waist.drop(columns=BMI),
        "Mean arterial pressure": main.drop(columns=[SBP, DBP]).assign(
            pressure=(main[SBP] + 2 * main[DBP]) / 3
        ),
        BINARY: main[[AGE, MALE, WHITE]].assign(**{f.__name__: f(people) for f in limits}),
        FRAMINGHAM: pd.DataFrame(np.log(MODELS["framingham"].compute(unasked).value)),
        ADA: pd.DataFrame(points(ADA, unasked)),
    }


def rival_learners(options: Options, size: int) -> dict[str, Any]:
    """Each tunes itself, if at all, by cross-validation within what it is fitted on."""

    def penalised(learner: LogisticRegression) -> GridSearchCV:
        strengths = [0.1] if options.quick else np.logspace(-2, 1, 7)
        return GridSearchCV(learner, {"C": strengths}, scoring="neg_log_loss", cv=3)

    seed = options.seed
    lasso = LogisticRegression(l1_ratio=1, solver="saga", max_iter=1000, random_state=seed)
    splines = SplineTransformer(n_knots=4, extrapolation="linear")
    trees = 30 if options.quick else 300
    return {
        "Lasso": make_pipeline(StandardScaler(), penalised(lasso)),
        "Additive model": make_pipeline(
            splines, StandardScaler(), penalised(LogisticRegression(solver="newton-cholesky"))
        ),
        "Random forest": RandomForestClassifier(
            trees,
            min_samples_leaf=10,
            max_samples=min(1.0, _MOST_PEOPLE_IN_A_TREE / size),
            random_state=seed,
        ),
        # An approximate radial kernel, since the exact one grows with the square of the cohort.
        "Support vector machine": make_pipeline(
            StandardScaler(),
            Nystroem(n_components=30 if options.quick else 100, random_state=seed),
            CalibratedClassifierCV(LinearSVC(class_weight="balanced", random_state=seed), cv=3),
        ),
    }
