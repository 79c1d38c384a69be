"""Predicted ten-year risk against Kaplan–Meier's, in each imputed copy and then pooled."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from tqdm import tqdm

from scoring import inputs
from scoring.catalogue import MODELS
from scoring.kinds import Floats, Mask
from scoring.lab.metrics.calibration import quantile_groups
from scoring.lab.metrics.interval import Interval
from scoring.lab.metrics.survival import c_index, risk_by
from scoring.lab.studies.bannister.cohort import FATAL_CHD, HORIZON, MODEL_NAMES, Followed
from scoring.lab.studies.bannister.imputation import impute, pool
from scoring.lab.studies.study import Options
from scoring.people import People

RAW, RECALIBRATED = "As published", "Recalibrated"
EVERYONE, WOMEN, MEN = "Everyone", "Women", "Men"
_SUFFIXES = {RAW: "", RECALIBRATED: "_recalibrated"}
_FEWEST_IN_AN_AGE_BAND = 20


@dataclass(frozen=True)
class Agreement:
    people: int
    deaths: int
    observed: Interval
    predicted: dict[str, float]
    """The mean risk, raw and recalibrated."""

    def ratio(self, version: str) -> Interval:
        """Predicted over observed, taking the prediction as fixed."""
        seen = np.array([self.observed.value, self.observed.high, self.observed.low])
        return Interval(*(self.predicted[version] / np.where(seen > 0, seen, np.nan)))


@dataclass(frozen=True)
class Validation:
    """One outcome."""

    overall: dict[str, Agreement]
    c_index: dict[str, Interval]
    by_decile: dict[str, list[Agreement]]
    by_age: dict[str, dict[float, Agreement]]
    """For each sex, by the middle of each five-year band."""


@dataclass(frozen=True)
class Findings:
    cohort: Followed
    copies: int
    validations: dict[str, Validation]
    by_hba1c: dict[float, Agreement]
    """Fatal CHD in each tenth of measured HbA1c, by its median in per cent."""


class _Outcome:
    """One cause of death, and its predicted risks in every imputed copy."""

    def __init__(self, name: str, cohort: Followed, copies: Sequence[People]) -> None:
        self.died = cohort.deaths[name] & (cohort.years <= HORIZON)
        self.years = cohort.years
        self.risks = {
            version: np.array([MODELS[MODEL_NAMES[name] + suffix].score(c).value for c in copies])
            for version, suffix in _SUFFIXES.items()
        }

    def agreement(self, rows: Mask | Sequence[Mask]) -> Agreement:
        """In one group, or in one whose members differ from copy to copy."""
        members = np.broadcast_to(rows, self.risks[RAW].shape)
        seen = pool([risk_by(self.died[each], self.years[each], HORIZON) for each in members])
        return Agreement(
            round(members.sum(axis=1).mean()),
            round((members & self.died).sum(axis=1).mean()),
            Interval(seen.value, max(seen.low, 0), seen.high),
            {version: float(risk[members].mean()) for version, risk in self.risks.items()},
        )

    def by_decile(self, rows: Mask) -> list[Agreement]:
        def tenths(risk: Floats) -> list[Mask]:
            positions = np.flatnonzero(rows)
            everyone = np.arange(len(rows))
            return [np.isin(everyone, positions[tenth]) for tenth in quantile_groups(risk[rows])]

        return [self.agreement(tenth) for tenth in zip(*map(tenths, self.risks[RAW]), strict=False)]

    def c_index(self, rows: Mask, resamples: int, seed: int) -> Interval:
        """With a bootstrap's standard error in each copy."""
        random, members = np.random.default_rng(seed), np.flatnonzero(rows)
        estimates = []
        for risk in self.risks[RAW]:
            draws = (random.choice(members, len(members)) for _ in range(resamples))
            value, *others = (
                c_index(self.died[each], self.years[each], risk[each]) for each in (members, *draws)
            )
            error = np.nan if np.isnan(value) else float(np.nanstd(others, ddof=1))
            estimates.append(Interval.normal(value, error))
        return pool(estimates)


def _groups(people: People) -> dict[str, Mask]:
    onset = people[inputs.AGE_AT_DIAGNOSIS]
    groups = {
        EVERYONE: np.ones(len(people), bool),
        WOMEN: people.among(inputs.SEX, "female"),
        MEN: people.among(inputs.SEX, "male"),
        "Diagnosed by 65, as in UKPDS": onset <= 65,
        "Diagnosed in the past two years": people[inputs.AGE] - onset <= 2,
    }
    return {name: rows for name, rows in groups.items() if rows.any()}


def _validation(name: str, outcome: _Outcome, people: People, options: Options) -> Validation:
    groups = _groups(people)
    sexes = {sex: groups[sex] for sex in (WOMEN, MEN) if sex in groups}
    middle = people[inputs.AGE] // 5 * 5 + 2.5
    resamples = 10 if options.quick else 100
    return Validation(
        overall={label: outcome.agreement(rows) for label, rows in groups.items()},
        c_index={
            label: outcome.c_index(rows, resamples, options.seed)
            for label, rows in tqdm(groups.items(), name)
        },
        by_decile={sex: outcome.by_decile(rows) for sex, rows in sexes.items()},
        by_age={
            sex: {
                age: outcome.agreement(band)
                for age in np.unique(middle)
                if (band := rows & (middle == age)).sum() >= _FEWEST_IN_AN_AGE_BAND
            }
            for sex, rows in sexes.items()
        },
    )


def _by_hba1c(outcome: _Outcome, people: People) -> dict[float, Agreement]:
    hba1c = people.in_unit(inputs.HBA1C, "percent")
    measured = hba1c[~np.isnan(hba1c)]
    return {
        float(np.median(measured[tenth])): outcome.agreement(np.isin(hba1c, measured[tenth]))
        for tenth in quantile_groups(measured)
    }


def analyse(cohort: Followed, options: Options) -> Findings:
    seeds = range(options.seed, options.seed + (2 if options.quick else 5))
    copies = [
        impute(cohort, seed).replace({inputs.HORIZON: HORIZON}) for seed in tqdm(seeds, "Imputing")
    ]
    outcomes = {name: _Outcome(name, cohort, copies) for name in cohort.deaths}
    validations = {
        name: _validation(name, outcome, cohort.people, options)
        for name, outcome in outcomes.items()
    }
    return Findings(cohort, len(copies), validations, _by_hba1c(outcomes[FATAL_CHD], cohort.people))
