"""Adding up a point score whose items may be unanswered."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf, nextafter

import numpy as np

from scoring import inputs
from scoring.kinds import Choice, Floats, Mask
from scoring.model import Estimate, Note
from scoring.people import People
from scoring.populations import outside_ages


@dataclass(frozen=True)
class Points:
    """The fewest and the most points that each person's answers allow."""

    low: Floats
    high: Floats
    notes: tuple[Note, ...] = ()

    def __add__(self, other: "Points") -> "Points":
        return Points(self.low + other.low, self.high + other.high, self.notes + other.notes)

    def noting(self, text: str, applies: Mask, *, is_stand_in: bool = False) -> "Points":
        return Points(self.low, self.high, (*self.notes, Note(text, applies, is_stand_in)))


@dataclass(frozen=True)
class ItemResponse:
    """Yes (1), no (0) or unknown (NaN) to one of a form's items, and how it was reached."""

    name: str
    values: Floats
    notes: tuple[Note, ...] = ()

    @classmethod
    def to(cls, people: People, item: Choice) -> "ItemResponse":
        return cls(item.name, people[item])

    def otherwise(self, coarse: Choice, values: Floats) -> "ItemResponse":
        """Let a coarser input stand in where the form's own item is unanswered."""
        used = np.isnan(self.values) & ~np.isnan(values)
        note = Note(f"{coarse.name} stands in for {self.name}", used, is_stand_in=True)
        return ItemResponse(self.name, np.where(used, values, self.values), (*self.notes, note))

    def no_if_unknown(self) -> "ItemResponse":
        unknown = np.isnan(self.values)
        note = Note(f"unknown {self.name} scores 0 as on the form", unknown)
        return ItemResponse(self.name, np.where(unknown, 0.0, self.values), (*self.notes, note))

    def scores(self, yes: int = 0, no: int = 0) -> Points:
        ones = np.ones_like(self.values)
        return self.chooses(Points(yes * ones, yes * ones), Points(no * ones, no * ones))

    def chooses(self, yes: Points, no: Points) -> Points:
        """One set of points or the other, and the span of both where this is unknown."""
        is_yes, is_no = self.values == 1, self.values == 0
        low = np.where(is_yes, yes.low, np.where(is_no, no.low, np.minimum(yes.low, no.low)))
        high = np.where(is_yes, yes.high, np.where(is_no, no.high, np.maximum(yes.high, no.high)))
        matters = ~is_yes & ~is_no & ((yes.low != no.low) | (yes.high != no.high))
        notes = (
            *self.notes,
            Note(f"needs {self.name}", matters),
            *(replace(note, applies=note.applies & ~is_no) for note in yes.notes),
            *(replace(note, applies=note.applies & ~is_yes) for note in no.notes),
        )
        return Points(low, high, notes)


def over(limit: float) -> float:
    """The start of a band that a form prints as "over" its limit."""
    return nextafter(limit, inf)


def fixed(people: People, points: int) -> Points:
    earned = np.full(len(people), float(points))
    return Points(earned, earned)


def _spanning(name: str, earned: Floats, fewest: int, most: int) -> Points:
    unknown = np.isnan(earned)
    low, high = np.where(unknown, fewest, earned), np.where(unknown, most, earned)
    return Points(low, high).noting(f"needs {name}", unknown)


def banded(name: str, values: Floats, bands: Mapping[float, int]) -> Points:
    """Bands rise, each given as its lowest value and its points. Under the first earns none."""
    earned = values * 0
    for lowest, points in bands.items():
        earned = np.where(values >= lowest, points, earned)
    return _spanning(name, earned, 0, max(bands.values()))


def by_age(people: People, bands: Mapping[float, int]) -> Points:
    return banded(inputs.AGE.name, people[inputs.AGE], bands)


def by_bmi(people: People, bands: Mapping[float, int]) -> Points:
    return banded(f"{inputs.HEIGHT.name} and {inputs.WEIGHT.name}", people.bmi, bands)


def by_waist(people: People, bands: Mapping[float, int]) -> Points:
    return banded(inputs.WAIST.name, people[inputs.WAIST], bands)


def looked_up(people: People, item: Choice, table: Mapping[str, int]) -> Floats:
    """The table's entry for each person's code; NaN if either is missing."""
    entries = np.array([*(table.get(code, np.nan) for code in item.codes), np.nan])
    return np.take(entries, np.nan_to_num(people[item], nan=len(item.codes)).astype(int))


def coded(people: People, item: Choice, table: Mapping[str, int]) -> Points:
    earned = looked_up(people, item, table)
    return _spanning(item.name, earned, min(table.values()), max(table.values()))


def male(people: People) -> ItemResponse:
    return ItemResponse(inputs.SEX.name, looked_up(people, inputs.SEX, {"female": 0, "male": 1}))


def total(points: Points, *notes: Note) -> Estimate:
    """A score where the answers settle it, and otherwise only its range."""
    merged: dict[str, Note] = {}
    for note in (*points.notes, *notes):
        same = merged.get(note.text)
        merged[note.text] = replace(note, applies=note.applies | same.applies) if same else note
    value = np.where(points.low == points.high, points.low, np.nan)
    return Estimate(value, points.low, points.high, tuple(merged.values()))


def developed_at(people: People, youngest: int, oldest: int) -> Note:
    outside = outside_ages(youngest, oldest).applies(people)
    return Note(f"developed at ages {youngest} to {oldest}", outside)
