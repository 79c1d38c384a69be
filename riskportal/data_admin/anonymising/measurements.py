"""Blood results and readings leave as the middle of a band that at least k people share."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from riskportal.data_admin.anonymising.cells import SUPPRESSED, Cells
from scoring import inputs
from scoring.kinds import Input, Mask


@dataclass(frozen=True)
class Bands:
    step: float
    """The precision at which the value is reported, in its first unit."""
    steps: int
    """To a band. It is odd, so that the middle is a whole step."""
    limits: tuple[float, ...]
    """Clinical limits, which no band straddles. The first separates usual from sensitive ones."""
    low_is_sensitive: bool = False

    @property
    def edges(self) -> list[int]:
        return [round(limit / self.step) for limit in self.limits]

    def middle(self, cells: Cells) -> Cells:
        middles = cells - (cells - self.edges[0]) % self.steps + self.steps // 2
        return np.where(cells < 0, cells, np.maximum(middles, 0))

    def is_sensitive(self, cells: Cells) -> Mask:
        return (cells >= 0) & np.equal(cells < self.edges[0], self.low_is_sensitive)

    def pooled(self, cells: Cells, k: int) -> Cells:
        """The cells, with bands of fewer than k people merged into their neighbours."""
        counts = np.bincount(cells[cells >= 0], minlength=1)
        shown = np.full(len(counts), SUPPRESSED, dtype=cells.dtype)
        used = np.flatnonzero(counts)
        for between_limits in np.split(used, np.searchsorted(used, self.edges)):
            for pool in _pools(between_limits, counts[between_limits], k):
                shown[pool] = pool[np.searchsorted(counts[pool].cumsum(), counts[pool].sum() / 2)]
        return np.where(cells < 0, cells, shown[np.maximum(cells, 0)])


def _pools(bands: Cells, counts: Cells, k: int) -> Iterator[Cells]:
    """Runs of neighbouring bands with k people or more; none if there are fewer in all."""
    start, held, left = 0, 0, int(counts.sum())
    for end, count in enumerate(counts.tolist(), start=1):
        held, left = held + count, left - count
        if held >= k and not 0 < left < k:
            yield bands[start:end]
            start, held = end, 0


_HBA1C = Bands(1, 3, (42, 48))
BANDS: dict[Input, Bands] = {
    inputs.MEDICINES_COUNT: Bands(1, 1, (5,)),
    inputs.SBP: Bands(1, 5, (140, 180)),
    inputs.DBP: Bands(1, 5, (90, 120)),
    inputs.PULSE: Bands(1, 5, (100,)),
    inputs.HBA1C: _HBA1C,
    inputs.HBA1C_AT_DIAGNOSIS: _HBA1C,
    inputs.FASTING_GLUCOSE: Bands(0.1, 5, (5.5, 7.0)),
    inputs.TOTAL_CHOLESTEROL: Bands(0.1, 5, (6.0, 7.5)),
    inputs.HDL: Bands(0.1, 1, (1.0,), low_is_sensitive=True),
    inputs.TRIGLYCERIDES: Bands(0.1, 3, (1.7,)),
    inputs.EGFR: Bands(1, 5, (60,), low_is_sensitive=True),
    inputs.CREATININE: Bands(1, 9, (120,)),
    inputs.KETONES: Bands(0.1, 3, (0.6, 1.5, 3.0)),
}
