"""Counts that are safe to show side by side.

A lone blank cell could be worked out from a total, so a small count is hidden along with others.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from riskportal.data_admin.anonymising import LOWEST_K, safe_count

Key = TypeVar("Key")


def shown(count: int) -> int | None:
    return safe_count(count, LOWEST_K)


def percent(count: int, total: int) -> int:
    """Give it exact counts, and only if both may be shown."""
    return round(100 * count / total)


def suppressed(
    counts: Mapping[Key, int],
    also: Collection[Key] = (),
    sums: Sequence[tuple[Key | None, Sequence[Key]]] | None = None,
) -> dict[Key, int | None]:
    """Rounded counts, with None for the small ones and `also`.

    Each of `sums` is a total and its parts. By default the counts are the parts of one total that
    is shown elsewhere. In each sum the next smallest parts are hidden too, until the total less
    what is shown is a large count that is shared between two parts or more.
    """
    hidden = {key for key, count in counts.items() if key in also or not shown(count)}
    before = 0
    while before < len(hidden):
        before = len(hidden)
        for total, parts in [(None, list(counts))] if sums is None else sums:
            blank = [counts[part] for part in parts if part in hidden]
            if not blank and total not in hidden:
                continue
            rest = [part for part in parts if part not in hidden]
            for part in sorted(rest, key=lambda part: shown(counts[part]) or 0):
                if len(blank) < 2 or not shown(sum(blank)):
                    hidden.add(part)
                    blank.append(counts[part])
            if total is not None and len(parts) == 1:
                hidden.add(total)
    return {key: None if key in hidden else shown(count) for key, count in counts.items()}
