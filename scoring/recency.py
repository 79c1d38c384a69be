"""Whether a measurement still describes someone. An undated one is neither recent nor old."""

from collections.abc import Mapping
from datetime import timedelta

import numpy as np

from scoring import inputs
from scoring.kinds import Mask, Number
from scoring.people import People

A_YEAR = timedelta(days=366)
"""It is a year even when that holds a leap day."""


def recent(people: People, item: Number, lasts: timedelta = A_YEAR) -> Mask:
    days = people.days_since(inputs.DATE_OF[item])
    said = np.isnan(days) & people.yes(inputs.RESULTS_IN_PAST_YEAR)
    known: Mask = people.known(item) & (((days >= 0) & (days <= lasts.days)) | said)
    return known


def old(people: People, item: Number, lasts: timedelta = A_YEAR) -> Mask:
    days = people.days_since(inputs.DATE_OF[item])
    said = np.isnan(days) & people.no(inputs.RESULTS_IN_PAST_YEAR)
    known: Mask = people.known(item) & ((days > lasts.days) | said)
    return known


def hiding(people: People, hidden: Mapping[Number, Mask]) -> People:
    """The same people, with each measurement unknown where its mask is true."""
    return people.replace(
        {item: np.where(rows, np.nan, people[item]) for item, rows in hidden.items() if rows.any()}
    )
