"""Counts that are safe to show side by side.

A lone blank cell could be worked out from a total, so a small group is joined to others, or hidden
along with others.
"""

from collections.abc import Collection, Mapping
from typing import TypedDict

from riskportal.data_admin.anonymising import LOWEST_K, safe_count

_MOST_NAMES = 3


class Row(TypedDict):
    label: str
    count: int


def shown(count: int) -> int | None:
    return safe_count(count, LOWEST_K)


def pooled(counts: Mapping[str, int], rest: str, *, name_them: bool = True) -> list[Row]:
    """Rounded rows that cover everyone, or none if even all of them together are few.

    Give every possible group, with zeros, since naming only those in use would show that they are.
    Where that cannot be done, say not to name them.
    """
    large = {label: count for label, count in counts.items() if shown(count)}
    small = [label for label in counts if label not in large]
    if small and not shown(sum(counts[label] for label in small)):
        if not large:
            return []
        del large[min(large, key=lambda label: shown(large[label]) or 0)]
        small = [label for label in counts if label not in large]
    if small:
        name = " + ".join(small) if name_them and len(small) <= _MOST_NAMES else rest
        large[name] = sum(counts[label] for label in small)
    return [Row(label=label, count=shown(count) or 0) for label, count in large.items()]


def in_order(counts: Mapping[str, int]) -> list[Row]:
    """As `pooled`, for groups on a scale: a small one joins its neighbour."""
    runs: list[dict[str, int]] = []
    run: dict[str, int] = {}
    for label, count in counts.items():
        run[label] = count
        if shown(sum(run.values())):
            runs.append(run)
            run = {}
    if runs:
        runs[-1] |= run
    return [Row(label=" + ".join(each), count=shown(sum(each.values())) or 0) for each in runs]


def suppressed(counts: Mapping[str, int], also: Collection[str] = ()) -> dict[str, int | None]:
    """Rounded counts of groups that must stay apart, with None for the small ones and `also`.

    The next smallest are hidden too, until the total less what is shown is a large count that is
    shared between two groups or more.
    """
    hidden = {label for label, count in counts.items() if label in also or not shown(count)}
    for label in sorted(counts, key=lambda label: shown(counts[label]) or 0):
        if len(hidden) == 1 or (hidden and not shown(sum(counts[each] for each in hidden))):
            hidden.add(label)
    return {label: None if label in hidden else shown(count) for label, count in counts.items()}
