"""What a file's owner can say about how to read it. Commands and the upload page share this."""

import json
from dataclasses import asdict, dataclass, field
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

DEFAULT_ENCODING = "utf-8-sig"
IGNORE = "ignore"
UNKNOWN = "unknown"


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def _is_texts(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(each, str) for each in value.values())


@dataclass(frozen=True)
class ColumnMapping:
    columns: dict[str, str] = field(default_factory=dict)
    """By a column's title: a title that the reader understands, or `ignore`."""
    terms: dict[str, dict[str, str]] = field(default_factory=dict)
    """By an input's name and then a cell's text: one of its codes, or `unknown`."""
    dates: DateOrder | None = None

    @classmethod
    def from_json(cls, data: Any) -> Self:
        if not isinstance(data, dict) or data.keys() - {"columns", "terms", "dates"}:
            raise ValueError('it must be an object with only "columns", "terms" and "dates"')
        columns, terms, dates = data.get("columns", {}), data.get("terms", {}), data.get("dates")
        if not _is_texts(columns):
            raise ValueError('"columns" must give a text for each title')
        if not isinstance(terms, dict) or not all(map(_is_texts, terms.values())):
            raise ValueError('"terms" must give, for each input, a code for each term')
        if dates not in (None, *DateOrder):
            raise ValueError(f'"dates" must be {" or ".join(DateOrder)}')
        return cls(columns, terms, dates and DateOrder(dates))

    @classmethod
    def read(cls, path: Path | str) -> Self:
        return cls.from_json(json.loads(Path(path).read_bytes()))

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value}


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    encoding: str = DEFAULT_ENCODING
    sheets: tuple[str, ...] = ()
    """To read together as one list. The others are set aside."""
    mapping: ColumnMapping = field(default_factory=ColumnMapping)
    as_of: date = field(default_factory=date.today)
    extra: tuple[str, ...] = ()
    """Further columns of numbers, or of yes and no, such as a cohort's outcome."""
    identifier_titles: tuple[str, ...] = ()
    """Further titles of the column that is read as `nhs_number`."""
    reads_nhs_titles: bool = True
    """False where patients are known by another number, so that the two are never mixed."""
    ethnic_precedence: tuple[str, ...] = ()
    """The country's. With it a patient may have several groups, and the first of these is read."""
    most_rows: int = 20_000_000
    most_cells: int = 200_000_000
