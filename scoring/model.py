"""A model: a pure function on arrays, with its inputs, eligibility, source and status."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import reduce

import numpy as np

from scoring import inputs
from scoring.kinds import Floats, Input, Mask
from scoring.people import People


class Status(StrEnum):
    FITTED = "fitted"
    PUBLISHED = "published"
    PROVISIONAL = "provisional"  # unconfirmed or rebuilt coefficients: never in the advice


class Audience(StrEnum):
    PATIENT = "patient"
    CLINICIAN = "clinician"


class Scale(StrEnum):
    PROBABILITY = "probability"
    POINTS = "points"


@dataclass(frozen=True)
class Note:
    """A short remark for staff, and whom it applies to."""

    text: str
    applies: Mask
    is_stand_in: bool = False
    """Another answer took the place of one that the model asks for."""


@dataclass(frozen=True)
class Estimate:
    """Each person's figure, or NaN, and the range that their unknown answers leave open."""

    value: Floats
    low: Floats
    high: Floats
    notes: tuple[Note, ...] = ()
    is_withdrawn: bool = False

    @classmethod
    def withdrawn(cls, size: int) -> "Estimate":
        """Stands for a model that may no longer be used, so that no rule scores it afresh."""
        nothing = np.full(size, np.nan)
        return cls(nothing, nothing, nothing, (Note("withdrawn", np.ones(size, bool)),), True)

    @classmethod
    def exact(cls, value: Floats, *notes: Note) -> "Estimate":
        return cls(value, value, value, notes)


@dataclass(frozen=True)
class Exclusion:
    """People whom a model does not describe. An unknown value excludes nobody."""

    reason: str
    applies: Callable[[People], Mask]


def excluded(people: People, rules: Iterable[Exclusion]) -> Mask:
    return reduce(np.logical_or, (rule.applies(people) for rule in rules))


@dataclass(frozen=True)
class Band:
    """A published band of a score, from its lowest value up to the next band."""

    lowest: float
    label: str
    meaning: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Model:
    name: str
    title: str
    outcome: str
    source: str
    version: str
    status: Status
    compute: Callable[[People], Estimate]
    needs: tuple[Input, ...]
    uses: tuple[Input, ...] = ()
    """What it also reads, and can do without."""
    exclusions: tuple[Exclusion, ...] = ()
    audience: Audience = Audience.PATIENT
    scale: Scale = Scale.PROBABILITY
    bands: tuple[Band, ...] = ()
    horizon_years: int | None = None
    """How far ahead the outcome looks. None if it is about now, or the horizon is not fixed."""
    test_from: int | None = None
    """The points from which a screening score's own guidance asks for a blood test."""
    mention_from: int | None = None
    """The lower points from which that guidance is to discuss the risk with a clinician."""

    @property
    def for_patients(self) -> bool:
        return self.audience is Audience.PATIENT and self.status is not Status.PROVISIONAL

    def band(self, value: float) -> Band | None:
        return next((band for band in reversed(self.bands) if value >= band.lowest), None)

    def lacks(self, people: People, item: Input) -> Mask:
        """Who has no value for something that it needs. A BMI does for height and weight."""
        unknown = ~people.known(item)
        if item in (inputs.HEIGHT, inputs.WEIGHT) and inputs.WEIGHT in (*self.needs, *self.uses):
            return unknown & np.isnan(people.bmi)
        return unknown

    def score(self, people: People) -> Estimate:
        """Score everyone whom the model fits, and say why it gives the others no figure."""
        notes = [Note(rule.reason, rule.applies(people)) for rule in self.exclusions]
        fits = np.ones(len(people), dtype=bool)
        for note in notes:
            fits &= ~note.applies
        lacking = [
            Note(f"needs {item.name}", fits & self.lacks(people, item)) for item in self.needs
        ]
        for note in lacking:
            fits &= ~note.applies
        notes += lacking

        figures = np.full((3, len(people)), np.nan)
        if fits.any():
            estimate = self.compute(people if fits.all() else people.take(fits))
            figures[:, fits] = estimate.value, estimate.low, estimate.high
            for note in estimate.notes:
                applies = fits.copy()
                applies[fits] = note.applies
                notes.append(replace(note, applies=applies))
        return Estimate(figures[0], figures[1], figures[2], tuple(notes))
