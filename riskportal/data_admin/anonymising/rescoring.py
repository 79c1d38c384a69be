"""Figures and advice, worked out again from released cells alone.

A stored score, even as a band or an advice level, lets someone who knows a person's exact age and
size test each row of their group against it. A score of the released row adds nothing to that row.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from questionnaires.catalogue import INSTRUMENTS
from riskportal.data_admin.anonymising.cells import NOT_APPLICABLE, Cells
from riskportal.data_admin.anonymising.columns import ADVICE, DERIVED, INSTRUMENT, Column
from riskportal.data_admin.anonymising.plan import Plan
from scoring import inputs
from scoring.advice import FILE, advise
from scoring.apps import guideline_in_force
from scoring.catalogue import MODELS
from scoring.model import Estimate
from scoring.people import People

_ROWS_AT_ONCE = 32_768


def rescored(columns: Sequence[Column], cells: Mapping[str, Cells], plan: Plan) -> dict[str, Cells]:
    """The cells of the derived columns among these."""
    size = len(next(iter(cells.values())))
    answers = [column for column in columns if column.item and column.name in cells]
    figures = [column for column in columns if column.name in MODELS]
    derived: dict[str, Cells] = {
        column.name: np.empty(size, np.int16) for column in columns if column.privacy == DERIVED
    }
    slugs = next((column.codes for column in columns if column.name == INSTRUMENT.name), ())
    taken = cells.get(INSTRUMENT.name, np.zeros(size, np.int8))
    for position in np.unique(taken):
        # An instrument that has since been retired is advised as a file is.
        instrument = INSTRUMENTS.get(slugs[position]) if slugs else None
        pathway = (instrument and instrument.pathway) or FILE
        takers = np.flatnonzero(taken == position)
        for rows in np.array_split(takers, len(takers) // _ROWS_AT_ONCE + 1):
            people = People({c.name: c.values(cells[c.name][rows]) for c in answers}, len(rows))
            if plan.region:
                people = people.replace({inputs.REGION: inputs.REGION.position(plan.region)})
            estimates = {column.name: MODELS[column.name].score(people) for column in figures}
            estimates |= dict.fromkeys(plan.withdrawn, Estimate.withdrawn(len(rows)))
            for column in figures:
                steps = np.rint(estimates[column.name].value / column.step)
                derived[column.name][rows] = np.nan_to_num(steps, nan=NOT_APPLICABLE)
            if ADVICE in columns:
                advice = advise(people, pathway, guideline_in_force(), estimates)
                derived[ADVICE.name][rows] = advice.level
    return derived
