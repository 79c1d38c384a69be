"""Repeated 50/50 holdouts. Models and thresholds come from one half, figures from the other."""

from dataclasses import asdict, dataclass
from itertools import combinations

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from tqdm import tqdm
from xgboost import XGBClassifier

from scoring import inputs
from scoring.kinds import Choice, Floats, Input, Mask
from scoring.lab.metrics.agreement import kappa
from scoring.lab.metrics.discrimination import auc
from scoring.lab.metrics.interval import Interval
from scoring.lab.metrics.thresholds import accuracy, youden_threshold
from scoring.lab.studies.folds import held_out
from scoring.lab.studies.point_scores import points
from scoring.lab.studies.stiglic.cohort import VARIABLES, Screened
from scoring.lab.studies.study import Options
from scoring.people import People

CALCULATORS = ("ADA", "CANRISK", "Leicester", "AUSDRISK")
LOGISTIC, BOOSTING = "Logistic", "Boosting"
METHODS = (*CALCULATORS, LOGISTIC, BOOSTING)
_COMPARED = ("ADA", LOGISTIC, BOOSTING)
_FEWEST_FOR_KAPPA = 30


@dataclass(frozen=True)
class Difference:
    auc: Interval
    paired_p: float
    corrected_p: float


@dataclass(frozen=True)
class Experiment:
    """One outcome with one set of variables."""

    figures: pd.DataFrame
    """A row for each method and holdout."""
    selected: pd.DataFrame
    """Each method's yes or no for everyone tested in every holdout, by their position."""

    def summary(self, method: str, measure: str) -> Interval:
        return Interval.of_draws(self.figures[measure].loc[method].dropna())

    def difference(self, method: str, rival: str) -> Difference:
        """In AUC as a number, with Bonferroni's adjustment for every pair of methods."""
        gaps = (self.figures["auc"].loc[method] - self.figures["auc"].loc[rival]).to_numpy()
        repeats, pairs = len(gaps), len(list(combinations(METHODS, 2)))
        # Holdouts share people. Nadeau and Bengio (2003) add the ratio of test to training size.
        errors = gaps.std(ddof=1) * np.sqrt([1 / repeats, 1 / repeats + 1])
        p_values = 2 * stats.t.sf(abs(gaps.mean()) / errors, repeats - 1)
        return Difference(Interval.of_draws(gaps), *np.minimum(p_values * pairs, 1))

    def agreement(self, values: Floats) -> pd.DataFrame:
        """Kappa for each pair of methods at each whole value that enough people share."""
        whole = pd.Series(np.floor(values))
        whole = whole.where(whole.map(whole.value_counts()) >= _FEWEST_FOR_KAPPA)
        groups = self.selected.groupby(whole.to_numpy()[self.selected.index])
        pairs = {f"{a} and {b.lower()}": (a, b) for a, b in combinations(_COMPARED, 2)}
        return pd.DataFrame(
            {
                pair: {value: kappa(rows[first], rows[second]) for value, rows in groups}
                for pair, (first, second) in pairs.items()
            }
        )


@dataclass(frozen=True)
class Findings:
    cohort: Screened
    holdouts: int
    experiments: dict[tuple[str, str], Experiment]
    """By outcome and set of variables."""


def _design(people: People, variables: tuple[Input, ...]) -> Floats:
    """The paper's coding: an unknown is zero, with a column that marks it."""
    columns = [people.bmi]
    for item in variables:
        if isinstance(item, Choice):
            known = people.known(item)
            columns += [np.where(known, people.among(item, c), np.nan) for c in item.codes[1:]]
        elif item not in {inputs.HEIGHT, inputs.WEIGHT}:
            columns.append(people[item])
    values = np.column_stack(columns)
    design = np.hstack([np.nan_to_num(values), np.unique(np.isnan(values), axis=1)])
    return design[:, np.ptp(design, axis=0) > 0]


def _fitted(design: Floats, outcome: Mask, train: Mask, seed: int) -> dict[str, Floats]:
    scaled = StandardScaler().fit(design[train]).transform(design)
    learners = {
        # A penalty this slight only keeps the marks of rare unknowns from diverging.
        LOGISTIC: LogisticRegression(C=100, solver="newton-cholesky"),
        BOOSTING: XGBClassifier(
            n_estimators=200, max_depth=3, learning_rate=0.05, subsample=0.5, random_state=seed
        ).set_params(n_jobs=1),
    }
    return {
        name: learner.fit(scaled[train], outcome[train]).predict_proba(scaled)[:, 1]
        for name, learner in learners.items()
    }


def _experiment(people: People, outcome: Mask, variables: str, seeds: "tqdm[int]") -> Experiment:
    asked = People({item.name: people[item] for item in VARIABLES[variables]}, len(people))
    calculated = {name: points(name, asked) for name in CALCULATORS}
    design = _design(asked, VARIABLES[variables])
    figures, selections = {}, []
    for seed in seeds:
        test = held_out(outcome, 0.5, seed)
        selected = {}
        for method, score in (calculated | _fitted(design, outcome, ~test, seed)).items():
            threshold = youden_threshold(outcome[~test], score[~test])
            selected[method] = score[test] >= threshold
            found = accuracy(outcome[test], selected[method])
            figures[method, seed] = asdict(found) | {
                "auc": auc(outcome[test], score[test]).value,
                "auc_at_cut": (found.sensitivity + found.specificity) / 2,
                "threshold": threshold,
            }
        selections.append(pd.DataFrame(selected, np.flatnonzero(test))[list(_COMPARED)])
    return Experiment(pd.DataFrame(figures).T.sort_index(), pd.concat(selections))


def analyse(cohort: Screened, options: Options) -> Findings:
    # A large cohort's holdouts vary less and take longer, so it gets fewer.
    holdouts = 4 if options.quick else min(200, max(20, 3_000_000 // len(cohort.people)))
    seeds = range(options.seed, options.seed + holdouts)
    experiments = {
        (name, variables): _experiment(
            cohort.people, outcome, variables, tqdm(seeds, f"{name}, {variables.lower()}")
        )
        for name, outcome in cohort.outcomes.items()
        for variables in VARIABLES
    }
    return Findings(cohort, holdouts, experiments)
