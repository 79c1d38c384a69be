"""What both kinds of file are read into: numbered rows of text."""

Row = tuple[int, list[str]]
"""The line that a row starts on, and its cells."""

MAX_COLUMNS = 2000
HEADER_SEARCH_ROWS = 50


class UnreadableFileError(ValueError):
    """A file is refused. The message gives its owner the cause and the remedy."""
