"""The options by which every command that takes a list says how to read it."""

import io
from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import replace
from datetime import date
from typing import Any

from django.core.management.base import OutputWrapper

from scoring.batch.options import DEFAULT_ENCODING, IGNORE, ColumnMapping, DateOrder, ReadOptions
from scoring.batch.table import Table


def _encoding(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding=name)
    except LookupError as error:
        raise ArgumentTypeError(f"{name!r} is not a text encoding") from error
    return name


def _mapping(path: str) -> ColumnMapping:
    try:
        return ColumnMapping.read(path)
    except (OSError, ValueError) as error:
        raise ArgumentTypeError(f"{path} is not a mapping: {error}") from error


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise ArgumentTypeError(f"{text!r} is not a day such as 2027-01-31") from error


def add_reading_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reading the file")
    group.add_argument(
        "--as-of",
        type=_day,
        metavar="YYYY-MM-DD",
        help="the day from which ages and results' dates are counted (default: today)",
    )
    group.add_argument(
        "--mapping", type=_mapping, metavar="FILE", help="what columns and terms mean, as JSON"
    )
    group.add_argument(
        "--ignore",
        action="append",
        metavar="TITLE",
        help="a column to pass through unread; repeat for more",
    )
    group.add_argument(
        "--dates",
        choices=[order.value for order in DateOrder],
        help="how to read 01/02/2026, if the file does not show it",
    )
    group.add_argument(
        "--sheet", action="append", metavar="NAME", help="a sheet to read; repeat to join several"
    )
    group.add_argument(
        "--encoding", type=_encoding, default=DEFAULT_ENCODING, help="of a CSV (default: UTF-8)"
    )


def reading_options(options: dict[str, Any]) -> ReadOptions:
    mapping = options["mapping"] or ColumnMapping()
    mapping = replace(
        mapping,
        columns=mapping.columns | dict.fromkeys(options["ignore"] or (), IGNORE),
        dates=DateOrder(options["dates"]) if options["dates"] else mapping.dates,
    )
    sheets = options["sheet"] or ()
    chosen = ReadOptions(encoding=options["encoding"], sheets=tuple(sheets), mapping=mapping)
    return replace(chosen, as_of=options["as_of"] or chosen.as_of)


def report_reading(table: Table, stderr: OutputWrapper) -> None:
    unread = [f"Passed through unread: {', '.join(map(repr, table.unread))}."] * bool(table.unread)
    for line in (*unread, *table.notices(), *table.unexplained_terms()):
        stderr.write(line, style_func=str)
