"""Outcomes with follow-up: `event` says whether it ended in the outcome or was cut short."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.stats import CensoredData, ecdf
from sklearn.metrics import roc_auc_score

from scoring.kinds import Floats
from scoring.lab.metrics.interval import Z95, Interval
from scoring.lab.metrics.sample import sample

Integers = NDArray[np.intp]
_RESAMPLES = 200


def kaplan_meier(event: ArrayLike, time: ArrayLike, at: ArrayLike) -> Floats:
    """The share still free of the outcome at each of the times `at`."""
    ended, times = sample(event, time)
    survival = ecdf(CensoredData.right_censored(times, ~ended)).sf
    return np.asarray(survival.evaluate(np.asarray(at, float)), float)


def risk_by(event: ArrayLike, time: ArrayLike, horizon: float) -> Interval:
    """One minus Kaplan–Meier, with Greenwood's interval on the log(-log) scale."""
    ended, times = sample(event, time)
    free = float(kaplan_meier(ended, times, horizon))
    if free in {0, 1}:
        return Interval(1 - free, 1 - free, 1 - free)
    # SciPy's own interval warns whenever any part of the curve, wanted or not, is at 0 or 1.
    when, events = np.unique(times[ended & (times <= horizon)], return_counts=True)
    at_risk = len(times) - np.searchsorted(np.sort(times), when)
    error = np.sqrt((events / at_risk / (at_risk - events)).sum()) / -np.log(free)
    low, high = 1 - free ** np.exp([-Z95 * error, Z95 * error])
    return Interval(1 - free, float(low), float(high))


def censoring_weights(event: ArrayLike, time: ArrayLike, horizon: float) -> Floats:
    """Whoever left before the horizon weighs nothing, and those who stayed stand for them."""
    ended, times = sample(event, time)
    stayed = kaplan_meier(~ended, times, np.nextafter(np.minimum(times, horizon), -np.inf))
    return np.where(ended | (times >= horizon), 1 / stayed, 0.0)


def auc_by(event: ArrayLike, time: ArrayLike, risk: ArrayLike, horizon: float) -> Interval:
    """Cases by the horizon against those free then, with a bootstrap interval."""
    ended, times = sample(event, time)
    weights = censoring_weights(ended, times, horizon)
    kept = weights > 0
    case, risks, weights = (ended & (times <= horizon))[kept], np.asarray(risk)[kept], weights[kept]
    draws = np.random.default_rng(0).poisson(1, (_RESAMPLES, len(case)))
    area, *again = (roc_auc_score(case, risks, sample_weight=weights * n) for n in (1, *draws))
    return replace(Interval.of_draws(again), value=float(area))


def _count_from(keys: Integers, wanted: Integers, start: Integers) -> int:
    """Over all queries, how many `keys` at or after position `start` equal `wanted`."""
    size = len(keys)
    index = np.sort(keys * size + np.arange(size))
    ends, starts = np.searchsorted(index, [(wanted + 1) * size, wanted * size + start])
    return int((ends - starts).sum())


def c_index(event: ArrayLike, time: ArrayLike, risk: ArrayLike) -> float:
    """Harrell's C: of two people, the chance that the first to have the outcome had more risk."""
    ended, times = sample(event, time)
    # Someone last seen at the moment of another's event outlasted it; two events at once tie.
    moment = 2 * np.unique(times, return_inverse=True)[1] + ~ended
    order = np.argsort(moment)
    ranks = np.unique(sample(event, risk)[1], return_inverse=True)[1]
    start = np.searchsorted(moment[order], moment[ended], side="right")
    pairs = int((len(times) - start).sum())
    if not pairs:
        return np.nan
    later, own = ranks[order], ranks[ended]
    # A lower rank first differs at a bit that the higher has set, so one count for each bit
    # covers every pair without visiting it.
    lower = 0
    for bit in range(int(ranks.max()).bit_length()):
        has_bit = (own >> bit) % 2 == 1
        lower += _count_from(later >> bit, (own[has_bit] >> bit) - 1, start[has_bit])
    return (lower + _count_from(later, own, start) / 2) / pairs
