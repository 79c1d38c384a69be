"""Which columns each model depends on, so that a bad cell costs no other model its figure."""

from dataclasses import dataclass
from typing import Any, Self

from scoring import inputs
from scoring.kinds import Floats
from scoring.model import Model, Status
from scoring.people import People


class _Witness(dict[str, Floats]):
    """No columns, and a record of those that were looked for."""

    def __init__(self) -> None:
        self.sought: set[str] = set()

    def get(self, column: str, default: Any = None) -> Any:
        self.sought.add(column)
        return default


@dataclass(frozen=True)
class Reach:
    declared: frozenset[str]
    """The model's own inputs. A fault in one withholds the figure."""
    consulted: frozenset[str]
    """Those too that only imply an input or decide eligibility. A fault in one is named."""

    @classmethod
    def of(cls, model: Model) -> Self:
        items = (*model.needs, *model.uses)
        witness = _Witness()
        nobody = People(witness, 0)
        for item in items:
            nobody.known(item)
        for exclusion in model.exclusions:
            exclusion.applies(nobody)
        # Our own models give the expected risk without a measurement.
        spared = inputs.DATE_OF if model.status is Status.FITTED else {}
        declared = frozenset(c for item in items if item not in spared for c in item.columns)
        return cls(declared, declared | witness.sought)
