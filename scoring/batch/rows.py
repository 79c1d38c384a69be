"""What both kinds of file are read into: sheets of numbered rows of text."""

from collections.abc import Iterable, Iterator
from itertools import islice

Row = tuple[int, list[str]]
"""The line that a row starts on, and its cells."""

MAX_COLUMNS = 2000
MAX_LINE = 1_000_000
HEADER_SEARCH_ROWS = 50


class UnreadableFileError(ValueError):
    """A file is refused. The message gives its owner the cause and the remedy.

    `options` is the remedy at the command line, which a page with fields for it leaves out.
    """

    def __init__(self, message: str, options: str = "") -> None:
        super().__init__(f"{message} {options}".rstrip())
        self.message = message


class NeedsDecisionError(UnreadableFileError):
    """The file can be read once its owner has said what a column, a sheet or a date means."""


def check_line_length(characters: int) -> None:
    if characters > MAX_LINE:
        raise UnreadableFileError(f"A line is over the limit of {MAX_LINE:,} characters.")


class Sheet:
    """A CSV file is one sheet with no name."""

    def __init__(self, name: str, rows: Iterable[Row]) -> None:
        self.name = name
        self.rest: Iterator[Row] = iter(rows)
        self.top = list(islice(self.rest, HEADER_SEARCH_ROWS))
