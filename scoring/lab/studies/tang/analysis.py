"""An 80/20 split. Ranking, cut-offs and cross-validation see only the training part."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.stats import linregress
from tqdm import tqdm
from xgboost import DMatrix, XGBClassifier

from scoring.kinds import Floats, Mask
from scoring.lab.metrics.calibration import Calibration, RiskGroup, calibration, calibration_curve
from scoring.lab.metrics.discrimination import auc
from scoring.lab.metrics.interval import Interval
from scoring.lab.metrics.thresholds import Accuracy, accuracy, youden_threshold
from scoring.lab.studies.folds import Rows, held_out, out_of_fold
from scoring.lab.studies.study import Options
from scoring.lab.studies.tang.cohort import BMI, HBA1C, ONSET, Diagnosed

EVERYTHING, NOTHING_MORE = "All variables", "BMI and age of onset"


@dataclass(frozen=True)
class Candidate:
    auc: Interval
    cross_validated_auc: float
    cut_off: float
    accuracy: Accuracy
    risk: Floats


@dataclass(frozen=True)
class Findings:
    cohort: Diagnosed
    test: Mask
    gain: pd.Series
    shap: pd.DataFrame
    """Each variable's part in each tested person's log odds of type 1."""
    candidates: dict[str, Candidate]
    """By the variable added to BMI and age of onset."""
    curve: list[RiskGroup]
    curve_line: tuple[Interval, Interval]
    """The intercept and slope of a straight line through the curve, as the paper reports them."""
    calibration: Calibration


def _fit(variables: pd.DataFrame, type1: Mask, options: Options) -> XGBClassifier:
    trees, rate = (25, 0.2) if options.quick else (100, 0.05)
    model = XGBClassifier(
        n_estimators=trees, learning_rate=rate, max_depth=3, importance_type="gain", n_jobs=1
    )
    return model.fit(variables, type1)


def _candidate(variables: pd.DataFrame, type1: Mask, test: Mask, options: Options) -> Candidate:
    training, label = variables[~test], type1[~test]

    def predict(fit_on: Rows, rest: Rows) -> Floats:
        model = _fit(training.iloc[fit_on], label[fit_on], options)
        return model.predict_proba(training.iloc[rest])[:, 1]

    unseen = out_of_fold(predict, label, min(5, options.folds), options.seed)
    cut_off = youden_threshold(label, unseen)
    risk = _fit(training, label, options).predict_proba(variables[test])[:, 1].astype(float)
    found = accuracy(type1[test], risk >= cut_off)
    return Candidate(auc(type1[test], risk), auc(label, unseen).value, cut_off, found, risk)


def _line_through(curve: list[RiskGroup]) -> tuple[Interval, Interval]:
    if len(curve) < 3:
        return Interval.normal(np.nan, np.nan), Interval.normal(np.nan, np.nan)
    line = linregress([g.predicted for g in curve], [g.observed.value for g in curve])
    intercept = Interval.normal(line.intercept, line.intercept_stderr)
    return intercept, Interval.normal(line.slope, line.stderr)


def analyse(cohort: Diagnosed, options: Options) -> Findings:
    variables, type1 = cohort.variables, cohort.type1
    test = held_out(type1, 0.2, options.seed)
    names = list(variables.columns)
    subsets = {EVERYTHING: names, NOTHING_MORE: [BMI, ONSET]} | {
        name: [BMI, ONSET, name] for name in names if name not in {BMI, ONSET}
    }
    candidates = {
        name: _candidate(variables[subset], type1, test, options)
        for name, subset in tqdm(subsets.items(), "Sets of variables")
    }
    full = _fit(variables[~test], type1[~test], options)
    # The last column is the baseline that every person shares.
    shap = full.get_booster().predict(DMatrix(variables[test]), pred_contribs=True)[:, :-1]
    final = candidates[HBA1C].risk
    curve = calibration_curve(type1[test], final)
    return Findings(
        cohort=cohort,
        test=test,
        gain=pd.Series(full.feature_importances_, names).sort_values(ascending=False),
        shap=pd.DataFrame(shap, columns=names),
        candidates=candidates,
        curve=curve,
        curve_line=_line_through(curve),
        calibration=calibration(type1[test], final),
    )
