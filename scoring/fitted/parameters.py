"""Everything that a fit produces, and its file."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

SHIPPED = Path(__file__).with_name("parameters.json")

_NHANES = "Our own model, fitted on NHANES (US National Center for Health Statistics)"
_SOURCES = {"nhanes": _NHANES, "local": f"{_NHANES} and adapted to local data"}


def _refuse(constant: str) -> None:
    raise ValueError(f"it holds {constant}")


@dataclass(frozen=True)
class Term:
    """One factor's part of the log odds. Coefficients go by their ramps' names."""

    rises: dict[str, float]
    lowest: float
    highest: float
    stand_in_base: float
    stand_in_rises: dict[str, float]
    """With the base, its value when the answer is unknown, from age, BMI, sex and ethnicity."""
    spread: float
    """Its variance about the stand-in, as a share of the most that its limits allow."""


@dataclass(frozen=True)
class Update:
    """New log odds, from the answers', the earlier measurements' change to them, and ramps."""

    base: float
    answers: float
    earlier: float
    rises: dict[str, float]


@dataclass(frozen=True)
class Coefficients:
    intercept: float
    terms: dict[str, Term]
    typical: dict[str, float]
    """The mean of each ramp that stand-ins read, for when sex or ethnicity is itself unknown."""
    updates: dict[str, Update] = field(default_factory=dict)
    """By measurement."""

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        terms = {name: Term(**term) for name, term in data["terms"].items()}
        updates = {name: Update(**update) for name, update in data.get("updates", {}).items()}
        return cls(float(data["intercept"]), terms, data["typical"], updates)


@dataclass(frozen=True)
class Parameters:
    origin: str
    """`nhanes`, or `local` for a deployer's own."""
    threshold: float
    """The risk of undiagnosed diabetes from which a blood test is advised."""
    models: dict[str, Coefficients]

    def __post_init__(self) -> None:
        if self.origin not in _SOURCES or not 0 < self.threshold < 1:
            raise ValueError("its origin or threshold is not valid")

    @property
    def source(self) -> str:
        return _SOURCES[self.origin]

    def version(self, model: str) -> str:
        """Changes with any parameter: the models share a threshold, and one bounds another."""
        text = json.dumps([model, asdict(self)], sort_keys=True)
        return f"{self.origin}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"

    @classmethod
    def read(cls, path: Path) -> Self:
        data = json.loads(path.read_text(encoding="utf-8"), parse_constant=_refuse)
        models = {name: Coefficients.from_json(model) for name, model in data["models"].items()}
        return cls(data["origin"], float(data["threshold"]), models)

    def write(self, path: Path) -> None:
        text = json.dumps(asdict(self), indent=1, allow_nan=False)
        path.write_text(text + "\n", encoding="utf-8")
