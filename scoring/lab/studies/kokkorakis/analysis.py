"""Fit on one group, white as in the paper if there is one, and test in every other."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.stats import rankdata
from tqdm import tqdm

from scoring.kinds import Floats, Mask
from scoring.lab.metrics.discrimination import auc
from scoring.lab.metrics.interval import Interval
from scoring.lab.metrics.reclassification import Reclassification, net_reclassification
from scoring.lab.metrics.thresholds import threshold_for_sensitivity, youden_threshold
from scoring.lab.studies.folds import Rows, out_of_fold
from scoring.lab.studies.kokkorakis.cohort import Sample, Samples
from scoring.lab.studies.kokkorakis.features import QUESTIONNAIRE
from scoring.lab.studies.kokkorakis.selection import FEATURES, fit, predict, select_features
from scoring.lab.studies.point_scores import points
from scoring.lab.studies.study import Options

TOOLS = ("FINDRISC", "AUSDRISK")


@dataclass(frozen=True)
class Group:
    """One ethnic group, with predictions that were made without its own outcomes."""

    outcome: Mask
    years: Floats
    scores: dict[str, Floats]
    """By pool or tool."""
    selected: dict[str, Mask]
    """By pool."""
    reclassification: dict[tuple[str, str], Reclassification]
    """By pool and tool."""

    def strata(self, pool: str) -> dict[str, Mask]:
        """Three bands of risk, each with a third of the cases."""
        risk = self.scores[pool]
        high, medium = (threshold_for_sensitivity(self.outcome, risk, n / 3) for n in (1, 2))
        bands = {"High": risk >= high, "Medium": (risk >= medium) & (risk < high)}
        return bands | {"Low": risk < medium}


@dataclass(frozen=True)
class Task:
    coefficients: dict[str, pd.Series]
    """For each pool, in order of selection, per standard deviation."""
    auc_by_size: list[Interval]
    """In the group fitted on, with the first 1, 2, 3... features of the questionnaire."""
    groups: dict[str, Group]


Findings = dict[str, Task]


def _cross_validated(pool: pd.DataFrame, outcome: Mask, options: Options) -> Floats:
    """A column of risks for each number of features. Selection is repeated inside each fold."""

    def risks(train: Rows, test: Rows) -> Floats:
        training, label = pool.iloc[train], outcome[train]
        chosen = select_features(training, label)
        models = (fit(training[chosen[:size]], label) for size in range(1, FEATURES + 1))
        return np.column_stack([predict(model, pool.iloc[test]) for model in models])

    return out_of_fold(risks, outcome, options.folds, options.seed)


def _over_youden(outcome: Mask, risk: Floats, options: Options) -> Mask:
    def over(train: Rows, test: Rows) -> Mask:
        return risk[test] >= youden_threshold(outcome[train], risk[train])

    return out_of_fold(over, outcome, options.folds, options.seed).astype(bool)


def _highest(score: Floats, size: int, seed: int) -> Mask:
    """Exactly this many people, drawing lots among those with the same whole points."""
    lots = np.random.default_rng(seed).uniform(size=len(score))
    return rankdata(-(score + lots), method="ordinal") <= size


def _group(sample: Sample, rows: Mask, everyones: dict[str, Floats], options: Options) -> Group:
    outcome = sample.outcome[rows]
    scores = {name: score[rows] for name, score in everyones.items()}
    selected = {pool: _over_youden(outcome, scores[pool], options) for pool in sample.pools}
    reclassification = {
        (pool, tool): net_reclassification(
            outcome, _highest(scores[tool], int(chosen.sum()), options.seed), chosen
        )
        for pool, chosen in selected.items()
        for tool in TOOLS
    }
    return Group(outcome, sample.years[rows], scores, selected, reclassification)


def _task(name: str, sample: Sample, options: Options) -> Task:
    own = next(iter(sample.groups.values()))
    outcome, coefficients, scores, by_size = sample.outcome[own], {}, {}, {}
    for label, pool in tqdm(sample.pools.items(), name):
        chosen = select_features(pool[own], outcome)
        model = fit(pool.loc[own, chosen], outcome)
        coefficients[label] = pd.Series(model[-1].coef_[0], chosen)
        by_size[label] = _cross_validated(pool[own], outcome, options)
        scores[label] = predict(model, pool)
        scores[label][own] = by_size[label][:, -1]
    scores |= {tool: points(tool, sample.people) for tool in TOOLS}
    groups = {group: _group(sample, rows, scores, options) for group, rows in sample.groups.items()}
    return Task(coefficients, [auc(outcome, risk) for risk in by_size[QUESTIONNAIRE].T], groups)


def analyse(samples: Samples, options: Options) -> Findings:
    return {name: _task(name, sample, options) for name, sample in samples.items()}
