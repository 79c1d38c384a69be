"""Cuts people into small groups who are alike, for as long as both halves stay safe.

This is Mondrian (LeFevre, DeWitt and Ramakrishnan, 2006), with every group of one depth cut at
once, so that a million people take a few dozen passes over arrays.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from riskportal.data_admin.anonymising.cells import Cells, Rows
from riskportal.data_admin.anonymising.sensitive_facts import Flags, reveal_nothing
from scoring.kinds import Mask


@dataclass(frozen=True)
class Axis:
    values: Cells
    weight: float
    """The cost of a group that mixes codes, or that keeps all of a number's variance."""
    is_number: bool


@dataclass(frozen=True)
class Groups:
    rows: Rows
    """People, group after group."""
    sizes: Rows

    @cached_property
    def starts(self) -> Rows:
        return np.cumsum(self.sizes, dtype=np.intp) - self.sizes

    def agree(self, values: Cells) -> Mask:
        """One result a group, from values that are in the order of `rows`."""
        lowest = np.minimum.reduceat(values, self.starts)
        return np.equal(lowest, np.maximum.reduceat(values, self.starts))

    def total(self, values: Cells | Mask) -> Cells:
        return np.add.reduceat(values, self.starts, dtype=np.int64)

    def spread(self, values: Cells) -> Cells:
        return np.repeat(values, self.sizes)

    def only(self, chosen: Mask) -> "Groups":
        return Groups(self.rows[np.repeat(chosen, self.sizes)], self.sizes[chosen])

    def are_safe(self, flags: Flags, k: int) -> Mask:
        shared = np.bitwise_and.reduceat(flags.take(self.rows, axis=0), self.starts)
        return (self.sizes >= k) & reveal_nothing(shared)


def _joined(parts: Sequence[Groups]) -> Groups:
    return Groups(
        np.concatenate([part.rows for part in parts]),
        np.concatenate([part.sizes for part in parts]),
    )


class Cutter:
    def __init__(self, axes: Sequence[Axis], flags: Flags, k: int) -> None:
        self._axes = [axis for axis in axes if np.ptp(axis.values)]
        self._values = np.array([axis.values for axis in self._axes], dtype=np.int16)
        self._variances = [values.var() for values in self._values]
        self._is_number = np.array([axis.is_number for axis in self._axes])
        self._flags = flags
        self._k = k

    def groups(self) -> Groups:
        size = len(self._flags)
        everyone = Groups(np.arange(size), np.array([size]))
        if not self._axes:
            return everyone
        finished, open_groups = [], everyone
        while len(open_groups.sizes):
            halves, uncut = self._cut(open_groups)
            small = halves.sizes < 2 * self._k
            finished += [uncut, halves.only(small)]
            open_groups = halves.only(~small)
        return _joined(finished)

    def _costs(self, groups: Groups) -> NDArray[np.float32]:
        costs = np.empty((len(groups.sizes), len(self._axes)), dtype=np.float32)
        for place, axis in enumerate(self._axes):
            values = self._values[place].take(groups.rows)
            costs[:, place] = axis.weight * ~groups.agree(values)
            if axis.is_number:
                mean = groups.total(values) / groups.sizes
                squares = groups.total(np.square(values, dtype=np.int32)) / groups.sizes
                costs[:, place] *= (squares - mean**2) / self._variances[place]
        return costs

    def _cut(self, groups: Groups) -> tuple[Groups, Groups]:
        """The halves of each group along its costliest axis that allows it, and the rest."""
        costs = self._costs(groups)
        nobody = groups.only(np.zeros(len(costs), dtype=bool))
        halves, uncut = [nobody], []
        while True:
            hopeful = costs.max(axis=1) > 0
            uncut.append(groups.only(~hopeful))
            if not hopeful.any():
                return _joined(halves), _joined(uncut)
            groups, costs = groups.only(hopeful), costs[hopeful]
            axis = costs.argmax(axis=1)
            costs[np.arange(len(axis)), axis] = 0
            tried = self._halved(groups, axis)
            each_safe = tried.are_safe(self._flags, self._k)
            safe = each_safe[0::2] & each_safe[1::2]
            halves.append(tried.only(safe.repeat(2)))
            groups, costs = groups.only(~safe), costs[~safe]

    def _halved(self, groups: Groups, axis: Rows) -> Groups:
        """A number is cut at its mean, and codes at the boundary nearest the middle."""
        sizes = groups.sizes
        values = self._values[groups.spread(axis), groups.rows]
        # One sort of packed keys orders by group, value and person; argsort is much slower.
        bits = len(self._flags).bit_length()
        keys = (groups.spread(np.arange(len(sizes))) << 16) + values + 2**15
        keys = np.sort(keys << bits | groups.rows)
        rows, values = keys & (2**bits - 1), ((keys >> bits) & 0xFFFF) - 2**15

        mean = groups.spread(groups.total(values) // sizes)
        at_mean = np.clip(groups.total(values <= mean), self._k, sizes - self._k)
        median = groups.spread(values[groups.starts + sizes // 2])
        before, after = groups.total(values < median), groups.total(values <= median)
        at_boundary = np.where(before >= sizes - after, before, after)
        first = np.where(self._is_number[axis], at_mean, at_boundary)
        return Groups(rows, np.column_stack((first, sizes - first)).ravel())
