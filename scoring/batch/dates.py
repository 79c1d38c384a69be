"""Dates in the usual spellings. One such as 01/02/2026 has two readings, and keeps both."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

import numpy as np
import pyarrow as pa

from scoring.batch.cells import is_unknown
from scoring.batch.options import DateOrder
from scoring.kinds import Floats, Mask, day_number

_MONTHS = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+")
_TIME = re.compile(r"[t ,]+\d{1,2}:\d\d(:\d\d(\.\d+)?)? ?([ap]m|z|utc|gmt|bst|[+-]\d\d:?\d\d)?$")
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th)\b( of\b)?")
_EXCEL_DAY = re.compile(r"(\d{4,5})([.,]\d+)?")
_EXCEL_EPOCH = date(1899, 12, 30)
_IN_TITLES = {DateOrder.DAY_FIRST: r"dd\Wmm\Wy", DateOrder.MONTH_FIRST: r"mm\Wdd\Wy"}
_YEARS = range(1900, 2100)


def _day(year: str, month: int | str, day: int | str, as_of: date) -> float:
    """A year of two digits is the latest that is not in the future."""
    with suppress(ValueError):
        if len(year) == 2:
            this = date(as_of.year // 100 * 100 + int(year), int(month), int(day))
            return day_number(this if this <= as_of else this.replace(year=this.year - 100))
        if len(year) == 4 and int(year) in _YEARS:
            return day_number(date(int(year), int(month), int(day)))
    return np.nan


def _with_a_month_name(parts: list[str], as_of: date) -> float:
    names = [part for part in parts if part.isalpha()]
    numbers = [part for part in parts if not part.isalpha()]
    months = [at + 1 for at, month in enumerate(_MONTHS) if month.startswith(names[0])]
    if len(names) > 1 or len(months) != 1 or len(numbers) != 2:
        return np.nan
    day, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
    return _day(year, months[0], day, as_of)


def read_date(text: str, as_of: date) -> tuple[float, float]:
    """The day's number with the day first and with the month first. NaN where it is no date."""
    text = _ORDINAL.sub("", _TIME.sub("", _WEEKDAY.sub("", text[:60].strip().lower())))
    parts = re.findall(r"[a-z]+|[0-9]+", text)
    day = np.nan
    if (serial := _EXCEL_DAY.fullmatch(text)) and int(serial[1]) not in _YEARS:
        day = day_number(_EXCEL_EPOCH + timedelta(days=int(serial[1])))
    elif any(part.isalpha() for part in parts):
        day = _with_a_month_name(parts, as_of)
    elif re.fullmatch(r"\d{8}(\d{4}|\d{6})?", text):  # HL7 runs the time on
        day = _day(text[:4], text[4:6], text[6:8], as_of)
        parts = [text[:2], text[2:4], text[4:8]] if np.isnan(day) else []
    elif len(parts) == 3 and len(parts[0]) == 4:
        day = _day(parts[0], parts[1], parts[2], as_of)
    if np.isnan(day) and len(parts) == 3 and all(map(str.isdecimal, parts)):
        first, second, year = parts
        return _day(year, second, first, as_of), _day(year, first, second, as_of)
    return day, day


@dataclass(frozen=True)
class Dates:
    """Both readings of each distinct text in a column."""

    texts: list[str]
    day_first: Floats
    month_first: Floats
    title: str

    @classmethod
    def read(cls, texts: pa.StringArray, as_of: date, title: str) -> "Dates":
        distinct = texts.to_pylist()
        both = np.array([read_date(text, as_of) for text in distinct]).reshape(-1, 2)
        return cls(distinct, both[:, 0], both[:, 1], title.lower())

    @cached_property
    def unreadable(self) -> Mask:
        neither = np.isnan(self.day_first) & np.isnan(self.month_first)
        for at in np.flatnonzero(neither):
            neither[at] = not is_unknown(self.texts[at])
        return neither

    @cached_property
    def orders_shown(self) -> set[DateOrder]:
        """A date such as 14/03/1968, or else the title, shows which way round a column is."""
        day, month = ~np.isnan(self.day_first), ~np.isnan(self.month_first)
        shown = {DateOrder.DAY_FIRST: day & ~month, DateOrder.MONTH_FIRST: month & ~day}
        stated = {order for order, form in _IN_TITLES.items() if re.search(form, self.title)}
        return {order for order, texts in shown.items() if texts.any()} or stated

    @cached_property
    def open_example(self) -> str:
        differing = np.flatnonzero(np.abs(self.day_first - self.month_first) > 0)
        return self.texts[differing[0]] if differing.size else ""

    def days(self, order: DateOrder) -> Floats:
        """A date with only one reading keeps it."""
        one, other = self.day_first, self.month_first
        if order is DateOrder.MONTH_FIRST:
            one, other = other, one
        return np.where(np.isnan(one), other, one)
