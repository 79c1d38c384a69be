"""Finding the header under any preamble, whether it takes one row or two."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from scoring import inputs
from scoring.batch.options import IGNORE, ReadOptions
from scoring.batch.rows import HEADER_SEARCH_ROWS, MAX_COLUMNS, Row
from scoring.batch.titles import looks_clinical, read_title
from scoring.batch.units import key, units_by_key
from scoring.kinds import Number
from scoring.typed import words

NO_HEADER = (
    f"None of the first {HEADER_SEARCH_ROWS} rows is a header. "
    "One row must give the columns' titles, such as Age, Sex, Height (cm) and Weight (kg)."
)
_FIGURES = re.compile(r"\s*[<>]?[0-9]")
_UNITS = {unit for item in inputs.ALL if isinstance(item, Number) for unit in units_by_key(item)}
_HEADINGS = re.compile(
    r"(patients?|s|details?|demographics?|personal|contact|information|info|registration|"
    r"clinical|data|measurements?|observations?|body|vitals|bloods?|tests?|results?|latest|lab|"
    r"laboratory|biochemistry|lipids?|renal|lifestyle|medical|history|risk|factors|codes?|and)*"
)
"""Groups of columns that change the meaning of none of them, as "Family history" would."""


@dataclass(frozen=True)
class Header:
    titles: list[str]
    last_row: int
    """Its position among the rows that were searched."""
    score: int


def is_figure(cell: str) -> bool:
    """It starts as a number or a date does, and a title does not."""
    return bool(_FIGURES.match(cell))


def column_names(titles: Sequence[str]) -> list[str]:
    """What messages and mappings call each column, even one with a repeated or empty title."""
    seen: Counter[str] = Counter()
    names = []
    for position, title in enumerate(titles):
        name = " ".join(title.split()) or f"Column {position + 1}"
        seen[name.casefold()] += 1
        count = seen[name.casefold()]
        names.append(name if count == 1 else f"{name} #{count}")
    return names


def _score(titles: Sequence[str], mapped: set[str]) -> int:
    score = 0
    for title in filter(None, titles[:MAX_COLUMNS]):
        if is_figure(title):
            score -= 1
        elif meaning := read_title(title):
            score += 2 + bool(meaning.item) + bool(meaning.unit)
        elif mapped and key(title) in mapped:
            score += 3
    return score


def _under(group: str, title: str) -> str:
    both = f"{group} {title}".strip()
    if not title or not group:
        return both
    whole, upper, lower = map(read_title, (both, group, title))
    if _HEADINGS.fullmatch("".join(words(group))):
        return both if whole and whole.item and not (lower and lower.item) else title
    stands_alone = upper and upper.item and lower and (lower.item or lower.detail)
    return title if stands_alone and not whole else both


def _combined(upper: list[str], lower: list[str]) -> Iterator[str]:
    """A merged cell's text is in its first column only, and goes with the titles to its right."""
    group = ""
    for above, title in zip_longest(upper[: MAX_COLUMNS + 1], lower, fillvalue=""):
        group = above.strip() or group
        yield _under(group if title.strip() else above.strip(), title.strip())


def _are_units(cells: list[str]) -> bool:
    keys = set(map(key, cells[:MAX_COLUMNS])) - {""}
    return keys <= _UNITS and bool(keys - {"m", "y"})  # which could be a man, and a yes


def _with_unit(title: str, unit: str) -> str:
    return title if key(title).endswith(key(unit)) else f"{title} {unit.strip()}"


def _candidates(rows: Sequence[Row], mapped: set[str]) -> Iterator[Header]:
    for position, (_, cells) in enumerate(rows):
        single = _score(cells, mapped)
        upper = rows[position - 1][1] if position else []
        groups = [cell for cell in upper[1:] if cell.strip()]
        if groups and _are_units(cells):
            pairs = zip_longest(upper, cells, fillvalue="")
            titles = [_with_unit(title, unit) for title, unit in pairs]
            yield Header(titles, position, _score(titles, mapped) + 1)
        elif groups and len(cells) <= MAX_COLUMNS and not any(map(is_figure, (*upper, *cells))):
            titles = list(_combined(upper, cells))
            score = _score(titles, mapped)
            if score > max(single, _score(upper, mapped)):
                yield Header(titles, position, score)
            elif _qualifies(upper, cells) and 2 * score >= single > _score(upper, mapped):
                yield Header(titles, position, single)
        yield Header(cells, position, single)


def _qualifies(upper: list[str], lower: list[str]) -> bool:
    """Whether a group such as "Family history" or "Target" stands over an input's title."""
    if upper[0].rstrip().endswith(":"):
        return False
    return any(
        looks_clinical(f"{above} {title}") and above.strip() and read_title(title)
        for above, title in zip(upper[2:], lower[2:], strict=False)
    )


def find_header(rows: Sequence[Row], options: ReadOptions) -> Header | None:
    """The first row, or pair of rows, whose titles say the most."""
    mapped = {key(title) for title, to in options.mapping.columns.items() if to != IGNORE}
    best = max(_candidates(rows, mapped), key=lambda header: header.score, default=None)
    return best if best and best.score > 0 else None
