"""What raises and lowers one person's figure."""

from dataclasses import dataclass
from math import log

from scoring.advice import Guideline
from scoring.explanation.factor import Direction
from scoring.explanation.factors import FACTORS, weight_factors
from scoring.explanation.variation import rests_on, risks_with
from scoring.guidelines import NICE
from scoring.model import Model
from scoring.people import People

_NEGLIGIBLE = log(1.05)


@dataclass(frozen=True)
class Driver:
    name: str
    label: str
    changeable: bool
    ratio: float
    """This person's risk over the risk of the person in `comparison`, who is otherwise alike."""
    comparison: str
    """Follows "compared with". It holds no placeholders."""


def drivers(model: Model, person: People, guideline: Guideline = NICE) -> list[Driver]:
    """The answered factors that matter, largest effect first, raising or lowering."""
    factors = [
        factor
        for factor in (*FACTORS, *weight_factors(guideline.cut_offs))
        if any(rests_on(model, person, item) for item in factor.answers) and factor.applies(person)
    ]
    own, *others = risks_with(model, person, [{}, *(f.reference(person) for f in factors)])
    found = []
    for factor, other in zip(factors, others, strict=True):
        if not (own > 0 and other > 0):
            continue
        ratio = float(own / other)
        direction = Direction.RAISES if ratio > 1 else Direction.LOWERS
        if abs(log(ratio)) >= _NEGLIGIBLE and direction in factor.shown_if:
            found.append(
                Driver(factor.name, factor.label, factor.changeable, ratio, factor.comparison)
            )
    return sorted(found, key=lambda driver: -abs(log(driver.ratio)))
