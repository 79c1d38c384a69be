"""Counting in calendar months."""

import calendar
from datetime import date


def add_months(day: date, months: int) -> date:
    """The same day of that month, or its last day if it is shorter."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def months_between(earlier: date, later: date) -> int:
    """Completed months."""
    months = 12 * (later.year - earlier.year) + later.month - earlier.month
    return max(0, months - (add_months(earlier, months) > later))
