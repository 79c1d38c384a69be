"""Scoring a list of people from a CSV or xlsx file. It imports pyarrow: no page should."""

from scoring.batch.reading import read_people
from scoring.batch.rows import UnreadableFileError
from scoring.batch.table import open_table

__all__ = ["UnreadableFileError", "open_table", "read_people"]
