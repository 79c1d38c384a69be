"""Dates as they are typed, with the day or the month first as the country has it."""

from datetime import date

from riskportal.web.layout import SplitAnswer
from scoring.apps import site_country


def date_parts() -> tuple[str, ...]:
    return ("month", "day", "year") if site_country().month_first else ("day", "month", "year")


def date_boxes() -> SplitAnswer:
    return SplitAnswer(date_parts())


def _form(mark: str, month: str, year: str) -> str:
    codes = {"day": "%d", "month": month, "year": year}
    return mark.join(codes[part] for part in date_parts())


def date_input_formats() -> list[str]:
    """A month in words cannot be mistaken, so it may come first or second anywhere."""
    years = ("%Y", "%y")
    return [
        *(_form(mark, "%m", year) for year in years for mark in "/.- "),
        *(
            order.format(month=month, year=year)
            for order in ("%d {month} {year}", "{month} %d {year}", "{month} %d, {year}")
            for year in years
            for month in ("%b", "%B")
        ),
        "%Y-%m-%d",
    ]


def as_typed(day: date) -> str:
    return day.strftime(_form("/", "%m", "%Y"))
