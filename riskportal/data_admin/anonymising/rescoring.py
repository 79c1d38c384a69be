"""Figures and advice, worked out again from released cells alone.

A stored score, even as a band or an advice level, lets someone who knows a person's exact age and
size test each row of their group against it. A score of the released row adds nothing to that row.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from questionnaires.catalogue import INSTRUMENTS
from riskportal.data_admin.anonymising.cells import NOT_APPLICABLE, Cells
from riskportal.data_admin.anonymising.columns import ADVICE, INSTRUMENT, Column
from riskportal.data_admin.anonymising.plan import Plan
from scoring import inputs
from scoring.advice import FILE, advise
from scoring.apps import guideline_in_force
from scoring.catalogue import MODELS
from scoring.model import Estimate
from scoring.people import People


def rescored(columns: Sequence[Column], cells: Mapping[str, Cells], plan: Plan) -> dict[str, Cells]:
    """The cells of the derived columns among these."""
    size = len(next(iter(cells.values())))
    people = People({c.name: c.values(cells[c.name]) for c in columns if c.item}, size)
    if plan.region:
        people = people.replace({inputs.REGION: inputs.REGION.position(plan.region)})
    figures = [column for column in columns if column.name in MODELS]
    derived: dict[str, Cells] = {c.name: np.empty(size, np.int16) for c in figures}
    if ADVICE in columns:
        derived[ADVICE.name] = np.empty(size, np.int8)

    slugs = next((column.codes for column in columns if column.name == INSTRUMENT.name), ())
    taken = cells.get(INSTRUMENT.name, np.zeros(size, np.int8))
    for position in np.unique(taken):
        rows = np.flatnonzero(taken == position)
        some = people.take(rows)
        estimates = {column.name: MODELS[column.name].score(some) for column in figures}
        estimates |= dict.fromkeys(plan.withdrawn, Estimate.withdrawn(len(some)))
        for column in figures:
            steps = np.rint(estimates[column.name].value / column.step)
            derived[column.name][rows] = np.nan_to_num(steps, nan=NOT_APPLICABLE)
        if ADVICE.name in derived:
            # An instrument that has since been retired is advised as a file is.
            instrument = INSTRUMENTS.get(slugs[position]) if slugs else None
            pathway = (instrument and instrument.pathway) or FILE
            derived[ADVICE.name][rows] = advise(
                some, pathway, guideline_in_force(), estimates
            ).level
    return derived
