"""How a figure compares with those of people of the same age and sex in the US NHANES survey.

No survey rows are shipped. A fixed sample of made-up peers is drawn from each input's distribution
at that age and the correlations between inputs (a Gaussian copula), and scored by the model.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import isnan
from typing import Any, NamedTuple

import numpy as np

from scoring import inputs
from scoring.explanation.variation import rests_on, value
from scoring.kinds import Choice, Floats, Input
from scoring.model import Model
from scoring.people import People
from scoring.survey import NORMAL_SCORES, SCALED_BY, sex_of, summaries

_PEERS = 300
_YEARS_PAST = 5
"""How far beyond the summaries' first and last ages they are still used."""


@cache
def _draws(group: str) -> Floats:
    """A normal score for each peer and input, with exactly the survey's correlations."""
    correlation = np.array(summaries()["groups"][group]["correlation"])
    half = np.random.default_rng(0).standard_normal((_PEERS // 2, len(correlation)))
    draws = np.vstack([half, -half])
    uncorrelated = np.linalg.solve(np.linalg.cholesky(np.cov(draws.T)), draws.T)
    return np.asarray(np.linalg.cholesky(correlation) @ uncorrelated, dtype=float)


@lru_cache(maxsize=4)
def _made_up(group: str, sex: str, age: float) -> Mapping[Input, Floats]:
    """Cached because each of a result's models scores the same peers."""
    summary: dict[str, Any] = summaries()["groups"][group]
    ages = summary["ages"]
    blend = np.array([np.interp(age, ages, only) for only in np.eye(len(ages))])
    values: dict[Input, Floats] = {
        inputs.AGE: np.full(_PEERS, age),
        inputs.SEX: np.full(_PEERS, inputs.SEX.position(sex)),
        # NHANES does not ask, and most people do not have it.
        inputs.ATRIAL_FIBRILLATION: np.zeros(_PEERS),
    }
    for column, draws in zip(summary["inputs"], _draws(group), strict=True):
        item = inputs.BY_COLUMN[column]
        points = blend @ np.array(summary[sex][column])
        if isinstance(item, Choice):
            values[item] = np.searchsorted(points, draws).astype(float)
        else:
            scale = values[SCALED_BY[item]] if item in SCALED_BY else 1
            values[item] = np.interp(draws, NORMAL_SCORES, points) * scale
    return values


class Peers(NamedTuple):
    group: str
    sex: str
    age: float
    answered: tuple[Input, ...]
    region: float | None


def peers_of(model: Model, person: People) -> Peers | None:
    """Those who answered the same questions, or None where the survey has none."""
    group = "type2" if person.known(inputs.AGE_AT_DIAGNOSIS)[0] else "undiagnosed"
    ages, age, sex = summaries()["groups"][group]["ages"], value(person, inputs.AGE), sex_of(person)
    if sex is None or not ages[0] - _YEARS_PAST <= age <= ages[-1] + _YEARS_PAST:
        return None
    # Figures from few answers spread less than figures from many, so like is set against like.
    answered = tuple(item for item in (*model.needs, *model.uses) if rests_on(model, person, item))
    region = value(person, inputs.REGION)
    return Peers(group, sex, age, answered, None if isnan(region) else region)


def peer_risks(model: Model, peers: Peers) -> Floats | None:
    values = _made_up(peers.group, peers.sex, peers.age)
    answers = {item.columns[0]: values[item] for item in peers.answered if item in values}
    answers[inputs.REGION.name] = np.full(_PEERS, peers.region, dtype=float)
    risks = model.score(People(answers, _PEERS)).value
    risks = risks[~np.isnan(risks)]
    return risks if len(risks) >= _PEERS / 2 else None


@lru_cache(maxsize=4096)
def _middle(model: Model, version: str, peers: Peers) -> float | None:
    """Keyed by the version too, since refitting changes a model in place."""
    risks = peer_risks(model, peers)
    return None if risks is None else float(np.median(risks))


def typical_risk(model: Model, person: People) -> float | None:
    """The middle figure among people of that age and sex whom the model describes."""
    peers = peers_of(model, person)
    return _middle(model, model.version, peers) if peers else None
