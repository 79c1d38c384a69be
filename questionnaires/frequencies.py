"""Probabilities as "N in 100", the one denominator that every page and letter uses."""

import math
from typing import TypedDict

from django.utils.translation import gettext as _

DENOMINATOR = 100


class Frequency(TypedDict):
    count: int
    others: int
    words: str


def first_count_over(line: float) -> int:
    """The lowest count that is shown to anyone at or over the line."""
    return math.ceil(round(line * DENOMINATOR, 9))


def frequency(probability: float, line: float | None = None) -> Frequency:
    """Round to the nearest count, but never across a line on which advice turns.

    With a line at 2.6%, both 2.55% and 2.65% would round to 3 and get different advice.
    """
    count = math.floor(probability * DENOMINATOR + 0.5)
    if line is not None:
        boundary = first_count_over(line)
        count = max(count, boundary) if probability >= line else min(count, boundary - 1)
    count = min(count, DENOMINATOR - 1)  # no model is certain
    words = _("%(count)d in 100") % {"count": count} if count else _("fewer than 1 in 100")
    return Frequency(count=count, others=DENOMINATOR - count, words=words)
