"""Models side by side at a horizon, in people whose follow-up may have ended before it."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from scoring.catalogue import POINT_SCORES
from scoring.kinds import Floats
from scoring.lab.cohort import Cohort
from scoring.lab.evaluation.answers import points
from scoring.lab.evaluation.markdown import table
from scoring.lab.metrics.calibration import observed_share
from scoring.lab.metrics.discrimination import auc
from scoring.lab.metrics.survival import auc_by, risk_by
from scoring.model import Model


def side_by_side(
    cohort: Cohort,
    risks: Mapping[str, Floats],
    horizon: float = 0,
    point_scores: Sequence[Model] = POINT_SCORES,
) -> str:
    """In those who have every one of these risks, with the point scores after them."""
    rows = ~np.isnan(sum(risks.values(), np.zeros(len(cohort))))
    cohort = cohort.take(rows)
    outcome, years = cohort.outcome, cohort.years
    observed = observed_share(outcome) if years is None else risk_by(outcome, years, horizon)
    cases = cohort.cases if years is None else int(outcome[years <= horizon].sum())

    def area(score: Floats) -> str:
        found = auc(outcome, score) if years is None else auc_by(outcome, years, score, horizon)
        return f"{found:.3f}"

    def lines() -> Iterator[tuple[str, str, str]]:
        for name, risk in risks.items():
            yield name, area(risk[rows]), f"{observed.value / risk[rows].mean():.2f}"
        for score in point_scores:
            yield f"`{score.name}`", area(points(score, cohort.people)), ""

    heading = f"{len(cohort):,} people, {cases:,} cases, risk {observed:.1%}"
    return table(f"{heading} | AUC | Observed/expected", lines())
