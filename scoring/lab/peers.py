"""Summarises NHANES for comparisons with people of the same age and sex.

The summaries describe inputs and no model, so they change only if the harmonised survey does:
`python -m scoring.lab.peers DIR` rewrites them.
"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import norm

from scoring import inputs, populations, survey
from scoring.kinds import Choice, Floats, Input, Mask
from scoring.lab.nhanes.participants import read_for, read_for_screening, to_people
from scoring.people import People
from scoring.published.cardiovascular import EXISTING_DISEASE
from scoring.published.egfr import egfr

_MEASURED = (inputs.ETHNICITY, inputs.SMOKING, inputs.SBP, inputs.HDL)
# Each ratio in `survey.SCALED_BY` comes after the input that it is a ratio to.
_UNDIAGNOSED_INPUTS = (
    *_MEASURED,
    *(inputs.HEIGHT, inputs.WEIGHT, inputs.WAIST),
    *(inputs.WEIGHT_YEAR_AGO, inputs.WEIGHT_AT_25, inputs.HEAVIEST_WEIGHT),
    *(inputs.FAMILY_DIABETES, inputs.PARENT_DIABETES),
    *(inputs.HIGH_GLUCOSE_EVER, inputs.GESTATIONAL_DIABETES),
    *(inputs.HIGH_BLOOD_PRESSURE, inputs.BP_MEDICINE),
    *(inputs.HIGH_CHOLESTEROL, inputs.CHOLESTEROL_MEDICINE),
    *(inputs.HEART_DISEASE, inputs.STROKE, inputs.MEDICINES_COUNT, inputs.GENERAL_HEALTH),
    *(inputs.EDUCATION, inputs.ACTIVE, inputs.PULSE),
    *(inputs.FASTING_GLUCOSE, inputs.RANDOM_GLUCOSE, inputs.TRIGLYCERIDES),
    *(inputs.ALT, inputs.AST, inputs.GGT, inputs.WBC),
)
_TYPE2_INPUTS = (
    *_MEASURED,
    *(inputs.AGE_AT_DIAGNOSIS, inputs.HBA1C, inputs.TOTAL_CHOLESTEROL, inputs.EGFR),
)
_MOST_CORRELATED = 0.95
_NEVER = 6.0  # a normal score that no peer reaches


@dataclass(frozen=True)
class Sample:
    people: People
    weights: Floats

    def take(self, rows: Mask) -> "Sample":
        return Sample(self.people.take(rows), self.weights[rows])

    def of_sex(self, sex: str) -> "Sample":
        return self.take(self.people.among(inputs.SEX, sex))

    def near(self, age: float, years: float) -> Floats:
        """Survey weights that fall away with distance in age."""
        return self.weights * np.exp(-0.5 * ((self.people[inputs.AGE] - age) / years) ** 2)

    def stored(self, item: Input) -> Floats:
        values = egfr(self.people) if item is inputs.EGFR else self.people[item]
        return values / self.people[survey.SCALED_BY[item]] if item in survey.SCALED_BY else values


def read_groups(folder: Path) -> dict[str, Sample]:
    """Examined adults with no diagnosis, and those to whom the heart check gives a figure."""
    frame = read_for_screening(folder)
    design = read_for(folder, frame.index, "DEMO")
    # NCHS's rule for pooling: the four-year weight stands for both cycles of 1999-2002.
    weights = (2 * design["WTMEC4YR"]).fillna(design["WTMEC2YR"]).fillna(0).to_numpy(float)
    everyone = Sample(to_people(frame), weights)
    people = everyone.people
    usable = (weights > 0) & ~populations.PREGNANT.applies(people)
    high_risk = EXISTING_DISEASE.applies(people) | (egfr(people) < 60)
    return {
        "undiagnosed": everyone.take(usable & people.among(inputs.DIABETES, "none")),
        "type2": everyone.take(usable & people.among(inputs.DIABETES, "type2") & ~high_risk),
    }


def _distribution(item: Input, values: Floats, weights: Floats) -> Floats:
    """A number's quantiles, or the normal scores at which a choice passes to its next code."""
    known = ~np.isnan(values)
    values, weights = values[known], weights[known]
    if isinstance(item, Choice):
        shares = [
            np.average(values <= code, weights=weights) for code in range(len(item.codes) - 1)
        ]
        return np.asarray(norm.ppf(np.minimum(shares, 1))).clip(-_NEVER, _NEVER)
    points = norm.cdf(survey.NORMAL_SCORES)
    return np.asarray(np.quantile(values, points, weights=weights, method="inverted_cdf"))


def _normal_scores(values: Floats, weights: Floats) -> Floats:
    """The mean normal score of each value's slice of the distribution. Unknown stays unknown."""
    scores, known = np.full(len(values), np.nan), ~np.isnan(values)
    if known.any():
        position = np.unique(values[known], return_inverse=True)[1]
        shares = np.bincount(position, weights[known]) / weights[known].sum()
        edges = norm.ppf(np.clip(np.concatenate([[0], np.cumsum(shares)]), 0, 1))
        scores[known] = (-np.diff(norm.pdf(edges)) / shares)[position]
    return scores


def _correlation(sample: Sample, items: tuple[Input, ...]) -> Floats:
    """Correlations between the inputs' underlying normal scores, within sex and decade of age."""
    values = np.array([sample.stored(item) for item in items])
    stratum = sample.people[inputs.AGE] // 10 * 2 + sample.people[inputs.SEX]
    scores = np.empty_like(values)
    for rows in (stratum == each for each in np.unique(stratum)):
        scores[:, rows] = [_normal_scores(v, sample.weights[rows]) for v in values[:, rows]]
    known, scores = ~np.isnan(scores) * 1.0, np.nan_to_num(scores)
    overlap = (known * sample.weights) @ known.T
    covariance = (scores * sample.weights) @ scores.T / np.maximum(overlap, 1)
    # Cutting a normal score into a few codes shrinks its covariances, to first order, by the
    # variance that is left.
    left = np.diag(covariance)
    estimate = np.clip(covariance / np.outer(left, left), -_MOST_CORRELATED, _MOST_CORRELATED)
    np.fill_diagonal(estimate, 1)
    # Pairs come from different participants, so the whole need not be a valid correlation matrix.
    sizes, axes = np.linalg.eigh(estimate)
    valid = (axes * np.maximum(sizes, 0.03)) @ axes.T
    return np.asarray(valid / np.sqrt(np.outer(np.diag(valid), np.diag(valid))), dtype=float)


def _rounded(values: Any) -> Any:
    return (np.round(values, 3) + 0.0).tolist()


def _summary(sample: Sample, items: tuple[Input, ...], ages: range, years: float) -> dict[str, Any]:
    summary: dict[str, Any] = {
        "participants": len(sample.people),
        "ages": list(ages),
        "inputs": [item.columns[0] for item in items],
        "correlation": _rounded(_correlation(sample, items)),
    }
    for sex in inputs.SEX.codes:
        part = sample.of_sex(sex)
        weights = [part.near(age, years) for age in ages]
        summary[sex] = {
            item.columns[0]: _rounded([_distribution(item, part.stored(item), w) for w in weights])
            for item in items
        }
    return summary


def _waist_line(sample: Sample) -> Floats:
    people = sample.people
    terms = (people[item] for item in (inputs.WEIGHT, inputs.HEIGHT, inputs.AGE, inputs.WAIST))
    table = np.column_stack([np.ones(len(people)), *terms]) * np.sqrt(sample.weights)[:, None]
    table = table[~np.isnan(table).any(axis=1)]
    return np.asarray(np.linalg.lstsq(table[:, :-1], table[:, -1])[0], dtype=float)


def summarise(folder: Path) -> dict[str, Any]:
    groups = read_groups(folder)
    undiagnosed = groups["undiagnosed"]
    return {
        "source": "NHANES 1999-2016, National Center for Health Statistics; examination weights",
        "waist": {sex: _rounded(_waist_line(undiagnosed.of_sex(sex))) for sex in inputs.SEX.codes},
        "groups": {
            "undiagnosed": _summary(undiagnosed, _UNDIAGNOSED_INPUTS, range(20, 81, 10), years=4),
            "type2": _summary(groups["type2"], _TYPE2_INPUTS, range(40, 81, 10), years=5),
        },
    }


def refresh(nhanes_dir: Path) -> None:
    text = json.dumps(summarise(nhanes_dir), separators=(",", ":"))
    survey.PATH.write_text(text.replace(']],"', ']],\n"') + "\n", encoding="utf-8")


if __name__ == "__main__":
    refresh(Path(sys.argv[1]))
